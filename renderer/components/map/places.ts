import { fromTape, type Measure, onTape } from '#shared/distance.ts'
import { at } from '#shared/lists.ts'
import type { Piece } from '#shared/plan.ts'
import { middleOf } from '#shared/rect.ts'

/** The nearest whole number on the tape, in the game's inches: terrain needs no finer measuring. */
export function roughly(inches: number, measure: Measure): number {
  return fromTape(Math.round(onTape(inches, measure)), measure)
}

/** How far a piece's middle is from the left and bottom edges. A road or a stream has only one such distance. */
export function placeOf(piece: Piece): { readonly x: number | null; readonly y: number | null } {
  const { x, y } = middleOf(piece)
  if (!piece.course) return { x, y }
  return at(piece.course.path, 0).x === 0 ? { x: null, y } : { x, y: null }
}
