import { at, clamp } from '#shared/lists.ts'
import type { BattleUnit } from '../game.ts'
import {
  bestShot,
  foesOf,
  type Go,
  offerCharges,
  offerClosing,
  offerErrand,
  offerFormations,
  offerRally,
  offerRetreat,
  quarryOf,
} from './choices.ts'
import type { Decision, Scene, Tactician } from './decision.ts'
import { taskOf } from './duties.ts'
import { errandOf } from './errand.ts'
import { asPassenger, driving, offerLift, passengerOf } from './riding.ts'
import { asBattery, offerSites } from './siting.ts'
import { stanceOf } from './stance.ts'
import { type Style, type StyleId, styles, tempers } from './styles.ts'
import { isGun, reachOf } from './values.ts'

/** Caution wears off between these turns, so that two wary armies still come to blows. */
const restless = { from: 8, until: 20 }

/** Each order's worth is taken as up to this much more or less, for variety. */
const whim = 0.1

/** The second half of a go: the shot after an advance, or the melee after a charge. */
function followUp(scene: Scene, unit: BattleUnit, begun: 'advance' | 'charge'): Decision {
  const { tactics, battle, lookout } = scene
  const stop = { order: { unit: unit.id, action: tactics.actions.stop } }
  const foes = foesOf(scene, unit)
  if (begun === 'advance') return bestShot({ scene, unit, own: scene.profile(unit), foes }, true)?.decision ?? stop
  const met = foes[0]
  const view = met?.inches === 0 && lookout.run(unit, met)
  return view ? { command: tactics.callGeneral(unit, battle), order: tactics.melee(unit.id, met.enemy, view) } : stop
}

function decide(scene: Scene, unit: BattleUnit, style: Style): Decision {
  const { tactics, battle, dice } = scene
  const begun = tactics.begun(unit, battle)
  if (begun) return followUp(scene, unit, begun)
  const melees = tactics.melees(unit, battle)
  if (melees.length) {
    const due = melees.find((melee) => melee.due)
    return due
      ? { command: tactics.callGeneral(unit, battle), order: tactics.melee(unit.id, due.enemy) }
      : { order: null }
  }

  const own = scene.profile(unit)
  const foes = foesOf(scene, unit)
  const calm = clamp((restless.until - battle.turn.number) / (restless.until - restless.from), 0, 1)
  const passenger = passengerOf(scene, unit)
  const task = taskOf(scene, passenger ?? unit)
  const stance = stanceOf(scene, unit, task)
  let best: Decision = { order: null }
  let most = 0
  const go: Go = {
    scene,
    unit,
    own,
    foes,
    quarry: quarryOf(own, foes),
    errand: (own.transport ? driving : errandOf)(scene, unit, stance.stays && !passenger ? null : task),
    stance,
    style,
    calm,
    caution: style.caution * stance.care * calm,
    asItIs: null,
    offer(worth, decision) {
      scene.weigh?.(worth, decision)
      if (worth * (1 + whim) <= most) return
      const felt = worth * (1 + (whim * (dice(21) - 11)) / 10)
      if (felt <= most) return
      most = felt
      best = decision
    },
  }
  const vehicle = tactics.aboard(unit)
  if (vehicle !== null) return asPassenger(go, vehicle)

  offerRally(go)
  offerRetreat(go)
  if (own.ready === 0) return best
  const shot = bestShot(go, false)
  if (shot) go.offer(shot.worth, shot.decision)
  offerCharges(go, !shot)
  offerErrand(go)
  const gun = asBattery(own)
  if (!gun) offerClosing(go, !shot)
  // A gun that has a shot stays as it is, unless its errand cannot wait.
  offerFormations(go, gun && (shot && isGun(gun) ? () => -shot.worth : offerSites(go, gun)))
  offerLift(go)
  return best
}

/**
 * Units that can strike go first, nearest first. Then those farthest off, so that the enemy must come on before the
 * front rank does. A gun waits to see what comes into range. A vehicle waits for its passenger to get on, and the passenger for the vehicle to move.
 */
function eagerness({ tactics, lookout, profile }: Scene, unit: BattleUnit): number {
  const own = profile(unit)
  const inches = Math.min(lookout.recall(unit), 200)
  if (tactics.aboard(unit) !== null) return -200
  if (own.ready > 0 && inches <= reachOf(own) && !(own.transport && inches > 24)) return 1000 - inches
  return own.transport ? -100 : isGun(own) ? -50 : inches
}

function pick(scene: Scene, waiting: readonly BattleUnit[]): BattleUnit {
  let first = at(waiting, 0)
  let most = -Infinity
  for (const unit of waiting) {
    const keen = eagerness(scene, unit)
    if (keen <= most) continue
    most = keen
    first = unit
  }
  return first
}

function tacticianOf(style: Style): Tactician {
  return { pick, decide: (scene, unit) => decide(scene, unit, style) }
}

export const tacticians: Readonly<Record<StyleId, Tactician>> = {
  steady: tacticianOf(styles.steady),
  closing: tacticianOf(styles.closing),
  standing: tacticianOf(styles.standing),
  covering: tacticianOf(styles.covering),
}

/** The same tactician, as it plays against a lone player. */
export const commanders: Readonly<Record<keyof typeof tempers, Tactician>> = {
  cautious: tacticianOf(tempers.cautious),
  steady: tacticianOf(tempers.steady),
  bold: tacticianOf(tempers.bold),
}
