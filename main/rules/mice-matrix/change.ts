import { type Plan, plan } from '#engine/battle/action.ts'
import { leavingCover } from '#engine/battle/cover.ts'
import { withState } from '#engine/battle/unit.ts'
import { certain, type Procedure, type Reason } from '#engine/procedure.ts'
import type { Mice, State, Unit } from './game.ts'

type Change = {
  /** Says what happened. */
  readonly event: () => Procedure<void>
  readonly state: Partial<State>
  readonly reason?: () => Reason
  readonly forbidden?: string | null
}

/** The plan of an action that rolls nothing and changes only its own stand. */
export function changePlan(unit: Unit, { event, state, reason, forbidden }: Change): Plan<Mice> {
  return plan({
    forbidden,
    cost: 0,
    working: () => (reason ? [reason()] : []),
    decide: () => certain(null),
    *apply() {
      yield* event()
      const changed = withState(unit, state)
      return ['moved' in state ? yield* leavingCover(changed, 'none') : changed]
    },
  })
}
