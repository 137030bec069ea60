import type { Command, Order } from '#shared/battle.ts'
import type { Point } from '#shared/rect.ts'
import type { Dice } from '../dice.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import type { Cover, Profile, Tactics, View } from './tactics.ts'

/** An enemy and the inches to it, between the nearest stands. At 0 they touch. */
export type Sighting = { readonly enemy: number; readonly inches: number }

/** An objective's id, or `home` for the unit's own set-up zone. */
type Bearing = { readonly place: string; readonly inches: number }

export const home = 'home'

/** The line from a site to an enemy. It is `masked` by friends, or by the way that the unit faces. */
export type Line = { readonly inches: number; readonly sight: 'clear' | 'masked' | 'hidden' }

/** Somewhere that a unit could stand, and its line to each enemy that was asked about. */
export type Site = {
  /** Inches from where it is. */
  readonly went: number
  /** Where it is on the table, for a lookout that knows. */
  readonly point?: Point
  readonly cover: Cover
  readonly lines: readonly Line[]
}

/**
 * All that a tactician can learn of the table. The simulator answers from positions on a plan, and a player from the
 * real table. Only `enemies` and `nearest` need a ruler: for each of the others there is an answer that can be assumed.
 */
export interface Lookout {
  /** The nearest enemy, then any others that are known, in order. One is enough. Passengers are left out. */
  enemies(unit: BattleUnit): readonly Sighting[]
  /** Which of these places is nearest, and how far. */
  nearest(unit: BattleUnit, places: readonly string[]): Bearing
  /** Null if it has no line of fire. Assume that it has. */
  view(unit: BattleUnit, enemy: number): View | null
  /** The inches of movement that a charge needs, or null if the way is barred. Assume the distance. */
  run(unit: BattleUnit, sighting: Sighting): (View & { readonly inches: number }) | null
  /** Where it stands, and then some sites within so many inches. Assume open ground toward the enemy and away. */
  survey(unit: BattleUnit, enemies: readonly Sighting[], inches: number): readonly Site[]
  /** The cover that it stands in. Assume what the battle has on record. */
  cover(unit: BattleUnit): Cover
  /** One of these vehicles that it touches. Assume none. */
  lift(unit: BattleUnit, vehicles: readonly number[]): number | null
  /** How far off its nearest enemy was when last known, or Infinity. It never needs asking. */
  recall(unit: BattleUnit): number
}

export type Move = {
  readonly goal: { readonly enemy: number } | { readonly place: string }
  /** Against a player: the goal is only a guess, and whichever of its kind is really nearest is meant. */
  readonly nearest?: boolean
  /** Away from the goal, rather than toward it. */
  readonly away: boolean
  /** At most this far. Null for a charge, which goes as far as its dice say. */
  readonly inches: number | null
  /** The inches of progress that it would give up for each grade of cover. */
  readonly detour?: number
  /** The site that it has chosen, from which to face its goal. */
  readonly point?: Point
}

/** What to do with a unit, with no geometry in it. */
export type Decision = {
  /** Comes first, such as the general joining the unit. */
  readonly command?: Command | null
  /** Null to stay put and do nothing. */
  readonly order: Order | null
  readonly move?: Move
  /** Follows in the same go, if the move reaches its place. */
  readonly onArrival?: Order
}

/** What a tactician has before it. */
export type Scene = {
  readonly rules: RuleSet
  readonly tactics: Tactics
  readonly battle: Battle
  readonly profile: (unit: BattleUnit) => Profile
  readonly lookout: Lookout
  /** For variety only. The rules throw their own. */
  readonly dice: Dice
  /** Is shown each order that the tactician considers, with its worth beside staying put. */
  weigh?(worth: number, decision: Decision): void
}

/** It keeps nothing from one call to the next, so a battle can be undone, overruled or reopened under it. */
export interface Tactician {
  /** Which of the waiting units goes next. */
  pick(scene: Scene, waiting: readonly BattleUnit[]): BattleUnit
  /** A go of two halves, such as a charge and its melee, is two decisions. */
  decide(scene: Scene, unit: BattleUnit): Decision
}
