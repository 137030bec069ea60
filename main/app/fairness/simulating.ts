import * as z from 'zod'
import { type Batch, rollBatch } from '#engine/army/raise.ts'
import type { ArmySpec } from '#engine/army/roll-units.ts'
import { armyTable, checkFinished } from '#engine/army/table.ts'
import { checkFairCount, fairBatch, fairOpponent, fairPairs, type Roller, triesFor } from '#engine/fairness/choose.ts'
import type { Period, Strengths } from '#engine/fairness/estimate.ts'
import type { Army } from '#shared/army.ts'
import { say } from '#shared/say.ts'
import { wake, type Watch } from '../../fairness/simulator.ts'
import { builtInStrengths, fitKey, fitStrengths, quickFit, strengthsSchema } from '../../fairness/strengths.ts'
import { unhurried } from '../../fairness/unhurried.ts'
import type { Context } from '../context.ts'

function watching(): { running?: AbortController } {
  return {}
}

export function stopSimulating({ memory }: Context): void {
  memory.of(watching).running?.abort()
}

/** Runs work that a player waits for, with a progress bar and Cancel. `games` is about how many it will take. */
export async function watched<T>(
  { desktop, memory }: Context,
  text: string,
  games: number,
  work: (watch: Required<Watch>) => Promise<T>,
): Promise<T> {
  const stop = new AbortController()
  const now = memory.of(watching)
  now.running?.abort()
  now.running = stop
  let done = 0
  const onGames = (more: number): void => {
    done += more
    if (!stop.signal.aborted) desktop.showProgress({ text, done, of: Math.max(games, done + 50) })
  }
  onGames(0)
  try {
    return await work({ signal: stop.signal, onGames })
  } finally {
    if (now.running === stop) desktop.showProgress(null)
  }
}

const fitsKept = 20
const fitsSchema = z.array(z.tuple([z.string(), strengthsSchema]))

/** The estimate for a period under its house rules, if it needs no fitting. */
function knownStrengths({ store }: Context, period: Period): Strengths | null {
  const key = fitKey(period)
  return builtInStrengths(period) ?? new Map(store.preferences.get('strengths', fitsSchema)).get(key) ?? null
}

export async function strengthsFor(context: Context, period: Period): Promise<Strengths> {
  const known = knownStrengths(context, period)
  if (known) return known
  checkFinished(armyTable(period.rules, period.period))
  const simulator = await context.desktop.simulator()
  const strengths = await watched(
    context,
    say('Learning what these troops can do…'),
    quickFit.pairs * quickFit.games,
    (watch) => fitStrengths(simulator, period, watch),
  )
  const kept = context.store.preferences.get('strengths', fitsSchema) ?? []
  context.store.preferences.set('strengths', [...kept, [fitKey(period), strengths]].slice(-fitsKept))
  return strengths
}

/** Gives the way to roll a batch: fair for `opponent` or for one another if its game can be simulated, or else by plain luck. */
export async function chooseFairly(context: Context, spec: ArmySpec, batch: Batch, opponent?: Army): Promise<Roller> {
  const { count } = batch
  const matchable = opponent ? opponent.period === spec.period && opponent.units.length > 0 && count === 1 : count > 1
  if (!spec.rules.tactics || !matchable) return rollBatch
  checkFairCount(count)
  const strengths = await strengthsFor(context, spec)
  if (!opponent)
    return watched(context, say('Choosing fair armies…'), triesFor(spec, count), (watch) =>
      unhurried(fairBatch(spec, batch, strengths), watch),
    )
  const roller = await unhurried(fairOpponent(spec, batch, strengths, opponent))
  // An opponent goes straight to the set-up, which asks for a verdict. Threads started any sooner slow the search.
  wake(await context.desktop.simulator(), spec.rules)
  return roller
}

/** Rolls armies that are fair two by two. Those of a game that cannot be simulated are mirrored. */
export async function rollPairs(context: Context, spec: ArmySpec, batch: Batch): Promise<Army[]> {
  if (!spec.rules.tactics) return rollBatch(spec, { ...batch, mirrored: true })
  return (await unhurried(fairPairs(spec, batch, await strengthsFor(context, spec))))(spec, batch)
}
