import { at, span, sum } from '#shared/lists.ts'
import type { Piece } from '#shared/plan.ts'
import { areaOf, type Size } from '#shared/rect.ts'
import { terrainKinds } from '#shared/terrain.ts'
import { type Dice, shuffled } from '../dice.ts'
import { isLoose, rollSize } from './pieces.ts'
import type { Ground, Shape } from './spots.ts'
import type { Stock } from './stock.ts'

/** The share of the open ground that pieces may take, counting a margin round each. More leaves no room to fight. */
const fullAt = 0.55

function groundTaken({ width, depth }: Size): number {
  return (width + 2) * (depth + 2)
}

/** Of about the same area, but seldom of the same outline. */
function twinOf(shape: Shape, table: Size, dice: Dice): Shape {
  const unlike = (size: Size): number => Math.abs(areaOf(size) - areaOf(shape))
  const sizes = span(1, 3).map(() => rollSize(shape.kind, table, dice))
  return {
    kind: shape.kind,
    ...at(
      sizes.toSorted((a, b) => unlike(a) - unlike(b)),
      0,
    ),
  }
}

/**
 * As much of the stock as the table has room for, in twos of a kind and odd ones, largest first. The kinds take turns,
 * so that a small table gets a little of several.
 */
export function rollShapes(stock: Stock, { table, open }: Ground, laid: readonly Piece[], dice: Dice): Shape[][] {
  const kinds = shuffled(terrainKinds.filter(isLoose), dice).toSorted(
    (a, b) => Number(b === 'woods') - Number(a === 'woods'),
  )
  const taken = laid.map((piece) => (isLoose(piece.kind) ? groundTaken(piece) : areaOf(piece) / 4))
  let room = areaOf(open) * fullAt - sum(taken)
  const groups: Shape[][] = []
  for (let used = 0; kinds.some((kind) => stock[kind] > used); used += 2) {
    for (const kind of kinds.filter((some) => stock[some] > used)) {
      const shape = { kind, ...rollSize(kind, table, dice) }
      const pair = stock[kind] > used + 1 ? [shape, twinOf(shape, table, dice)] : [shape]
      const group = [pair, [shape]].find((shapes) => sum(shapes.map(groundTaken)) <= room)
      if (!group) continue
      room -= sum(group.map(groundTaken))
      groups.push(group)
    }
  }
  return groups.toSorted((a, b) => areaOf(at(b, 0)) - areaOf(at(a, 0)))
}
