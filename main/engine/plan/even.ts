import { at } from '#shared/lists.ts'
import type { Piece } from '#shared/plan.ts'
import { areaOf, distanceBetween, middleOf, type Point, type Rect } from '#shared/rect.ts'
import type { Dice } from '../dice.ts'
import { evenWithin, leanOf, unevenness } from './cover.ts'
import { objectivesOn } from './layout.ts'
import { isLoose } from './pieces.ts'
import { findSpot, type Ground, type Shape } from './spots.ts'

function halfOf({ open }: Ground, near: boolean): Rect {
  return { ...open, y: near ? open.y : open.y + open.depth / 2, depth: open.depth / 2 }
}

/** A twin is as far forward as its fellow and as near to an objective, but neither opposite it nor diagonally so. */
function likeness(first: Piece, { table }: Ground, objectives: readonly Point[]): (twin: Piece) => number {
  const reach = (point: Point): number =>
    objectives.length && Math.min(...objectives.map((objective) => distanceBetween(point, objective)))
  const a = middleOf(first)
  return (twin) => {
    const b = middleOf(twin)
    const mirrored = Math.min(Math.abs(a.x - b.x), Math.abs(a.x + b.x - table.width)) < table.width / 14
    return -Math.abs(a.y + b.y - table.depth) * 0.7 - Math.abs(reach(a) - reach(b)) * 0.4 - (mirrored ? 10 : 0)
  }
}

/** Wherever it leaves the halves most alike: in the poorer one, or astride the middle. */
function evening(shape: Shape, ground: Ground, laid: readonly Piece[], dice: Dice): Piece | null {
  const lean = leanOf(laid, ground.table)
  const liking = (piece: Piece): number => (-12 * Math.abs(lean + leanOf([piece], ground.table))) / areaOf(shape)
  const astride = { ...ground.open, y: (ground.table.depth - shape.depth) / 2 - 1, depth: shape.depth + 2 }
  const small = Math.abs(lean) < areaOf(shape) / 2 && astride.y >= ground.open.y
  return (
    (small ? findSpot(shape, ground, laid, { within: astride, liking }, dice) : null) ??
    findSpot(shape, ground, laid, { liking }, dice)
  )
}

/** Moves pieces out of the richer half, and takes away those that no move helps, until the halves are alike. */
function levelled(fixed: readonly Piece[], rolled: readonly Piece[], ground: Ground, dice: Dice): Piece[] {
  const { table } = ground
  let loose = [...rolled]
  while (unevenness([...fixed, ...loose], table) > evenWithin.rolled) {
    const lean = leanOf([...fixed, ...loose], table)
    const leftAfter = (piece: Piece): number => Math.abs(lean - 1.5 * leanOf([piece], table))
    const [piece] = loose
      .filter((one) => leanOf([one], table) * lean > 0)
      .toSorted((a, b) => leftAfter(a) - leftAfter(b))
    if (!piece || !isLoose(piece.kind)) break
    loose = loose.filter((other) => other !== piece)
    const moved = evening({ ...piece, kind: piece.kind }, ground, [...fixed, ...loose], dice)
    if (moved && Math.abs(leanOf([...fixed, ...loose, moved], table)) < Math.abs(lean)) loose.push(moved)
  }
  return [...fixed, ...loose]
}

/** Gives `fixed` with the shapes laid so that neither side is favoured: each two of a kind go one to a half. */
export function layEvenly(groups: readonly Shape[][], ground: Ground, fixed: readonly Piece[], dice: Dice): Piece[] {
  const objectives = objectivesOn(ground.table, fixed)
  const laid = [...fixed]
  const layPair = (one: Shape, other: Shape): Piece[] => {
    const near = dice(2) === 1
    const first = findSpot(one, ground, laid, { within: halfOf(ground, near) }, dice)
    if (!first) return []
    const wish = { within: halfOf(ground, !near), liking: likeness(first, ground, objectives) }
    const twin = findSpot(other, ground, [...laid, first], wish, dice)
    return twin ? [first, twin] : []
  }

  for (const group of groups) {
    const pair = group.length > 1 ? layPair(at(group, 0), at(group, 1)) : []
    laid.push(...pair)
    for (const shape of pair.length ? [] : group) {
      const piece = evening(shape, ground, laid, dice)
      if (piece) laid.push(piece)
    }
  }
  return levelled(fixed, laid.slice(fixed.length), ground, dice)
}

/** Slides each loose piece to a new place across the table, which leaves each half with just the cover that it had. */
export function slidAcross(terrain: readonly Piece[], ground: Ground, dice: Dice): Piece[] {
  const laid = [...terrain]
  for (const [index, { kind, y, width, depth, locked, needed }] of terrain.entries()) {
    if (!isLoose(kind) || locked || needed) continue
    const within = { ...ground.open, y, depth }
    laid[index] =
      findSpot({ kind, width, depth }, ground, laid.toSpliced(index, 1), { within }, dice) ?? at(laid, index)
  }
  return laid
}
