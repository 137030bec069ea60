import type { Army, Unit } from '#shared/army.ts'
import type { Remedy } from '#shared/box.ts'
import type { Answer, RollRecord } from '#shared/dice.ts'
import { type JsonObject, sameJson } from '#shared/json.ts'
import { span, sum } from '#shared/lists.ts'
import { seededDice } from '../dice.ts'
import { playOut } from '../play.ts'
import type { RuleSet } from '../rule-set.ts'
import { type ArmySpec, rollUnits, type Recruit } from './roll-units.ts'
import { armyName, colourAt, letterAt, unitNamer } from './names.ts'
import { parseSeed, type Seed, seedText } from './seed.ts'
import { dealt, lackingIn, type Stock, without } from './stock.ts'

/** An army with no units. `place` picks its letter and colour. */
export function emptyArmy(rules: RuleSet, period: string, name: string, place: number): Army {
  const marks = { letter: letterAt(place), colour: colourAt(place) }
  return { name, rules: rules.id, period, ...marks, label: '', units: [], rolls: [], seed: null, box: null }
}

export function newUnit(name: string, troops: JsonObject, standIn = false): Unit {
  return { name, group: '', standIn, locked: false, troops }
}

/** A spec from a box that may be short: just enough stand-ins are allowed to make the army legal. */
export function withStandIns(spec: ArmySpec): ArmySpec {
  return spec.stock ? { ...spec, standIns: lackingIn(spec.rules.composition.rows(spec.period), spec.stock, 1) } : spec
}

export function namedUnits(
  { rules, period }: ArmySpec,
  recruits: readonly Recruit[],
  seed: Seed,
  remedy?: Remedy,
): Unit[] {
  const name = unitNamer(rules, period, seedText(seed))
  return recruits
    .filter(({ standIn }) => !standIn || remedy !== 'smaller')
    .map(({ troops, standIn }) => newUnit(name(troops), troops, standIn))
}

export function recordOf(answers: readonly Answer[]): RollRecord[] {
  return answers.map(({ label, by, faces, text }) => ({ label, by, faces, text }))
}

export function rolledArmy(
  { rules, period }: ArmySpec,
  units: Unit[],
  rolls: Answer[],
  seed: Seed,
  place: number,
): Army {
  return {
    ...emptyArmy(rules, period, armyName(rules, period, seed.base, seed.index), place),
    units,
    rolls: recordOf(rolls),
  }
}

export type Batch = {
  readonly seed: string
  readonly count: number
  /** Every second army is the same troops as the one before it. */
  readonly mirrored?: boolean
  readonly firstPlace?: number
  readonly remedy?: Remedy
}

/** What the rolls of a batch draw on: mirrored pairs need two of everything, so they roll half as many from half the box. */
export function batchNeeds(
  stock: Stock,
  { count, mirrored }: Pick<Batch, 'count' | 'mirrored'>,
): { stock: Stock; rolled: number } {
  if (!mirrored || count < 2) return { stock, rolled: count }
  return { stock: new Map([...stock].map(([id, units]) => [id, Math.floor(units / 2)])), rolled: Math.ceil(count / 2) }
}

/** Rolls armies from a seed. Those from one box share its figures. */
export function rollBatch(spec: ArmySpec, batch: Batch): Army[] {
  const { rules, period } = spec
  const { count, firstPlace = 0, remedy } = batch
  const first = parseSeed(batch.seed)
  const rows = rules.composition.rows(period)
  const needs = batchNeeds(spec.stock ?? new Map(), batch)
  const step = needs.rolled < count ? 2 : 1
  const short = spec.stock && remedy && sum(lackingIn(rows, needs.stock, needs.rolled)) > 0
  const hands = short ? dealt(rows, needs.stock, needs.rolled) : null
  let stock = spec.stock && needs.stock

  return span(0, needs.rolled - 1).flatMap((roll) => {
    const seed = { base: first.base, index: first.index + roll * step }
    const hand = hands?.[roll]
    const own = hand
      ? withStandIns({ ...spec, stock: hand })
      : { ...spec, stock, others: stock ? needs.rolled - roll - 1 : 0 }
    const { value: recruits, answers } = playOut(rollUnits(own), seededDice(`rolls ${seedText(seed)}`))
    const kindIds = recruits.map(({ troops }) => rules.composition.kindOf(troops, period))
    stock &&= without(stock, kindIds)

    return span(0, Math.min(step, count - roll * step) - 1).map((twin): Army => {
      const named = { ...seed, index: seed.index + twin }
      const army = rolledArmy(
        spec,
        namedUnits(spec, recruits, named, remedy),
        answers,
        named,
        firstPlace + roll * step + twin,
      )
      return { ...army, seed: twin ? null : { text: seedText(seed), needs: seedNeeds(spec, seed, recruits) } }
    })
  })
}

function seedNeeds(spec: ArmySpec, seed: Seed, recruits: readonly Recruit[]): string[] {
  const needs = spec.stock ? ['the same figures in the box'] : []
  if (sameJson(spec.settings, spec.rules.defaults)) return needs
  const roll = (settings: JsonObject): Recruit[] =>
    playOut(rollUnits({ ...spec, stock: null, settings }), seededDice(`rolls ${seedText(seed)}`)).value
  const same = sameJson(roll(spec.rules.defaults), spec.stock ? roll(spec.settings) : recruits)
  return same ? needs : [...needs, 'the same house rules']
}
