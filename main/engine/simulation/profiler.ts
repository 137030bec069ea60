import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import type { Scene } from './decision.ts'
import type { Tactics } from './tactics.ts'

/** A profiler remembers every unit that it has seen, so it is replaced after this many matchups. */
const mostServed = 200

let latest: { readonly rules: RuleSet; readonly settings: string; readonly profile: Scene['profile'] } | undefined
let served = 0

/** Working out what two armies can do costs as much as three games, so matchups in a row share it where they can. */
export function profilerFor(rules: RuleSet, tactics: Tactics, opening: Battle): Scene['profile'] {
  const settings = JSON.stringify(opening.settings)
  if (latest?.rules !== rules || latest.settings !== settings || ++served >= mostServed) {
    latest = { rules, settings, profile: tactics.profiler(opening) }
    served = 0
  }
  return latest.profile
}
