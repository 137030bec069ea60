import { mean } from '#shared/lists.ts'
import { unitAt } from '../battle/unit.ts'
import type { BattleUnit } from '../game.ts'
import type { Decision } from '../simulation/decision.ts'
import { priorityOf } from '../simulation/duties.ts'
import { styles } from '../simulation/styles.ts'
import { harm, prospect } from '../simulation/values.ts'
import { weights } from '../simulation/weights.ts'
import type { SoloBattle } from './happenings.ts'
import type { Imagined } from './imagining.ts'
import { heldAbout, type Memories, type Memory } from './memory.ts'
import { gapsOn, type Supposed, targetsFor, type Wanted } from './outlook.ts'

// Whether an order is worth a question first.

/**
 * What the app must learn before it can decide. `sight` is the nearest enemy that a unit can see, `charge` the nearest
 * that it might charge, and `reaction` the nearest of its own that can see an enemy.
 */
export type Need =
  | { readonly about: 'enemy' | 'sight' | 'charge' | 'lift' | 'reaction'; readonly among: readonly number[] }
  | { readonly about: 'place'; readonly among: readonly string[] }

export type Offer = { readonly worth: number; readonly decision: Decision }

/** One unit's go, as it is being thought over. */
type Weighing = {
  readonly table: SoloBattle
  readonly memories: Memories
  readonly tables: readonly Imagined[]
  readonly unit: BattleUnit
  readonly memory: Memory
  readonly wanted: Wanted
  /** What it would do on the average of its tables. */
  readonly decision: Decision
  /** The orders that it would consider, if it went by other tables. */
  supposing(some: Partial<Supposed>): Offer[]
}

/** Inches by which an enemy may well be nearer than it thinks. */
export const doubt = 4

/** What an answer must be expected to gain, in enemy units destroyed. These set how many questions a game takes. */
const worthAsking = { enemy: 0.025, place: 0.03 }

/** Inches added to each table's distances in turn, as the tables agree with one another better than with the real one. */
const misjudged = [-3, 3, 1.8, -1.8, -1, 1, 0.3, -0.3]

/** The turns for which a unit goes without measuring. */
const turnsTrusted = 4

/** How many of its units measure before it trusts its tables at all, as the real one may be of any size. */
const bearings = 2

/**
 * Another target would do if a shot at it is worth this share as much, or a charge no more than this much less. Being
 * choosier loses more attacks, to a target that turns out to be too far off, than it improves.
 */
const asGood = { sight: 0.3, charge: 0.4 }

const deeds: ReadonlySet<string | undefined> = new Set(['pick-up', 'bring-home', 'escape'])

function doesDeed({ order, onArrival }: Decision): boolean {
  return deeds.has((onArrival ?? order)?.action)
}

/** The shot or the charge that it has decided on, if any. */
function attackOf({ order, move }: Decision): { about: 'sight' | 'charge'; target: number } | null {
  if (move?.inches === null && 'enemy' in move.goal) return { about: 'charge', target: move.goal.enemy }
  return order?.range !== undefined && order.target !== undefined ? { about: 'sight', target: order.target } : null
}

/** An order, apart from how far it goes and at which enemy or place. */
function gistOf({ order, move }: Decision): string {
  return [order?.action, move?.away, move && 'place' in move.goal].join()
}

/** What its order would lose to the best of these. An advance that turns out to be needless still has its shot. */
function regret({ table, decision }: Weighing, offers: readonly Offer[]): number {
  const best = (some: readonly Offer[]): number => Math.max(...some.map(({ worth }) => worth))
  const gist = gistOf(decision)
  const alike = offers.filter((offer) => gistOf(offer.decision) === gist)
  const advances = decision.order?.action === table.tactics.actions.advance
  const shots = advances ? offers.filter((offer) => offer.decision.order?.range !== undefined) : []
  return Math.max(0, best(offers)) - (alike.length ? best(alike) : weights.hopedShot * Math.max(0, best(shots)))
}

/** Whether it stands to lose enough, on average over its tables, by not knowing which is right. */
function isWorthAsking(weighing: Weighing, about: keyof Supposed): boolean {
  const regrets = weighing.tables.map((one, index) =>
    regret(weighing, weighing.supposing({ [about]: { tables: [one], off: misjudged[index] ?? 0 } })),
  )
  return mean(regrets) >= worthAsking[about]
}

function lacksBearings({ memories, memory }: Weighing, knows: (memory: Memory) => boolean): boolean {
  return !knows(memory) && [...memories.values()].filter(knows).length < bearings
}

/** It asks only about enemies that it can hurt, if there are any. */
function enemiesFor({ table, unit }: Weighing): number[] {
  const { profile } = table
  const all = targetsFor(table, unit)
  const prey = all.filter((enemy) => prospect(profile(unit).whole(), profile(enemy), 0) > 0)
  return (prey.length ? prey : all).map(({ id }) => id)
}

/** Whether some table has one of these enemies so near. */
function mayBeWithin({ tables, unit }: Weighing, enemies: readonly number[], inches: number): boolean {
  return enemies.some((enemy) => Math.min(...gapsOn(tables, unit.id, enemy)) <= inches)
}

/** No attack is made on a guess. Enemies that are far less worth attacking than its target are not asked about. */
function beforeAttack({ table, unit, memory }: Weighing, about: 'sight' | 'charge', target: number): Need | null {
  const { tactics, battle, profile } = table
  const answer = heldAbout(memory.enemy, target)
  const own = profile(unit)
  if (answer && (about === 'charge' || own.bands.every((end) => end <= answer.least || end >= answer.most))) return null
  function worthOf(enemy: BattleUnit): number {
    const theirs = profile(enemy)
    const priority = priorityOf(table, enemy.id)
    return about === 'sight'
      ? priority * harm(theirs, own.shot(theirs, 0, tactics.coverOf(enemy, battle), false))
      : priority * harm(theirs, own.blows(theirs, 'charging')) -
          styles.steady.caution * harm(own, theirs.blows(own, 'charged'))
  }
  const best = worthOf(unitAt(battle, target))
  const least = about === 'sight' ? asGood.sight * best : best - asGood.charge
  const ruledOut = about === 'sight' ? memory.hidden : memory.barred
  const among = targetsFor(table, unit).filter((enemy) => !ruledOut.includes(enemy.id) && worthOf(enemy) >= least)
  return { about, among: among.map(({ id }) => id) }
}

/** Whether it would do well to know more of the enemy than its tables can say. An advance is measured afterwards anyway. */
function doubtsEnemy(weighing: Weighing): boolean {
  const { table, unit, memory, decision } = weighing
  const { tactics, battle, profile } = table
  const [turn, measured] = [battle.turn.number, memory.enemy?.turn ?? 0]
  const asked = memory.asked === turn
  if (!profile(unit).ready || measured === turn || (asked && memory.hidden.length)) return false
  const lost = lacksBearings(weighing, ({ enemy }) => !!enemy) || turn - measured >= turnsTrusted
  return (lost && !asked && decision.order?.action !== tactics.actions.advance) || isWorthAsking(weighing, 'enemy')
}

/** With a shot in prospect, asking whom it can see saves being overruled. */
function aboutEnemy(weighing: Weighing): Need | null {
  const { table, unit, memory } = weighing
  const { bands, charge } = table.profile(unit)
  const enemies = enemiesFor(weighing)
  const visible = enemies.filter((id) => !memory.hidden.includes(id))
  const seesWithin = (less: number): boolean => mayBeWithin(weighing, visible, Math.max(...bands) - less)
  if (table.tactics.begun(unit, table.battle))
    return !memory.enemy?.holds && seesWithin(memory.doubted ? -Infinity : 0)
      ? { about: 'sight', among: visible }
      : null
  if (!enemies.length || !(memory.doubted || doubtsEnemy(weighing))) return null
  if (seesWithin(doubt / 2)) return { about: 'sight', among: visible }
  return { about: mayBeWithin(weighing, enemies, charge.length - 1) ? 'charge' : 'enemy', among: enemies }
}

/** No deed is done on a guess either. */
function aboutPlace(weighing: Weighing): Need | null {
  const { table, memory, wanted, decision } = weighing
  const { places } = wanted
  const knows = ({ place }: Memory): boolean => !!place && !!places?.includes(place.goal)
  if (!places || (knows(memory) && memory.place?.holds)) return null
  const asks =
    doesDeed(decision) ||
    memory.doubted ||
    (memory.asked !== table.battle.turn.number && lacksBearings(weighing, knows)) ||
    isWorthAsking(weighing, 'place')
  return asks ? { about: 'place', among: places } : null
}

/** What it must know comes before what it would only like to. */
export function needOf(weighing: Weighing): Need | null {
  const { table, unit, memory, wanted, decision } = weighing
  const { tactics, battle } = table
  const begun = tactics.begun(unit, battle)
  if (begun === 'charge') return null
  const attack = attackOf(decision)
  const proof = attack && beforeAttack(weighing, attack.about, attack.target)
  if (proof || (attack && begun)) return proof
  // Units that mean to ride are set up beside their vehicles.
  if (wanted.vehicles && memory.lift === undefined && battle.turn.number === 1)
    return { about: 'lift', among: wanted.vehicles }
  const [place, enemy] = [aboutPlace(weighing), wanted.enemy ? aboutEnemy(weighing) : null]
  // An enemy that it might strike comes before a place that it is only on its way to.
  return place && (doesDeed(decision) || !enemy || enemy.about === 'enemy') ? place : enemy
}
