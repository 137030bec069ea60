import type { AnyBattle, AnyBattleUnit } from '#shared/battle.ts'
import type { JsonObject } from '#shared/json.ts'

/** The three kinds of data that a game defines for itself. */
export type Game = {
  /** What a unit is. Its keys are the unit's fields in an army file. */
  readonly troops: JsonObject
  /** What is tracked about a unit in battle, beyond its stands. */
  readonly state: JsonObject
  readonly settings: JsonObject
}

export type BattleUnit<G extends Game = Game> = Omit<AnyBattleUnit, 'troops' | 'state'> & {
  readonly troops: G['troops']
  readonly state: G['state']
}

export type Battle<G extends Game = Game> = Omit<AnyBattle, 'settings' | 'units'> & {
  readonly settings: G['settings']
  readonly units: BattleUnit<G>[]
}

/** `at-once` is like `alternate`, but each of a side's armies acts with a unit before the go moves on. */
export type TurnOrder = 'alternate' | 'at-once' | 'sides' | 'draw' | 'together'
