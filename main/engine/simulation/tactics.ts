import type { Command, Order } from '#shared/battle.ts'
import type { TerrainKind } from '#shared/terrain.ts'
import type { Battle, BattleUnit, Game } from '../game.ts'

/** Open ground, soft cover, hard cover and fortifications. */
export type Cover = 0 | 1 | 2 | 3

/** Each can go wherever those before it can. Guns go on wheels. */
export const gaits = { wheels: 0, hooves: 1, foot: 2, nobody: 3 } as const

/** What a kind of terrain does. */
type Going = {
  readonly cover?: Cover
  readonly blocksSight?: boolean
  /** What an inch of it costs to cross. */
  readonly cost?: number
  /** The least nimble that may enter it, if not everybody. */
  readonly admits?: keyof typeof gaits
  /** For a game that prints a move for each kind of ground: its place in a profile's `costs`, where open ground is 0. */
  readonly column?: number
}

/** A unit's part in a melee. A defender is `sheltered` by hard cover or a hill. */
export type Footing = 'charging' | 'charged' | 'sheltered'

/** What the rules make of a unit as it stands. Like units in a like state share one. */
export interface Profile {
  /** Counts up from 0, for tables. */
  readonly index: number
  readonly formation: string | null
  readonly stands: number
  readonly left: number
  readonly ready: number
  /** One of `gaits`. */
  readonly gait: number
  readonly firesAllRound: boolean
  /** It can pick up a cookie. */
  readonly carries: boolean
  readonly transport: boolean
  readonly rides: boolean
  /** In one action, over open ground. */
  readonly move: number
  /** How many actions it has in a turn, if more than one. */
  readonly actions?: number
  /** What an inch of each column of ground costs it, if that depends on the unit. */
  readonly costs?: readonly number[]
  /** How far it may go and still fire, or null if it may not. */
  readonly advance: number | null
  /** The chance that a charge goes at least each whole number of inches. Empty if it cannot charge. */
  readonly charge: readonly number[]
  /** Where its range bands end, nearest first. Empty if it cannot fire. */
  readonly bands: readonly number[]
  /** The chance that it rallies. */
  readonly nerve: number
  /** The chance that it fails its morale on losing a stand. */
  readonly frailty: number
  /** The same unit at full strength, and in each of its other formations. */
  whole(): Profile
  reformed(): readonly Profile[]
  /** The stands that average dice would remove from a target at full strength. 0 if the shot is not allowed. */
  shot(target: Profile, inches: number, cover: Cover, moved: boolean): number
  blows(enemy: Profile, footing: Footing): number
}

/** How the enemy stands, as seen from the unit that attacks it. */
export type View = { readonly cover: Cover; readonly uphill: boolean }

type Plain = 'move' | 'advance' | 'charge' | 'stop' | 'rally' | 'getOff'

/** What a game tells the simulator and the tactician. */
export interface Tactics<G extends Game = Game> {
  readonly terrain: Readonly<Record<TerrainKind, Going>>
  /** Gives the way to a unit's profile, which remembers its answers. It serves any battle with this one's house rules. */
  profiler(battle: Battle<G>): (unit: BattleUnit<G>) => Profile
  /** The ids of the actions that need no more than a unit. */
  readonly actions: Readonly<Record<Plain, string>>
  fire(unit: number, target: number, inches: number, view: View, battle: Battle<G>): Order
  /** For a game whose charge is one order, which moves and fights. */
  chargeAt?(unit: number, target: number): Order
  /** For a game with more than one way back to good order. */
  recover?(unit: BattleUnit<G>): Order
  /** Without a view, it carries on a melee that was drawn. */
  melee(unit: number, target: number, view?: View): Order
  reform(unit: number, formation: string | null, from: string | null): Order
  getOn(unit: number, vehicle: number): Order
  /** Brings its army's general to a unit, or null if he is there already or has had his move this turn. */
  callGeneral(unit: BattleUnit<G>, battle: Battle<G>): Command | null
  /** The cover that the battle has on record for a unit, and the way to change that. */
  coverOf(unit: BattleUnit<G>, battle: Battle<G>): Cover
  setCover(unit: number, cover: Cover, battle: Battle<G>): Command
  /** The first half of a go, if the unit has yet to fire or fight after it. */
  begun(unit: BattleUnit<G>, battle: Battle<G>): 'advance' | 'charge' | null
  /** The enemies that it is locked with, and whether it may yet fight each this turn. */
  melees(unit: BattleUnit<G>, battle: Battle<G>): readonly { readonly enemy: number; readonly due: boolean }[]
  /** The vehicle that is carrying it. */
  aboard(unit: BattleUnit<G>): number | null
  /** For a game whose ground has columns: the move over one, and a sentence on how far each lets a unit go. */
  readonly ground?: {
    move(unit: BattleUnit<G>, column: number): Order
    hint(unit: BattleUnit<G>, battle: Battle<G>): string
  }
  /** For a game with reactions: once a turn, a unit fires at an enemy that has just acted within so many inches. */
  readonly reactsWithin?: number
  /** The same house rules, with nothing left for the players to look up: the very same object if there was nothing. */
  unattended?(settings: G['settings']): G['settings']
  /** A sentence for each stand-in that this battle's simulation rests on. */
  caveats?(battle: Battle<G>): string[]
}

/** The parts for a game with no go of two halves, no melee that lasts, no generals and no transport. */
export const plainTactics = {
  actions: { advance: '', stop: '', getOff: '' },
  getOn(): never {
    throw new Error('This game has no transport')
  },
  callGeneral: (): null => null,
  begun: (): null => null,
  melees: (): [] => [],
  aboard: (): null => null,
}
