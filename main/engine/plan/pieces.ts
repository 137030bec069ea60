import { clamp } from '#shared/lists.ts'
import type { Piece } from '#shared/plan.ts'
import type { Point, Rect, Size } from '#shared/rect.ts'
import type { TerrainKind } from '#shared/terrain.ts'
import type { Dice } from '../dice.ts'

type Span = readonly [least: number, most: number]

/** Width and depth in inches, on a table of the usual size. Every one of these kinds counts as cover. */
const looseSizes = {
  hill: [
    [10, 14],
    [7, 9],
  ],
  woods: [
    [8, 11],
    [6, 8],
  ],
  field: [
    [7, 10],
    [5, 6],
  ],
  building: [
    [4, 5],
    [4, 4],
  ],
  wall: [
    [6, 8],
    [1, 1],
  ],
  fence: [
    [6, 9],
    [1, 1],
  ],
} as const satisfies Partial<Record<TerrainKind, readonly [Span, Span]>>

/** A piece that can be put down anywhere, unlike a road, a stream or a bridge. */
export type LooseKind = keyof typeof looseSizes

export function isLoose(kind: TerrainKind): kind is LooseKind {
  return kind in looseSizes
}

export function isThin(kind: TerrainKind): boolean {
  return kind === 'wall' || kind === 'fence'
}

/** Big enough for a unit to hide in. */
export function isHideout(kind: TerrainKind): boolean {
  return kind === 'woods' || kind === 'field' || kind === 'building'
}

/** A whole number. Both ends are included. */
export function rollBetween(least: number, most: number, dice: Dice): number {
  return Math.ceil(least) + dice(Math.floor(most) - Math.ceil(least) + 1) - 1
}

/** Pieces shrink to suit a small table, and grow a little on a large one. */
export function scaleFor({ width, depth }: Size): number {
  return clamp(Math.min(width / 56, depth / 46), 0.55, 1.25)
}

export function rollSize(kind: LooseKind, table: Size, dice: Dice): Size {
  const rolled = ([least, most]: Span): number =>
    most === 1 ? 1 : Math.max(3, Math.round(rollBetween(least, most, dice) * scaleFor(table)))
  const [width, depth] = [rolled(looseSizes[kind][0]), rolled(looseSizes[kind][1])]
  const turned = kind !== 'building' && table.depth >= 44 && dice(isThin(kind) ? 8 : 5) === 1
  return turned ? { width: depth, depth: width } : { width, depth }
}

/** It gets its id when the plan is finished. */
export function newPiece(kind: TerrainKind, { x, y, width, depth }: Rect): Piece {
  return { id: '', kind, x, y, width, depth, needed: false, standIn: false, locked: false }
}

export function shifted(piece: Piece, by: Point): Piece {
  const moved = { ...piece, x: piece.x + by.x, y: piece.y + by.y }
  if (!piece.course) return moved
  const path = piece.course.path.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }))
  return { ...moved, course: { ...piece.course, path } }
}
