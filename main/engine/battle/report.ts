import type { Entry } from '#shared/battle.ts'
import type { Json } from '#shared/json.ts'
import { clamp, repeated, sum, tallied } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { Report } from '#shared/views/battle.ts'
import { counted } from '#shared/words.ts'
import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { conditionOf } from './condition.ts'
import { countStands } from './unit.ts'
import { outcomeText } from './result.ts'
import { sideViews, unitsOf } from './strength.ts'
import { fateOf } from './view.ts'

const fewestRolls = 5

function lostIn(stands: Json): number {
  return Array.isArray(stands) ? stands.filter((stand) => stand === 'lost').length : 0
}

/**
 * A refereed loss is credited to the other unit in that action, and a loss marked by hand to the unit's last opponent
 * of that turn, if it had one. A stand that is put back is taken from whoever was credited last.
 */
function inflictedBy(entries: readonly Entry[]): Map<number, number> {
  const opponents = new Map<number, { unit: number; turn: number }>()
  const credits = new Map<number, (number | null)[]>()
  for (const { turn, between, changes } of entries) {
    const [one, other] = between
    if (one !== undefined && other !== undefined)
      opponents.set(one, { unit: other, turn }).set(other, { unit: one, turn })
    for (const { unit, field, before, after } of changes) {
      if (unit === null || field !== 'stands') continue
      const lost = lostIn(after) - lostIn(before)
      const opponent = opponents.get(unit)
      const dealer = opponent?.turn === turn && between.length !== 1 ? opponent.unit : null
      const earlier = credits.get(unit) ?? []
      credits.set(unit, lost < 0 ? earlier.slice(0, lost) : [...earlier, ...repeated(lost, dealer)])
    }
  }
  return tallied([...credits.values()].flat().filter((unit) => unit !== null))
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
  const outcome = outcomeText(rules, battle) ?? `Still undecided in turn ${battle.turn.number}.`
  return { name: battle.name, outcome, terms: rules.terms, sides }
}
