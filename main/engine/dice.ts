import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { at, span } from '#shared/lists.ts'

/** Throws one die: a whole number from 1 to `sides`. */
export type Dice = (sides: number) => number

/** The same text gives the same throws in every release: golden files pin this. */
export function seededDice(seed: string): Dice {
  const generator = xoroshiro128plusFromState(span(0, 3).map((lane) => hash(`${lane}:${seed}`)))
  return (sides) => uniformInt(generator, 1, sides)
}

/** FNV-1a, with a finishing mix so that seeds one letter apart share nothing. */
function hash(text: string): number {
  let value = 0x811c9dc5
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193)
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return value ^ (value >>> 16)
}

export function drawOne<T>(items: readonly T[], dice: Dice): T {
  return at(items, dice(items.length) - 1)
}

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(dice(left.length) - 1, 1))
}
