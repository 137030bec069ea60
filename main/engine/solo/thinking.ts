import type { Entry } from '#shared/battle.ts'
import { prepare } from '../battle/order.ts'
import { resultOf } from '../battle/result.ts'
import { armiesDue, isTurnOver, waiting } from '../battle/turn.ts'
import { actionsUsed, inPlay } from '../battle/unit.ts'
import type { Dice } from '../dice.ts'
import type { BattleUnit } from '../game.ts'
import { bestShot, foesOf } from '../simulation/choices.ts'
import type { Decision, Lookout, Scene } from '../simulation/decision.ts'
import { commanders } from '../simulation/tactician.ts'
import type { Belief, Mind } from './belief.ts'
import type { SoloBattle } from './happenings.ts'
import { nearestWillDo } from './heading.ts'
import { blank, type Memory, standIn } from './memory.ts'
import { doubt, type Need, needOf, type Offer } from './needs.ts'
import { lookoutOf, recallOn, type Supposed, type Wanted } from './outlook.ts'
import { reactionTo } from './reacting.ts'

export type Thought = { readonly unit: BattleUnit; readonly memory: Memory } & (
  { readonly need: Need; readonly decision?: undefined } | { readonly decision: Decision; readonly need?: undefined }
)

/** Inches that it adds to a move, so as not to stop just short of a place or outside a range band. */
const spare = { place: 3, enemy: 1 }

/** Its tables give it variety enough, and a whim would look like a disagreement between them. */
const noWhim: Dice = (sides) => Math.ceil(sides / 2)

function decide(scene: Scene, unit: BattleUnit, memory: Memory): Decision {
  const { rules, battle, tactics, profile } = scene
  const decision = commanders[battle.armies[unit.army]?.app ?? 'steady'].decide(scene, unit)
  if (decision.move && memory.stuck === battle.turn.number)
    return bestShot({ scene, unit, own: profile(unit), foes: foesOf(scene, unit) }, false)?.decision ?? { order: null }
  // Players can put a unit into a state that no simulated battle reaches.
  if (!decision.order || !prepare(rules, battle, decision.order).forbidden) return decision
  return { order: tactics.begun(unit, battle) ? { unit: unit.id, action: tactics.actions.stop } : null }
}

/** An order for the likely distances, made to serve for the others too. */
function allowingForDoubt(
  scene: Scene,
  unit: BattleUnit,
  memory: Memory,
  { places }: Wanted,
  decision: Decision,
): Decision {
  const { tactics, profile, lookout } = scene
  const { order, move, onArrival } = decision
  if (!order || !move || move.inches === null) return decision
  const own = profile(unit)
  const { advance } = tactics.actions
  const allowance = order.action === advance ? (own.advance ?? 0) : own.move
  const more =
    'place' in move.goal ? spare.place : !move.away && own.charge.length && own.bands.length ? spare.enemy : 0
  const inches = Math.max(move.inches, Math.min(allowance, move.inches + more))
  // A move that leaves it free to fire costs nothing, if anybody may then be in range.
  const fires =
    !onArrival && inches <= (own.advance ?? -1) && lookout.recall(unit) - inches - doubt <= (own.bands.at(-1) ?? -1)
  const nearest = nearestWillDo(scene, unit, memory, move, places)
  return { ...decision, order: fires ? { unit: unit.id, action: advance } : order, move: { ...move, inches, nearest } }
}

function thinkOver(
  table: SoloBattle,
  { memories, tables }: Belief,
  recall: Lookout['recall'],
  unit: BattleUnit,
): Thought {
  const memory = memories.get(standIn(table, unit)) ?? blank
  const wanted: Wanted = {}
  const usual = { tables, off: 0 }
  function sceneOf(some: Partial<Supposed>): Scene {
    const lookout = lookoutOf(table, memory, { enemy: usual, place: usual, ...some }, recall, wanted)
    return { ...table, lookout, dice: noWhim }
  }
  function supposing(some: Partial<Supposed>): Offer[] {
    const offers: Offer[] = []
    decide({ ...sceneOf(some), weigh: (worth, decision) => offers.push({ worth, decision }) }, unit, memory)
    return memory.stuck === table.battle.turn.number ? offers.filter(({ decision }) => !decision.move) : offers
  }
  const scene = sceneOf({})
  const decision = decide(scene, unit, memory)
  const need = needOf({ table, memories, tables, unit, memory, wanted, decision, supposing })
  return need
    ? { unit, memory, need }
    : { unit, memory, decision: allowingForDoubt(scene, unit, memory, wanted, decision) }
}

/** The app's units that may act just now. */
function unitsDue({ rules, battle, tactics }: SoloBattle): BattleUnit[] {
  const isOurs = (unit: BattleUnit): boolean => battle.armies[unit.army]?.app !== undefined && inPlay(unit)
  const halfway = battle.units.filter((unit) => isOurs(unit) && tactics.begun(unit, battle))
  if (halfway.length) return halfway
  if (isTurnOver(rules, battle)) return []
  const { side, drawn } = battle.turn
  const armies = armiesDue(rules, battle)
  const due = waiting(rules, battle, side).filter(({ id, army }) => (drawn ?? id) === id && armies.includes(army))
  const ours = due.filter(isOurs)
  const started = ours.filter((unit) => actionsUsed(unit, battle.turn.number) > 0)
  return started.length ? started : ours
}

/** What the app would do next, or null if it is not its go. The same battle and log give the same thought. */
export function think(table: SoloBattle, mind: Mind, latest: () => readonly Entry[]): Thought | null {
  if (resultOf(table.rules, table.battle)) return null
  const due = unitsDue(table)
  const { reactsWithin } = table.tactics
  if (!due.length && !reactsWithin) return null
  const entries = latest()
  const belief = mind(table, entries)
  const reaction = reactsWithin ? reactionTo(table, entries, belief) : null
  if (reaction || !due.length) return reaction
  const asked = entries.findLast(({ sighting }) => sighting)
  const recall = recallOn(belief.tables, table)
  const none = { tables: [], off: 0 }
  const lookout = lookoutOf(table, blank, { enemy: none, place: none }, recall, {})
  // An answer is at its best now, so the unit that was asked about keeps the go.
  const unit =
    due.find(({ id }) => asked?.turn === table.battle.turn.number && asked.sighting?.unit === id) ??
    commanders.steady.pick({ ...table, lookout, dice: noWhim }, due)
  return thinkOver(table, belief, recall, unit)
}
