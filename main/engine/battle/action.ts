import type { Field } from '#shared/field.ts'
import type { Json } from '#shared/json.ts'
import type { PictureName } from '#shared/pictures.ts'
import type { BandView, Forecast } from '#shared/views/battle.ts'
import type { Odds } from '../odds.ts'
import type { Procedure, Reason } from '../procedure.ts'
import type { Battle, BattleUnit, Game } from '../game.ts'

/** Who is acting, at whom and how far off. An action that is not aimed has the unit itself as its target. */
export type Aim<G extends Game = Game> = {
  readonly battle: Battle<G>
  readonly unit: BattleUnit<G>
  readonly target: BattleUnit<G>
  readonly range: number
}

/** The values of an action's options, already checked against its fields. One that is not on offer reads as empty. */
export type Chosen = {
  toggle(id: string): boolean
  number(id: string): number
  text(id: string): string
  list(id: string): readonly string[]
  choice<V extends string>(id: string, fallback: V): V
}

export type Situation<G extends Game = Game> = Aim<G> & { readonly chosen: Chosen }

/** One use of an action, ready to be rolled or to have its odds found. */
export interface Plan<G extends Game = Game, O extends Json = Json> {
  /** Why the rules say no. The plan must still work, for the game-master who goes ahead anyway. */
  readonly forbidden?: string | null
  /** How the dice and the scores were arrived at. */
  readonly working: readonly Reason[]
  /** How many of the unit's actions it uses; one unless given. */
  readonly cost?: number
  /** Whether the unit's go is then over, or kept for a second part. Unless given, it is over if this cost anything. */
  readonly go?: 'over' | 'kept'
  /** The rolls that the odds cover. */
  decide(): Procedure<O>
  /** Left out when nothing is rolled. */
  forecast?(odds: Odds<O>): Forecast
  /** Tells the story, makes any further rolls, and gives every unit that changed. */
  apply(outcome: O): Procedure<readonly BattleUnit<G>[]>
}

/** A stretch of the ruler. A distance is in the first band that holds it. */
export type Band = BandView & { holds(range: number): boolean }

type Offered = {
  readonly hint: string
  readonly forbidden?: string | null
  /** Allowed, but of no use just now, so it gets no button. */
  readonly idle?: boolean
}

export interface Action<G extends Game = Game> {
  readonly id: string
  readonly label: string
  readonly picture: PictureName
  /** For an action aimed at an enemy: what the figure on each enemy's buttons means. */
  readonly aimed?: string
  /** What to show on its button, or null when this kind of unit never does this. */
  offer(unit: BattleUnit<G>, battle: Battle<G>): Offered | null
  bands?(unit: BattleUnit<G>, battle: Battle<G>): Band[]
  options?(aim: Aim<G>): Field[]
  plan(situation: Situation<G>): Plan<G>
}

/** Lets the compiler match a plan's outcome across its parts. */
export function plan<G extends Game, O extends Json>(parts: Plan<G, O>): Plan<G> {
  return parts
}

export function bandUpTo(label: string, limit: number, reach: string): Band {
  return { label, reach, range: limit, holds: (range) => range <= limit }
}
