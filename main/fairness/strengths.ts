import { createHash } from 'node:crypto'
import * as z from 'zod'
import { kindsFor } from '#engine/army/composition.ts'
import { ownPeriodOf } from '#engine/army/own-period.ts'
import { measures, type Period, type Strengths } from '#engine/fairness/estimate.ts'
import { fitted } from '#engine/fairness/fit.ts'
import { trials } from '#engine/fairness/trials.ts'
import { battleFields } from '#engine/rulings.ts'
import { foughtEach, type Simulator, type Watch } from './simulator.ts'
import builtIn from './strengths.json' with { type: 'json' }
import { unhurried } from './unhurried.ts'

const byKindSchema = z.record(z.string(), z.number())

export const strengthsSchema = z.object({
  each: z.record(z.enum(measures), z.number()),
  kinds: byKindSchema,
  oversizes: byKindSchema,
  otherWays: z.array(byKindSchema),
  doubts: z.array(byKindSchema),
})

/** A fit made while a player waits. With an odd number of games, each way of playing gets its turn on every table. */
export const quickFit = { pairs: 960, games: 5 }

/** Names all that a fit depends on: the kinds of unit, how they are rolled, and the house rules that can change a result. */
export function fitKey({ rules, period, settings }: Period): string {
  const kinds = kindsFor(rules.composition, period).map((kind) => [kind.id, kind.troops(settings)])
  const { basedOn, armySize, rows } = ownPeriodOf(rules, period) ?? {}
  const inPlay = battleFields(rules, settings).flatMap(({ id, value }) => (id === 'measure' ? [] : [[id, value]]))
  return createHash('sha256')
    .update(JSON.stringify([kinds, basedOn, armySize, rows, inPlay]))
    .digest('base64url')
    .slice(0, 16)
}

/** The fit that ships with the app, for a built-in period under the default house rules. */
export function builtInStrengths(period: Period): Strengths | null {
  const known = z.record(z.string(), strengthsSchema).parse(builtIn)[period.period]
  return known && fitKey(period) === fitKey({ ...period, settings: period.rules.defaults }) ? known : null
}

export async function fitStrengths(
  simulator: Simulator,
  period: Period,
  watch: Watch = {},
  { pairs, games } = quickFit,
): Promise<Strengths> {
  const matchups = await unhurried(trials(period, pairs))
  return unhurried(fitted(period, matchups, await foughtEach(simulator, period.rules, matchups, games, watch)))
}
