import type { Command, Order, Result } from '#shared/battle.ts'
import type { TablePlan } from '#shared/plan.ts'
import type { Point } from '#shared/rect.ts'
import { refuse } from '#shared/refusal.ts'
import { say, term } from '#shared/say.ts'
import { beginBattle } from '../battle/begin.ts'
import { resolveCommand } from '../battle/commands.ts'
import { type Resolved, resolveOrder } from '../battle/resolve.ts'
import { resultOf, resultOnTime } from '../battle/result.ts'
import { armiesDue, hasActed, isTurnOver, settleTurn, waiting } from '../battle/turn.ts'
import { inPlay, standsKept, unitAt } from '../battle/unit.ts'
import { type Dice, seededDice } from '../dice.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { finished, type Search } from '../search.ts'
import type { Decision, Scene, Tactician } from './decision.ts'
import { face, type Tabletop, placeFor, reachTo, spotOf } from './tabletop.ts'
import { fallBack, holdersOn, makeMove, tidy } from './follow.ts'
import { type Ground, groundOf, squareAt } from './ground.ts'
import { lookoutOn } from './lookout.ts'
import type { Matchup } from './matchup.ts'
import { profilerFor } from './profiler.ts'
import { reactionOn } from './reaction.ts'
import { setUp } from './setup.ts'
import { apart } from './shapes.ts'
import { tableFor } from './tables.ts'
import { tacticians } from './tactician.ts'
import type { Tactics } from './tactics.ts'

/** A battle with no turn limit is stopped after this many, and judged as it stands. */
export const turnCap = 30

/** A simulated battle after one order or command. The first has neither, and shows the set-up. */
export type Moment = Resolved & {
  readonly order: Order | null
  readonly command: Command | null
  readonly decision: Decision | null
  readonly plan: TablePlan
  /** By unit id. Null for a unit in reserve, on board a vehicle, or gone. */
  readonly positions: readonly (null | (Point & { readonly radius: number; readonly facing: Point }))[]
  /** Where each objective is, by id. */
  readonly tokens: Readonly<Record<string, Point>>
}

export type FightOptions = {
  /** Which of the seed's games, from 0. None depends on any other. */
  readonly game?: number
  /** One for each side, in place of the matchup's styles. */
  readonly tacticians?: readonly [Tactician, Tactician]
  observe?(moment: Moment): void
}

export type Fought = {
  readonly result: Result
  readonly turns: number
  readonly capped: boolean
  /** By unit id: the enemy stands that it removed or put to flight. */
  readonly dealt: readonly number[]
  readonly battle: Battle
}

type Readied = { readonly opening: Battle; readonly profile: Scene['profile']; readonly ground: Ground | null }

/** Giving the same matchup object to each game saves setting up its battle afresh. */
const readied = new WeakMap<Matchup, Readied>()

export function tacticsOf({ tactics, name }: RuleSet): Tactics {
  return (
    tactics ??
    refuse(say('{game} cannot be simulated, because its sheet leaves out too much of the game.', { game: term(name) }))
  )
}

function ready(rules: RuleSet, matchup: Matchup): Readied {
  const known = readied.get(matchup)
  if (known) return known
  const tactics = tacticsOf(rules)
  const { entrants } = matchup
  const settings = tactics.unattended?.(matchup.settings) ?? matchup.settings
  const opening = beginBattle(rules, entrants, settings, seededDice(''), matchup).battle
  const { plan } = opening
  const made = {
    opening,
    profile: profilerFor(rules, tactics, opening),
    ground: plan ? groundOf(plan, tactics.terrain) : null,
  }
  readied.set(matchup, made)
  return made
}

/** The dice that the rules throw in a game, from its first order on. With them, its moments can be replayed. */
export function diceOfGame(seed: string, game: number): Dice {
  return seededDice(`rules ${game} ${seed}`)
}

/** One battle in play. */
type Practice = {
  scene: Scene
  result: Result | null
  readonly tabletop: Tabletop
  readonly decider: { readonly dice: Dice }
  readonly dealt: number[]
  /** By unit id: the turn in which it last reacted. */
  readonly reacted: number[]
  readonly observe: FightOptions['observe']
}

function report({ tabletop, observe }: Practice, resolved: Resolved, step: Partial<Moment>): void {
  observe?.({
    order: null,
    command: null,
    decision: null,
    ...step,
    ...resolved,
    plan: tabletop.ground.plan,
    positions: tabletop.spots.map(({ standing, x, y, radius, facing }) => (standing ? { x, y, radius, facing } : null)),
    tokens: Object.fromEntries(tabletop.tokens),
  })
}

function accept(game: Practice, battle: Battle): Battle {
  const { rules, tactics, profile, lookout, dice, battle: before } = game.scene
  game.scene = { rules, tactics, battle, profile, lookout, dice }
  return before
}

function doCommand(game: Practice, command: Command, decision: Decision | null): void {
  if (command.kind === 'swap') throw new Error('A simulated battle has no log to swap a stand by')
  const resolved = resolveCommand(game.scene.rules, game.scene.battle, command, game.decider.dice)
  const before = accept(game, resolved.battle)
  tidy(game.tabletop, game.scene, before)
  if (game.observe) report(game, resolved, { command, decision })
}

function doOrder(game: Practice, order: Order, decision: Decision): void {
  const { tabletop, dealt } = game
  const resolved = resolveOrder(game.scene.rules, game.scene.battle, order, game.decider)
  const { battle, events } = resolved
  const before = accept(game, battle)
  const { scene } = game
  const { unit, target } = order
  if (decision.move && order === decision.order) makeMove(tabletop, scene, unit, decision.move, events)
  let decisive = battle.scenario !== before.scenario || !inPlay(unitAt(battle, unit))
  if (target !== undefined) {
    const [ours, theirs] = [spotOf(tabletop, unit), spotOf(tabletop, target)]
    if (order.range === undefined) face(theirs, ours)
    fallBack(tabletop, scene, ours, theirs, events)
    dealt[unit] = (dealt[unit] ?? 0) + standsKept(unitAt(before, target)) - standsKept(unitAt(battle, target))
    dealt[target] = (dealt[target] ?? 0) + standsKept(unitAt(before, unit)) - standsKept(unitAt(battle, unit))
    decisive ||= !inPlay(unitAt(battle, target))
  }
  tidy(tabletop, scene, before)
  if (decisive) game.result = resultOf(scene.rules, battle)
  if (game.observe) report(game, resolved, { order, decision })
}

function hasArrived({ tabletop, scene }: Practice, id: number, { move }: Decision): boolean {
  const spot = spotOf(tabletop, id)
  return !!move && 'place' in move.goal && reachTo(spot, placeFor(tabletop, scene.battle, spot, move.goal.place)) === 0
}

/**
 * Where a move must name its ground, the figures go first. It is then the ground that they started or ended on, or
 * failing that the quickest, so that the order allows as far as they went.
 */
function onItsGround({ tabletop, scene }: Practice, unit: BattleUnit, order: Order, { move }: Decision): Order {
  const { ground, actions } = scene.tactics
  if (!ground || !move || order.action !== actions.move) return order
  const { move: allowance, costs = [] } = scene.profile(unit)
  const spot = spotOf(tabletop, unit.id)
  const start = { x: spot.x, y: spot.y }
  makeMove(tabletop, scene, unit.id, move, [])
  const columns = [...[start, spot].map(({ x, y }) => squareAt(tabletop.ground, x, y).column), 0]
  const fits = (column: number): boolean => apart(start, spot) * (costs[column] ?? 1) <= allowance + 1e-6
  return ground.move(unit, columns.find(fits) ?? costs.indexOf(Math.min(...costs)))
}

function react(game: Practice, id: number): void {
  const order = reactionOn(game.tabletop, game.scene, id, game.reacted)
  if (order) doOrder(game, order, { order })
}

function haveGo(game: Practice, tactician: Tactician, { id }: BattleUnit): void {
  for (let unit = unitAt(game.scene.battle, id); ;) {
    const decision = tactician.decide(game.scene, unit)
    if (decision.command) doCommand(game, decision.command, decision)
    if (!decision.order) return doCommand(game, { kind: 'acted', unit: id, to: true }, decision)
    doOrder(game, onItsGround(game, unit, decision.order, decision), decision)
    if (decision.onArrival && hasArrived(game, id, decision)) doOrder(game, decision.onArrival, decision)
    const { rules, tactics } = game.scene
    if (tactics.reactsWithin && !game.result) react(game, id)
    const { battle } = game.scene
    unit = unitAt(battle, id)
    if (game.result || !inPlay(unit) || (hasActed(rules, battle, unit) && !tactics.begun(unit, battle))) return
  }
}

/** The units that may take the go. */
function due(rules: RuleSet, battle: Battle): BattleUnit[] {
  const units = waiting(rules, battle, battle.turn.side)
  if (!battle.turn.went?.length) return units
  const armies = armiesDue(rules, battle)
  return units.filter(({ army }) => armies.includes(army))
}

function* playTurn(game: Practice, players: readonly [Tactician, Tactician]): Search<void> {
  const { rules } = game.scene
  while (!game.result && !isTurnOver(rules, game.scene.battle)) {
    const { battle } = game.scene
    const { side, drawn } = battle.turn
    const tactician = players[side]
    const units = drawn === null ? due(rules, battle) : null
    if (units?.length === 0) doCommand(game, { kind: 'pass' }, null)
    else haveGo(game, tactician, units ? tactician.pick(game.scene, units) : unitAt(battle, drawn ?? 0))
    yield 1
  }
}

/** Plays one whole battle by the real rules. The same matchup, seed and game always give the same battle. */
export function fight(rules: RuleSet, matchup: Matchup, seed: string, options: FightOptions = {}): Fought {
  return finished(fighting(rules, matchup, seed, options))
}

/** The same battle, with a pause after each go. */
export function* fighting(rules: RuleSet, matchup: Matchup, seed: string, options: FightOptions): Search<Fought> {
  const [ours, theirs] = matchup.styles ?? ['steady', 'steady']
  const { game: number = 0, tacticians: players = [tacticians[ours], tacticians[theirs]], observe } = options
  const tactics = tacticsOf(rules)
  const { opening, profile, ground } = ready(rules, matchup)
  const dice = seededDice(`tactics ${number} ${seed}`)
  const first = dice(2) === 1 ? 0 : 1
  const battle = settleTurn(rules, { ...opening, turn: { ...opening.turn, side: first, first, drawn: null } }, dice)
  const table = ground ?? tableFor(tactics, matchup, seed, number)
  const tabletop = setUp(table, { battle, profile }, dice)
  const lookout = lookoutOn(tabletop, profile, () => game.scene.battle)
  const game: Practice = {
    scene: { rules, tactics, battle, profile, lookout, dice },
    result: null,
    tabletop,
    decider: { dice: diceOfGame(seed, number) },
    dealt: battle.units.map(() => 0),
    reacted: [],
    observe,
  }
  report(game, { battle, events: [] }, {})

  for (;;) {
    yield* playTurn(game, players)
    const { turn, scenario } = game.scene.battle
    const capped = !game.result && scenario.turns === null && turn.number >= turnCap
    if (!game.result && !capped) {
      doCommand(game, { kind: 'end-turn', holders: holdersOn(tabletop, game.scene) }, null)
      game.result = resultOf(rules, game.scene.battle)
    }
    const result = capped ? resultOnTime(rules, game.scene.battle) : game.result
    if (result) return { result, turns: result.turn, capped, dealt: game.dealt, battle: game.scene.battle }
  }
}
