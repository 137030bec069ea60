import type { Order } from '#shared/battle.ts'
import { usualTable } from '#shared/table-size.ts'
import type { BattleUnit } from '../game.ts'
import { scenarioNumbers } from '../scenarios/list.ts'
import { objectivesOf } from '../scenarios/objectives.ts'
import { home, type Scene } from './decision.ts'
import { turnsToGo } from './values.ts'
import { urgency, weights } from './weights.ts'

/** What the scenario wants of one unit. */
export type Errand = {
  readonly place: string
  /** Still to go, before it is near enough. */
  readonly inches: number
  /** What each turn's march toward the place is worth, in enemy units destroyed. */
  readonly urgency: number
  /** What it does there. Without one, it is there to hold the place. */
  readonly deed?: Order
  /** The deed can follow a move in the same go. */
  readonly inPassing?: boolean
}

const { holdWithin, zoneDepth, hill, train } = scenarioNumbers

/** A unit goes a little nearer than it must, so that a guess at the distance does not leave it short. */
const nearEnough = holdWithin - 0.5

function turnsLeft({ battle: { scenario, turn } }: Scene): number {
  return scenario.turns === null ? Infinity : scenario.turns - turn.number + 1
}

function holding(scene: Scene, unit: BattleUnit, places: readonly string[]): { place: string; inches: number } {
  const { place, inches } = scene.lookout.nearest(unit, places)
  return { place, inches: inches <= holdWithin ? 0 : inches - nearEnough }
}

function hillErrand(scene: Scene, unit: BattleUnit): Errand | null {
  const { scenario, turn } = scene.battle
  const { place, inches } = holding(scene, unit, placesIn(scene))
  const turns = turnsToGo(scene.profile(unit), inches)
  if (turns > turnsLeft(scene)) return null
  const ours = scenario.objectives[0]?.holder === unit.side
  const due = turns <= 1 && turn.number >= hill.scoresFrom && (!ours || inches === 0)
  const wanted = !ours && (scene.profile(unit).charge.length > 0 || scene.profile(unit).transport)
  return { place, inches, urgency: due ? urgency.near : wanted ? urgency.keen : urgency.idle }
}

/** Only the last turn counts, so a unit fights until it must set off. */
function bridgeErrand(scene: Scene, unit: BattleUnit): Errand | null {
  const { place, inches } = holding(scene, unit, placesIn(scene))
  const spare = turnsLeft(scene) - turnsToGo(scene.profile(unit), inches)
  return spare < 0
    ? null
    : { place, inches, urgency: turnsLeft(scene) === 1 ? urgency.last : spare <= 1.5 ? urgency.near : urgency.idle }
}

function cookieErrand(scene: Scene, unit: BattleUnit): Errand | null {
  const { battle, lookout, tactics, profile } = scene
  const { objectives } = battle.scenario
  if (objectives.some(({ carrier }) => carrier === unit.id)) {
    const { inches } = lookout.nearest(unit, [home])
    if (turnsToGo(profile(unit), inches) > turnsLeft(scene)) return null
    const deed = { unit: unit.id, action: 'bring-home' }
    return { place: home, inches, urgency: urgency.last, deed, inPassing: true }
  }
  const loose = objectives.filter(({ holder, carrier }) => holder === null && carrier === null).map(({ id }) => id)
  const { carries, transport } = profile(unit)
  const fetches = carries || (transport && battle.units.some((other) => tactics.aboard(other) === unit.id))
  if (!loose.length || !fetches) return null
  const { place, inches } = lookout.nearest(unit, loose)
  const wayHome = (battle.plan ?? usualTable).depth / 2 - zoneDepth
  if (turnsToGo(profile(unit), inches + wayHome) + 1 > turnsLeft(scene)) return null
  const deed = carries ? { unit: unit.id, action: 'pick-up', options: { cookie: place } } : undefined
  return { place, inches, urgency: inches <= profile(unit).move ? urgency.pressing : urgency.keen, deed }
}

/** Ambushers keep to their cover until the wagons are halfway. */
export function liesInWait({ battle: { scenario } }: Scene, unit: BattleUnit): boolean {
  return (
    scenario.id === 'wagon-train' &&
    unit.side === 1 &&
    scenario.objectives.every(({ stage, holder }) => stage < train.stages / 2 && holder !== 1)
  )
}

function wagonErrand(scene: Scene, unit: BattleUnit): Errand | null {
  const rolling = scene.battle.scenario.objectives.filter(({ stage }) => stage < train.stages)
  const stopped = unit.side === 0 ? rolling.filter(({ holder }) => holder === 1) : []
  if (!rolling.length || liesInWait(scene, unit)) return null
  const places = (stopped.length ? stopped : rolling).map(({ id }) => id)
  const { place, inches } = holding(scene, unit, places)
  const near = inches <= scene.profile(unit).move
  if (unit.side === 1) return { place, inches, urgency: near ? urgency.near : urgency.idle }
  return { place, inches, urgency: stopped.length && near ? urgency.near : urgency.keen }
}

function exitErrand(scene: Scene, unit: BattleUnit): Errand | null {
  if (unit.side === 0) return null
  const { place, inches } = scene.lookout.nearest(unit, placesIn(scene))
  const turns = turnsToGo(scene.profile(unit), inches)
  const spare = turnsLeft(scene) - turns
  if (spare < 0) return null
  const deed = { unit: unit.id, action: 'escape' }
  return { place, inches, urgency: spare < 3 || turns <= 2 ? urgency.last : urgency.near, deed, inPassing: true }
}

function placesIn({ battle }: Scene): string[] {
  return objectivesOf[battle.scenario.id].map(({ id }) => id)
}

/** Null for a unit that has only the enemy to think of. */
export function errandOf(scene: Scene, unit: BattleUnit): Errand | null {
  switch (scene.battle.scenario.id) {
    case 'pitched-battle':
      return null
    case 'hold-the-hill':
      return hillErrand(scene, unit)
    case 'river-crossing':
      return bridgeErrand(scene, unit)
    case 'cookie-raid':
      return cookieErrand(scene, unit)
    case 'wagon-train':
      return wagonErrand(scene, unit)
    case 'rearguard':
      return exitErrand(scene, unit)
  }
}

/** How much more an enemy is worth stopping than any other. */
export function priorityOf({ battle }: Scene, enemy: number): number {
  for (const { carrier } of battle.scenario.objectives) if (carrier === enemy) return weights.carrier
  return 1
}
