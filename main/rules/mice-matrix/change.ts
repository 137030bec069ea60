import { type Plan, plan } from '#engine/battle/action.ts'
import { withState } from '#engine/battle/unit.ts'
import { certain, type Reason, say } from '#engine/procedure.ts'
import type { Mice, State, Unit } from './game.ts'

type Change = {
  readonly story: string
  readonly state: Partial<State>
  readonly reason?: Reason
  readonly forbidden?: string | null
}

/** The plan of an action that rolls nothing and changes only its own stand. */
export function changePlan(unit: Unit, { story, state, reason, forbidden }: Change): Plan<Mice> {
  return plan({
    forbidden,
    cost: 0,
    working: reason ? [reason] : [],
    decide: () => certain(null),
    *apply() {
      yield* say(story)
      return [withState(unit, state)]
    },
  })
}
