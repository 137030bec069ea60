import type { JSX } from 'react'
import { at, clamp } from '#shared/lists.ts'
import type { Point, Size } from '#shared/rect.ts'
import { patch, placed, smoothLoop, spread, stroke, toward, type Wobble, xy } from './pen.ts'

/** Each drawing fills a box of this size, with its corner at the origin. */
export type Drawing = (size: Size, wobble: Wobble) => JSX.Element

/** Strokes down from the lower half of a smoothed rim. */
function hachures(rim: readonly Point[], length: number): string {
  const strokes = rim.slice(0, rim.length / 2 + 1).flatMap((bend, index) => {
    const [from, to] = [toward(at(rim, index - 1), bend, 0.5), toward(bend, at(rim, index + 1), 0.5)]
    return spread(1, 0.55 / Math.abs(to.x - from.x)).map((share) => {
      const { x, y } = toward(toward(from, bend, share), toward(bend, to, share), share)
      return stroke({ x, y }, { x, y: y + length * 0.6 })
    })
  })
  return strokes.join('')
}

export const hill: Drawing = (size, wobble) => {
  const foot = patch(size, wobble, 10, 0.24)
  const top = { x: size.width * wobble(0.38, 0.62), y: size.depth * wobble(0.3, 0.38) }
  const drop = Math.min(size.width, size.depth) / 16
  const levels = ['foot', 'middle', 'top'].map((name, level) => ({
    name,
    rim: foot.map((point) => toward({ x: point.x, y: point.y * 0.94 }, top, level * (0.3 + wobble(-0.035, 0.035)))),
  }))
  // Each contour casts a short slope below it, as a terrace does.
  return (
    <>
      {levels.map(({ name, rim }) => (
        <g key={name} className={`map-hill ${name}`}>
          <path className="map-slope" d={smoothLoop(rim.map(({ x, y }) => ({ x, y: y + drop * 1.5 })))} />
          <path className="map-hachures" d={hachures(rim, drop * 1.5)} />
          <path className="map-terrace" d={smoothLoop(rim)} />
        </g>
      ))}
    </>
  )
}

const oak =
  'M-.62 -.5A.48 .48 0 0 1 -.78 -1.35A.55 .55 0 0 1 .02 -1.92A.55 .55 0 0 1 .8 -1.33A.48 .48 0 0 1 .6 -.5Q0 -.25 -.62 -.5Z'
const pine = 'M0 -2.25L.52 -1.42H.28L.72 -.85H.45L.9 -.3Q0 -.12 -.9 -.3L-.45 -.85H-.72L-.28 -1.42H-.52Z'

export const woods: Drawing = (size, wobble) => {
  const { width, depth } = size
  const scale = clamp(Math.min(width, depth) / 5.6, 0.66, 1.2)
  const piney = wobble(0, 1) < 0.4 ? 0.8 : 0.15
  const rows = spread(depth - 1.6 * scale, 1.3 * scale)
  const trees = rows.flatMap((y, row) => {
    const inset = (0.3 + (row % 2) * 0.5) * scale + Math.abs((row + 0.5) / rows.length - 0.5) ** 2 * width * 0.7
    return spread(width - 2 * inset, 1.85 * scale).map((x) => ({
      x: inset + x + wobble(-0.2, 0.2) * scale,
      y: y + (1.3 + wobble(-0.2, 0.2)) * scale,
    }))
  })
  return (
    <>
      <path className="map-woods" d={smoothLoop(patch(size, wobble, 12, 0.16))} />
      {trees.map((tree, index) => {
        const isPine = wobble(0, 1) < piney
        return (
          <g key={index} transform={placed(tree, scale * wobble(0.88, 1.08))}>
            <path className="map-wood" d="M-.14 -.5V.1H.14V-.5Z" />
            <path
              className={isPine ? 'map-pine' : `map-oak ${wobble(0, 1) < 0.4 ? 'pale' : ''}`}
              d={isPine ? pine : oak}
            />
            {!isPine && <path className="map-fine" d="M.08 -.72Q.45 -.72 .48 -1.05M-.42 -1.2Q-.35 -1.5 -.08 -1.5" />}
          </g>
        )
      })}
    </>
  )
}

export const field: Drawing = ({ width, depth }, wobble) => {
  const inset = (): number => wobble(0.05, 0.3)
  const outline = `M${xy(inset(), inset())}L${xy(width - inset(), inset())}L${xy(width - inset(), depth - inset())}L${xy(inset(), depth - inset())}Z`
  const wheat = wobble(0, 1) < 0.6
  const rows = spread(depth - 0.6, 1.15).map((y) => y + 0.65)
  const furrows = rows.map((y) => `M${xy(0.6, y)}Q${xy(width / 2, y + wobble(-0.15, 0.15))} ${xy(width - 0.6, y)}`)
  const plant = wheat ? 'v-.7m0 .4l-.2 -.24m.2 .24l.2 -.24' : 'c-.6 -.1 -.4 -.6 0 -.3c.4 -.3 .6 .2 0 .3'
  const crops = rows.flatMap((y, row) =>
    spread(width - 1.6, 0.95).map((x) => `M${xy(x + (row % 2 ? 0.6 : 1) + wobble(-0.06, 0.06), y)}${plant}`),
  )
  return (
    <g className={wheat ? 'map-wheat' : 'map-greens'}>
      <path className="map-soil" d={outline} />
      <path className="map-furrows" d={furrows.join('')} />
      <path className="map-crops" d={crops.join('')} />
    </g>
  )
}
