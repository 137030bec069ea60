import { standsLeft } from '#engine/battle/unit.ts'
import type { Reason } from '#engine/procedure.ts'
import type { Measure } from '#shared/distance.ts'
import { at, sum } from '#shared/lists.ts'
import { counted, diceText, signed } from '#shared/words.ts'
import type { Regiment, Unit } from './game.ts'
import { bandsOf, type FireBand, usableBands } from './ranges.ts'
import * as printed from './tables.ts'
import { isMounted, type RegimentUnit, standing, whyWrongFormation } from './troops.ts'
import { formations, qualities, type Weapon, weapons, weaponText } from './words.ts'

/** What goes into a fire total, before the target's cover. */
export type Volley = {
  readonly firepower: number
  readonly dice: number
  readonly modifier: number
  readonly forbidden: string | null
  readonly working: () => readonly Reason[]
}

type Part = { readonly value: number; readonly working: () => readonly Reason[] }

function halved(firepower: number): number {
  return Math.max(1, Math.floor(firepower / 2))
}

export function rowFirepower(weapon: Weapon, figures: number): number {
  const { firepower } = printed.weaponRows[weapon]
  return figures < 2 ? halved(at(firepower, 0)) : at(firepower, figures - 2)
}

export function addsPistols({ arm, weapon }: Regiment): boolean {
  return arm === 'cavalry' && weapon !== 'pistol'
}

function rowReason(weapon: Weapon, figures: number, lead: string): Reason {
  const cell = `${lead} “${weapons[weapon].label}”, column “${counted(Math.max(2, figures), 'figure')}”`
  const firepower = `${rowFirepower(weapon, figures)} FP`
  return figures < 2
    ? { text: `${cell}, halved for a lone figure: ${firepower}.`, rule: 'halves' }
    : { text: `${cell}: ${firepower}.` }
}

function firepowerOf(unit: RegimentUnit, band: FireBand): Part {
  const { troops, state } = unit
  const figures = standsLeft(unit)
  const pistols = band.close && addsPistols(troops)
  const full = rowFirepower(troops.weapon, figures) + (pistols ? rowFirepower('pistol', figures) : 0)
  const working = (): Reason[] => [
    rowReason(troops.weapon, figures, 'Row'),
    ...(pistols ? [rowReason('pistol', figures, 'Cavalry this close adds row')] : []),
  ]
  if (state.formation !== 'disorder' && state.formation !== 'shaken') return { value: full, working }
  const halving = (): Reason => ({
    text: `${formations[state.formation].label} halves ${full} FP to ${halved(full)}.`,
    rule: full % 2 ? 'halves' : undefined,
  })
  return { value: halved(full), working: () => [...working(), halving()] }
}

function diceOf({ state }: RegimentUnit, band: FireBand, desperate: boolean): Part {
  const dice = desperate ? printed.desperationDice : band.dice
  const reach = (): string => `${band.label} range (${band.close ? '' : 'up to '}${band.reach})`
  const first = (): Reason =>
    desperate
      ? { text: `${reach()}, but desperation fire: ${diceText(dice)}.`, rule: 'desperation' }
      : { text: `${reach()}: ${diceText(dice)}.` }
  if (state.formation !== 'shaken') return { value: dice, working: () => [first()] }
  const left = dice > 1 ? diceText(dice - 1) : 'none'
  return {
    value: dice - 1,
    working: () => [first(), { text: `Shaken troops roll one die fewer, which leaves ${left}.` }],
  }
}

/** Of all that apply, only the largest bonus and the largest penalty count. */
function modifierOf(unit: RegimentUnit, band: FireBand): Part {
  const { arm, weapon, quality } = unit.troops
  const { formation, openingVolley } = unit.state
  const opening = printed.openingVolleyModifiers[isMounted(unit) ? 'mounted' : arm]
  const smoothbores = band.close && weapon === 'smoothbore-musket'
  const all = [
    { label: `${qualities[quality].label} ${arm}`, value: printed.qualityModifiers[arm][quality] },
    { label: formations[formation].label, value: printed.formationModifiers[formation] ?? 0 },
    { label: 'Opening volley', value: openingVolley ? opening : 0 },
    { label: 'Smoothbores at close range', value: smoothbores ? printed.smoothboreModifier : 0 },
  ].filter(({ value }) => value !== 0)

  const byWeight = all.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value))
  const kept = [byWeight.find(({ value }) => value > 0), byWeight.find(({ value }) => value < 0)]
  const working = (): Reason[] =>
    all.map((modifier): Reason => {
      const text = `${modifier.label}: ${signed(modifier.value)}`
      if (kept.includes(modifier)) return { text: `${text}.` }
      const kind = modifier.value > 0 ? 'bonus' : 'penalty'
      return { text: `${text}, dropped because only one ${kind} counts, the largest.`, rule: 'best-and-worst' }
    })
  const wasted = openingVolley && !opening ? [{ text: 'Opening volley: no bonus from the saddle.' }] : []
  return { value: sum(kept.map((modifier) => modifier?.value ?? 0)), working: () => [...working(), ...wasted] }
}

/** Why a unit cannot fire at any range. */
export function whyNoFire(unit: Unit): string | null {
  const { formation } = unit.state
  if (formation === 'routed') return `${unit.code} is routed, and cannot fire (house rule).`
  const inColumn = formation === 'attack-column' || formation === 'road-column'
  return inColumn ? `${unit.code} is ${standing(unit)}, and columns cannot fire.` : whyWrongFormation(unit)
}

function whyTooFar(unit: RegimentUnit, range: number, measure: Measure): string | null {
  const { weapon } = unit.troops
  const farthest = at(usableBands(weapon, isMounted(unit), measure), -1)
  if (farthest.holds(range)) return null
  const armed = `${unit.code} has ${weaponText(weapon)}`
  if (!farthest.close) return `Out of range: ${armed}, which reach ${farthest.reach}.`
  return `${isMounted(unit) ? `${unit.code} is mounted` : armed}, so it can only fire at ${farthest.reach}.`
}

/** One regiment's fire. A shot that is out of range, if it is allowed anyway, is at long range. */
export function regimentVolley(unit: RegimentUnit, range: number, desperate: boolean, measure: Measure): Volley {
  const bands = bandsOf(unit.troops.weapon, measure)
  const band = bands.find(({ holds }) => holds(range)) ?? at(bands, -1)
  const [firepower, dice, modifier] = [firepowerOf(unit, band), diceOf(unit, band, desperate), modifierOf(unit, band)]
  return {
    firepower: firepower.value,
    dice: dice.value,
    modifier: modifier.value,
    forbidden: whyNoFire(unit) ?? whyTooFar(unit, range, measure),
    working: () => [...firepower.working(), ...dice.working(), ...modifier.working()],
  }
}
