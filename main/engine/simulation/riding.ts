import { inPlay, unitAt } from '../battle/unit.ts'
import { hasActed } from '../battle/turn.ts'
import type { Go } from './choices.ts'
import { type Decision, home } from './decision.ts'
import { reachOf } from './values.ts'
import { urgency } from './weights.ts'

/** Inches. A shorter journey is not worth getting on for. */
const worthRiding = 14

/** How far it still has to go before it is of use on its own feet. */
function journey({ own, errand, foes }: Go): number {
  if (errand?.inPassing) return errand.inches
  const range = Math.max(...[own, ...own.reformed()].map(reachOf))
  const nearest = foes[0]
  const toFight = nearest ? nearest.inches - Math.max(range, reachOf(nearest.profile) / 2) : Infinity
  return errand ? Math.min(errand.inches, toFight + own.move) : toFight
}

export function offerLift(go: Go): void {
  const { scene, unit, own, errand } = go
  const { rules, battle, tactics, profile } = scene
  // With nowhere to race to, a ride only brings both under fire ahead of their friends.
  const hurried = errand && errand.place !== home && errand.urgency > urgency.idle
  if (!own.rides || !hurried || journey(go) < worthRiding) return
  const empty = battle.units.filter(
    (other) =>
      other.side === unit.side &&
      profile(other).transport &&
      inPlay(other) &&
      profile(other).move > own.move &&
      !hasActed(rules, battle, other) &&
      battle.units.every((rider) => tactics.aboard(rider) !== other.id),
  )
  const ids = empty.map(({ id }) => id)
  const vehicle = ids.length ? scene.lookout.lift(unit, ids) : null
  if (vehicle !== null) go.offer(2 * errand.urgency, { order: tactics.getOn(unit.id, vehicle) })
}

/** A passenger rides on while there is far to go and its vehicle is on the move. One that is leaving rides off too. */
export function asPassenger(go: Go, vehicle: number): Decision {
  const { scene, unit, errand } = go
  const carrier = scene.profile(unitAt(scene.battle, vehicle))
  const leaving = errand?.deed?.action === 'escape'
  const threatened = go.foes.some(({ profile, inches }) => profile.shot(carrier, inches, 0, false) > 0.5)
  const stays = carrier.ready > 0 && (leaving || (!threatened && journey(go) > go.own.move))
  return { order: stays ? null : { unit: unit.id, action: scene.tactics.actions.getOff } }
}
