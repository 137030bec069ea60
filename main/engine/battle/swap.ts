import type { Entry, StandState } from '#shared/battle.ts'
import { at } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { type Procedure, say } from '../procedure.ts'
import type { Fighter, RuleSet } from '../rule-set.ts'
import { called, inPlay } from './fighter.ts'

type StandsChange = { readonly before: readonly StandState[]; readonly after: readonly StandState[] }

export function standsChange(entry: Entry, unit: number): StandsChange | undefined {
  return entry.changes.find((change) => change.unit === unit && change.field === 'stands') as StandsChange | undefined
}

function justLost(entry: Entry | null, unit: Fighter): number[] {
  const change = entry?.between.includes(unit.id) ? standsChange(entry, unit.id) : undefined
  return (
    change?.after.flatMap((state, index) => (state === 'lost' && change.before[index] !== 'lost' ? [index] : [])) ?? []
  )
}

/** Whether the app has just chosen losses for a unit whose stands differ, so that its owner might choose otherwise. */
export function canSwap(rules: RuleSet, unit: Fighter, latest: Entry | null): boolean {
  const lost = justLost(latest, unit)
  if (!latest || !lost.length || !inPlay(unit)) return false
  const looks = rules.units.look(unit.troops, unit.period).stands
  const before = standsChange(latest, unit.id)?.before ?? []
  const kinds = before.flatMap((state, index) => (state === 'lost' ? [] : [`${state} ${looks[index]?.label}`]))
  return new Set(kinds).size > 1
}

/** Loses this stand in place of one that the app has just taken. */
export function* swapStand(rules: RuleSet, unit: Fighter, index: number, latest: Entry | null): Procedure<Fighter> {
  const looks = rules.units.look(unit.troops, unit.period).stands
  const lost = justLost(latest, unit)
  const change = latest && standsChange(latest, unit.id)
  const state = unit.stands[index]
  if (!change || !lost.length || !state || state === 'lost') return refuse('There is no loss to swap for that stand.')

  const spared = lost.find((other) => at(looks, other).label !== at(looks, index).label) ?? at(lost, 0)
  // The stand that comes back shares whatever the same action did to the one that goes, such as failed morale.
  const restored = state === change.before[index] ? at(change.before, spared) : state
  const [gone, kept] = [index, spared].map((stand) => at(looks, stand).label.toLowerCase())
  yield* say(`${called(unit)} gives up a ${gone} stand instead, and keeps the ${kept} stand.`)
  return { ...unit, stands: unit.stands.with(index, 'lost').with(spared, restored) }
}
