import { type JSX, memo } from 'react'
import type { Piece } from '#shared/plan.ts'
import type { Size } from '#shared/rect.ts'
import type { TerrainKind } from '#shared/terrain.ts'
import { bridge, building, fence, wall } from './built.tsx'
import { type Drawing, field, hill, woods } from './ground.tsx'
import { drawnAt, placed, smoothLine, wobbleOf, xy } from './pen.ts'

const drawings: Partial<Record<TerrainKind, Drawing>> = { hill, woods, field, building, wall, fence, bridge }

export type Drawable = Pick<Piece, 'id' | 'kind' | 'x' | 'y' | 'width' | 'depth' | 'course'>

/** Roads are drawn as all their verges and then all their surfaces, so that they join where they cross. */
function Verge({ piece: { kind, course }, table }: { piece: Drawable; table: Size }): JSX.Element | null {
  if (!course) return null
  const line = smoothLine(course.path.map((point) => drawnAt(point, table)))
  return <path className={`map-course map-${kind}-edge`} d={line} strokeWidth={course.breadth} />
}

function Course({ piece: { id, kind, course }, table }: { piece: Drawable; table: Size }): JSX.Element | null {
  if (!course) return null
  const points = course.path.map((point) => drawnAt(point, table))
  const line = smoothLine(points)
  const wobble = wobbleOf(id)
  const sway = course.breadth / 7
  const ripples = points
    .filter((_, index) => index % 2 === 1)
    .map(({ x, y }) => `M${xy(x - 0.55 + wobble(-sway, sway), y + wobble(-sway, sway))}q.18 -.28 .36 0t.36 0t.36 0`)
  return (
    <>
      <path className={`map-course map-${kind}`} d={line} strokeWidth={course.breadth - 0.3} />
      {kind === 'stream' ? (
        <path className="map-ripples" d={ripples.join('')} />
      ) : (
        <path className="map-ruts" d={line} />
      )}
    </>
  )
}

const PieceArt = memo(function PieceArt({ piece, table }: { piece: Drawable; table: Size }): JSX.Element {
  const { id, kind, width, depth } = piece
  const draw = drawings[kind]
  if (!draw) return <Course piece={piece} table={table} />
  return <g transform={placed(drawnAt(piece, table))}>{draw(piece, wobbleOf(`${id} ${width} ${depth}`))}</g>
})

const layers: readonly TerrainKind[] = [
  'stream',
  'road',
  'bridge',
  'hill',
  'field',
  'woods',
  'wall',
  'fence',
  'building',
]

/** Lowest first. */
export function inLayers<P extends Drawable>(pieces: readonly P[]): P[] {
  return layers.flatMap((layer) => pieces.filter(({ kind }) => kind === layer))
}

export function Terrain({ pieces, table }: { pieces: readonly Drawable[]; table: Size }): JSX.Element {
  return (
    <>
      {layers.map((layer) => {
        const own = pieces.filter(({ kind }) => kind === layer)
        return (
          <g key={layer}>
            {own.map((piece) => (
              <Verge key={piece.id} piece={piece} table={table} />
            ))}
            {own.map((piece) => (
              <PieceArt key={piece.id} piece={piece} table={table} />
            ))}
          </g>
        )
      })}
    </>
  )
}
