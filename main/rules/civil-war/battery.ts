import { type Band, bandUpTo } from '#engine/battle/action.ts'
import type { ActionOption, ActionOptions, Aim } from '#engine/battle/options.ts'
import { numberField } from '#engine/fields.ts'
import { type Measure, shortDistanceText } from '#shared/distance.ts'
import type { Field } from '#shared/field.ts'
import { clamp } from '#shared/lists.ts'
import { diceText } from '#shared/words.ts'
import { type Volley, whyNoFire } from './firepower.ts'
import { type CivilWar, type GunRange, most, type Unit } from './game.ts'
import { isRegiment } from './troops.ts'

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

export function batteryBands({ state }: Unit, measure: Measure): Band[] {
  const bands = inOrder(state.ranges).map((row) =>
    bandUpTo(`${row.firepower} FP`, row.inches, shortDistanceText(row.inches, measure)),
  )
  return bands.length ? bands : [{ label: 'Any range', reach: 'Tap to type FP', range: 1, holds: () => true }]
}

/** The row that a battery has kept for this distance, if any. */
function keptFor({ state }: Unit, range: number): GunRange | undefined {
  return state.ranges.length ? inOrder(state.ranges).find((row) => range <= row.inches) : undefined
}

function batteryOption(
  label: string,
  min: number,
  max: number,
  initial: (aim: Aim<CivilWar>) => number,
): ActionOption<CivilWar, number> {
  return {
    initial,
    field: (id, value, { unit }) => (isRegiment(unit) ? null : numberField(id, label, value, min, max)),
  }
}

/** New numbers are kept for the distance fired at, so they never replace those for a longer one unasked. */
export const batteryOptions: ActionOptions<CivilWar, GunRange> = {
  firepower: batteryOption('FP', 0, most.firepower, ({ unit, range }) => keptFor(unit, range)?.firepower ?? 0),
  dice: batteryOption('Dice', 0, most.dice, ({ unit, range }) => keptFor(unit, range)?.dice ?? 0),
  inches: batteryOption('Keep for ranges up to (inches)', 1, most.inches, ({ range }) =>
    clamp(Math.ceil(range), 1, most.inches),
  ),
}

function isBlank({ firepower, dice }: GunRange): boolean {
  return firepower === 0 && dice === 0
}

export function keeping(unit: Unit, typed: GunRange): GunRange[] {
  const { ranges } = unit.state
  const known = keptFor(unit, typed.inches)
  const unchanged = known?.firepower === typed.firepower && known.dice === typed.dice
  const kept = inOrder([...ranges, typed])
  return isBlank(typed) || unchanged || kept.length > most.ranges ? ranges : kept
}

export function batteryVolley(unit: Unit, typed: GunRange, range: number, measure: Measure): Volley {
  const blank = isBlank(typed) ? 'The chart has no artillery: type this battery’s FP and dice for this range.' : null
  const tooFar =
    range > typed.inches
      ? `Out of range: these numbers only hold up to ${shortDistanceText(typed.inches, measure)}.`
      : null
  return {
    firepower: typed.firepower,
    dice: typed.dice,
    modifier: 0,
    forbidden: whyNoFire(unit) ?? blank ?? tooFar,
    working: () => [
      {
        text: `Your own numbers for up to ${shortDistanceText(typed.inches, measure)}: ${gunText(typed)}, unchanged by quality, order or losses.`,
        rule: 'batteries',
      },
    ],
  }
}
