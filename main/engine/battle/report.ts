import type { Entry } from '#shared/battle.ts'
import type { Json } from '#shared/json.ts'
import { clamp, sum } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { Report } from '#shared/views/battle.ts'
import { counted } from '#shared/words.ts'
import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { conditionOf } from './condition.ts'
import { countStands } from './unit.ts'
import { outcomeText, sideViews, unitsOf } from './strength.ts'
import { fateOf } from './view.ts'

const fewestRolls = 5

function lostIn(stands: Json): number {
  return Array.isArray(stands) ? stands.filter((stand) => stand === 'lost').length : 0
}

/** A refereed loss is credited to the other unit in that action. Losses marked by hand are credited to nobody. */
function inflictedBy(entries: readonly Entry[]): Map<number, number> {
  const tally = new Map<number, number>()
  for (const entry of entries.filter(({ between }) => between.length === 2)) {
    entry.between.forEach((unit, index) => {
      const change = entry.changes.find((one) => one.unit === entry.between[1 - index] && one.field === 'stands')
      const lost = change ? lostIn(change.after) - lostIn(change.before) : 0
      tally.set(unit, (tally.get(unit) ?? 0) + lost)
    })
  }
  return tally
}

/** Each roll counts alike. Their sum is close to normal, and the logistic curve is within 0.01 of the normal one. */
function luckOf(entries: readonly Entry[], side: Side): Report['sides'][number]['luck'] {
  const scores = entries.flatMap(({ rolls }) => rolls.flatMap((roll) => (roll.side === side ? (roll.luck ?? []) : [])))
  if (scores.length < fewestRolls) return { percentile: null, text: 'Too few rolls to tell how lucky they were.' }
  const deviations = sum(scores) / Math.sqrt(scores.length)
  const percentile = clamp(Math.round(100 / (1 + Math.exp(-1.702 * deviations))), 1, 99)
  const verdicts = [
    [90, 'Very lucky'],
    [68, 'Lucky'],
    [33, 'About average'],
    [11, 'Unlucky'],
    [0, 'Very unlucky'],
  ] as const
  const verdict = verdicts.find(([least]) => percentile >= least)?.[1]
  const text = `${verdict}: over ${counted(scores.length, 'roll')}, better than about ${percentile} players in 100.`
  return { percentile, text }
}

export function reportOf(rules: RuleSet, battle: Battle, entries: readonly Entry[]): Report {
  const views = sideViews(rules, battle)
  const inflicted = inflictedBy(entries)
  const turnEnds = entries.filter((entry, index) => entries[index + 1]?.turn !== entry.turn)
  const sides = ([0, 1] as const).map((side) => ({
    ...views[side],
    byTurn: [views[side].strength.standsAtStart, ...turnEnds.map(({ strength }) => strength[side])],
    luck: luckOf(entries, side),
    units: unitsOf(battle, side).map((unit) => ({
      code: unit.code,
      name: unit.name,
      picture: rules.units.look(unit.troops, unit.period).picture,
      lost: countStands(unit, 'lost'),
      of: unit.stands.length,
      inflicted: inflicted.get(unit.id) ?? 0,
      fate: fateOf(unit) ?? conditionOf(rules, battle, unit)[0] ?? 'Standing',
    })),
  }))
  const outcome = outcomeText(views) ?? `Still undecided in turn ${battle.turn.number}.`
  return { name: battle.name, outcome, terms: rules.terms, sides }
}
