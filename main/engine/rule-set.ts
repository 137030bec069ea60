import type * as z from 'zod'
import type { AnyBattle, AnyFighter } from '#shared/battle.ts'
import type { Field } from '#shared/field.ts'
import type { JsonObject } from '#shared/json.ts'
import type { FactGroup, UnitLook } from '#shared/views/army.ts'
import type { Prompt, Step, Tag } from '#shared/views/battle.ts'
import type { Chart, GameInfo, Lesson } from '#shared/views/rules.ts'
import type { Composition } from './army/composition.ts'
import type { Action } from './battle/action.ts'
import type { Breaking } from './battle/strength.ts'
import type { Procedure } from './procedure.ts'
import type { Ruling } from './rulings.ts'
import type { Spreadsheet } from './spreadsheet.ts'

/** The three kinds of data that a game defines for itself. */
export type Game = {
  /** What a unit is. Its keys are the unit's fields in an army file. */
  readonly troops: JsonObject
  /** What is tracked about a unit in battle, beyond its stands. */
  readonly state: JsonObject
  readonly settings: JsonObject
}

export type Fighter<G extends Game = Game> = Omit<AnyFighter, 'troops' | 'state'> & {
  readonly troops: G['troops']
  readonly state: G['state']
}

export type Battle<G extends Game = Game> = Omit<AnyBattle, 'settings' | 'units'> & {
  readonly settings: G['settings']
  readonly units: Fighter<G>[]
}

/** Everything that one game gives the engine. */
export interface RuleSet<G extends Game = Game> extends GameInfo {
  readonly defaults: G['settings']
  readonly rulings: readonly Ruling<G>[]
  charts(period: string, settings: G['settings']): Chart[]
  lessons(period: string, settings: G['settings']): Lesson[]
  readonly units: UnitRules<G>
  readonly composition: Composition<G>
  readonly spreadsheet: Spreadsheet<G>
  readonly battle: BattleRules<G>
}

interface UnitRules<G extends Game> {
  /** Accepts any unit that can be played, legal or not. */
  readonly schema: z.ZodType<G['troops']>
  look(troops: G['troops'], period: string): UnitLook
  /** The roster's columns. Every unit of a game has the same groups, in the same order. */
  facts(troops: G['troops'], period: string, settings: G['settings']): FactGroup[]
  /** What the army screen can change. Each id is a key of the troops. */
  fields(troops: G['troops'], period: string): Field[]
  /** Brings the other fields into line after `changed` was edited. */
  tidy(troops: G['troops'], changed: string, period: string, settings: G['settings']): G['troops']
  problems(troops: G['troops'], period: string): string[]
  /** Default names to draw from. */
  names(troops: G['troops'], period: string): readonly string[]
}

export type TurnOrder = 'alternate' | 'sides' | 'draw' | 'together'

export interface BattleRules<G extends Game> {
  readonly stateSchema: z.ZodType<G['state']>
  start(troops: G['troops'], period: string): G['state']
  /** What a unit's card says about it, most important first. */
  tags(unit: Fighter<G>, battle: Battle<G>): Tag[]
  /** What can be set by hand. */
  fields(unit: Fighter<G>, battle: Battle<G>): Field[]
  /** The units that change when a field is set by hand. Most fields are simply a key of the state. */
  set(unit: Fighter<G>, field: Field, battle: Battle<G>): Fighter<G>[]
  readonly actions: readonly Action<G>[]
  order(settings: G['settings']): TurnOrder
  /** How many actions a unit has in a turn. Not enforced when the order is `together`. */
  readonly actionsEach: number
  /** The guided turn, if the game has one. */
  readonly steps: readonly Step[]
  /** What happens by itself as the turn reaches a step, even one that is being skipped. */
  enterStep?(battle: Battle<G>): Procedure<Fighter<G>[]>
  prompts(battle: Battle<G>): Prompt[]
  breaking(settings: G['settings']): Breaking
  /** Figures for the set-up's comparison of the sides. */
  compare(units: readonly Fighter<G>[]): { label: string; value: string }[]
  /** What a side would want to know before facing this enemy, each to follow the side's name. */
  warnings(units: readonly Fighter<G>[], enemies: readonly Fighter<G>[]): string[]
}

/** Forgets a game's own types, for the registry. The engine hands a game only data that its schemas accepted. */
export function defineRuleSet<G extends Game>(rules: RuleSet<G>): RuleSet {
  return rules as unknown as RuleSet
}
