import { type Band, bandUpTo, type Chosen } from '#engine/battle/action.ts'
import { numberField } from '#engine/fields.ts'
import type { Field } from '#shared/field.ts'
import { clamp } from '#shared/lists.ts'
import { diceText } from '#shared/words.ts'
import { type Volley, whyNoFire } from './firepower.ts'
import { type GunRange, most, type Unit } from './game.ts'

/** Nearest first. Of two rows for one distance, the later stands. */
export function inOrder(ranges: readonly GunRange[]): GunRange[] {
  return [...new Map(ranges.map((range) => [range.inches, range])).values()].toSorted((a, b) => a.inches - b.inches)
}

export function gunText({ firepower, dice }: GunRange): string {
  return `${firepower} FP + ${diceText(dice)}`
}

export function rangesField(ranges: readonly GunRange[]): Field {
  return {
    kind: 'table',
    id: 'ranges',
    label: 'FP and dice by range',
    value: ranges,
    columns: [
      { id: 'inches', label: 'Up to (inches)', kind: 'number', min: 1, max: most.inches },
      { id: 'firepower', label: 'FP', kind: 'number', min: 0, max: most.firepower },
      { id: 'dice', label: 'Dice', kind: 'number', min: 0, max: most.dice },
    ],
    blank: {
      inches: Math.min(most.inches, Math.max(0, ...ranges.map(({ inches }) => inches)) + 1),
      firepower: 0,
      dice: 1,
    },
  }
}

export function batteryBands({ state }: Unit): Band[] {
  const bands = inOrder(state.ranges).map((row) => bandUpTo(`${row.firepower} FP`, row.inches, `${row.inches}"`))
  return bands.length ? bands : [{ label: 'Any range', reach: 'Tap to type FP', range: 1, holds: () => true }]
}

/** Filled in with what the battery has kept for this distance, if anything. */
export function batteryOptions({ state }: Unit, range: number): Field[] {
  const fresh = { inches: clamp(Math.ceil(range), 1, most.inches), firepower: 0, dice: 0 }
  const { inches, firepower, dice } = inOrder(state.ranges).find((row) => range <= row.inches) ?? fresh
  return [
    numberField('firepower', 'FP', firepower, 0, most.firepower),
    numberField('dice', 'Dice', dice, 0, most.dice),
    numberField('inches', 'Keep for ranges up to (inches)', inches, 1, most.inches),
  ]
}

export function typedRange(chosen: Chosen): GunRange {
  return { inches: chosen.number('inches'), firepower: chosen.number('firepower'), dice: chosen.number('dice') }
}

function isBlank({ firepower, dice }: GunRange): boolean {
  return firepower === 0 && dice === 0
}

export function keeping(ranges: readonly GunRange[], typed: GunRange): GunRange[] {
  const kept = inOrder([...ranges, typed])
  return isBlank(typed) || kept.length > most.ranges ? [...ranges] : kept
}

export function batteryVolley(unit: Unit, typed: GunRange, range: number): Volley {
  const blank = isBlank(typed) ? 'The chart has no artillery: type this battery’s FP and dice for this range.' : null
  const tooFar = range > typed.inches ? `Out of range: these numbers only hold up to ${typed.inches}".` : null
  return {
    firepower: typed.firepower,
    dice: typed.dice,
    modifier: 0,
    forbidden: whyNoFire(unit) ?? blank ?? tooFar,
    working: [
      {
        text: `Your own numbers for up to ${typed.inches}": ${gunText(typed)}, unchanged by quality, order or losses.`,
        rule: 'batteries',
      },
    ],
  }
}
