import { type Tally, tallyOf } from '#engine/fairness/tally.ts'
import type { Matchup } from '#engine/simulation/matchup.ts'
import { rulesNamed } from '#rules/index.ts'
import type { Job } from './simulator.ts'

/** The simulator remembers what it has worked out about a matchup by its identity, which a message does not keep. */
let latest: { readonly json: string; readonly matchup: Matchup } | null = null

function recognised(matchup: Matchup): Matchup {
  const json = JSON.stringify(matchup)
  if (latest?.json !== json) latest = { json, matchup }
  return latest.matchup
}

export function runJob({ rules, runs }: Job): Tally[] {
  return runs.map((run) => tallyOf(rulesNamed(rules), { ...run, matchup: recognised(run.matchup) }))
}
