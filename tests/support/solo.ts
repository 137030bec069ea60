import { seededDice } from '#engine/dice.ts'
import { applyCommand, advance } from '#engine/battle/record.ts'
import { beginBattle } from '#engine/battle/begin.ts'
import { resolveOrder } from '#engine/battle/resolve.ts'
import { resultOf, resultOnTime } from '#engine/battle/result.ts'
import { isTurnOver, waiting } from '#engine/battle/turn.ts'
import { appDice } from '#engine/play.ts'
import { gapBetween, placeFor, reachTo, spotOf } from '#engine/simulation/tabletop.ts'
import { turnCap } from '#engine/simulation/fight.ts'
import { fallBack, holdersOn, makeMove, tidy } from '#engine/simulation/follow.ts'
import { apart } from '#engine/simulation/shapes.ts'
import { groundOf } from '#engine/simulation/ground.ts'
import { lookoutOn } from '#engine/simulation/lookout.ts'
import { reactionOn } from '#engine/simulation/reaction.ts'
import { viewOf } from '#engine/simulation/sight.ts'
import { home } from '#engine/simulation/decision.ts'
import { goalsIn } from '#engine/scenarios/state.ts'
import { setUp } from '#engine/simulation/setup.ts'
import { tableFor } from '#engine/simulation/tables.ts'
import { tacticians } from '#engine/simulation/tactician.ts'
import { mindOf, stepsForgotten } from '#engine/solo/belief.ts'
import { asSeen } from '#engine/solo/heading.ts'
import { instructionOf, objected } from '#engine/solo/instructions.ts'
import { heard, questionOf } from '#engine/solo/questions.ts'
import { carryOut, handOver, told } from '#engine/solo/steps.ts'
import { think } from '#engine/solo/thinking.ts'
import { lineupOf } from '#main/app/setup/lineup.ts'

/**
 * Plays a solo game on a simulated table. The player is the simulator's tactician, who sees everything. The app has
 * side `app`, and learns only what that player taps on its ruler or says against its orders.
 */
export function soloGame(rules, matchup, seed, { app = 1, game = 0, opponent = tacticians.steady, observe } = {}) {
  const player = 1 - app
  const { tactics } = rules
  const dice = seededDice(seed)
  const begun = beginBattle(rules, matchup.entrants, matchup.settings, dice, matchup)
  let { battle } = handOver(rules, begun.battle, app, 'steady')
  const profile = tactics.profiler(battle)
  const ground = battle.plan ? groundOf(battle.plan, tactics.terrain) : tableFor(tactics, matchup, seed, game)
  const field = setUp(ground, { battle, profile }, dice)
  const lookout = lookoutOn(field, profile, () => battle)
  const scene = () => ({ rules, tactics, battle, profile, lookout, dice })
  const entries = []
  const mind = mindOf(seed)
  const reacted = []
  const tally = { goes: 0, questions: 0, reactionQuestions: 0, overrulings: 0, shots: 0, wrongBand: 0 }

  let who = 'host'

  function keep(made) {
    const before = battle
    battle = made.battle
    entries.push({ ...made.entry, by: { who } })
    tidy(field, scene(), before)
  }

  /** Moves the figures, with the events that the very same dice give. */
  function follow({ command, order, move: ordered }, make) {
    const move = ordered && asSeen(scene(), battle.units[order.unit], ordered)
    const throws = `${seed} ${entries.length}`
    const commanded = command ? applyCommand(rules, battle, command, null, dice).battle : battle
    const { battle: after, events } = resolveOrder(rules, commanded, order, { dice: seededDice(throws) })
    const spot = spotOf(field, order.unit)
    const from = { ...spot }
    const then = { ...scene(), battle: after }
    // The player stops a unit when it gets there.
    const toGo = move && 'place' in move.goal ? toPlace(order.unit, move.goal.place, 0) + 0.25 : Infinity
    if (move) makeMove(field, then, order.unit, { ...move, inches: move.inches && Math.min(move.inches, toGo) }, events)
    if (order.target !== undefined) fallBack(field, then, spot, spotOf(field, order.target), events)
    const arrived = move && 'place' in move.goal && toPlace(order.unit, move.goal.place, 0) === 0
    keep(make(seededDice(throws), !arrived && apart(from, spot) < (move?.inches ?? 0) - 1, arrived))
  }

  function toPlace(unit, place, pace) {
    return reachTo(spotOf(field, unit), placeFor(field, battle, spotOf(field, unit), place, pace))
  }

  function ordering(order, throws) {
    return advance(rules, battle, order, [], appDice(throws), throws)
  }

  function playersGo() {
    const halfway = battle.units.find(
      (unit) => unit.side === player && !unit.gone && profile(unit).left && tactics.begun(unit, battle),
    )
    if (!halfway && isTurnOver(rules, battle))
      return keep(applyCommand(rules, battle, { kind: 'end-turn', holders: holdersOn(field, scene()) }, null, dice))
    if (!halfway && !waiting(rules, battle, battle.turn.side).length)
      return keep(applyCommand(rules, battle, { kind: 'pass' }, null, dice))
    const unit = halfway ?? battle.units[battle.turn.drawn] ?? opponent.pick(scene(), waiting(rules, battle, player))
    const { command, order, move, onArrival } = opponent.decide(scene(), unit)
    if (command) keep(applyCommand(rules, battle, command, null, dice))
    if (!order) return keep(applyCommand(rules, battle, { kind: 'acted', unit: unit.id, to: true }, null, dice))
    follow({ order, move }, (throws) => ordering(order, throws))
    if (onArrival && toPlace(unit.id, move.goal.place, 0) === 0) keep(ordering(onArrival, dice))
  }

  /** The player keeps to the app's own rule for reactions. */
  function playerReacts(id) {
    if (!tactics.reactsWithin || battle.turn.side === player || resultOf(rules, battle)) return
    const order = reactionOn(field, scene(), id, reacted)
    if (order) follow({ order }, (throws) => ordering(order, throws))
  }

  function reply(unit, { about, candidates, marks, none }) {
    const own = spotOf(field, unit.id)
    const reacting = unit.side === player
    const sees = (id) => (reacting ? lookout.view(battle.units[id], unit.id) : lookout.view(unit, id))
    const measured = candidates
      .filter(({ id }) => about !== 'enemy' || !none || sees(Number(id)))
      .map(({ id }) => ({
        id,
        inches: about === 'place' ? toPlace(unit.id, id, 0) : gapBetween(own, spotOf(field, Number(id))),
      }))
    const [nearest] = measured.toSorted((a, b) => a.inches - b.inches)
    if (!nearest || (about === 'lift' && nearest.inches > 0)) return { candidate: null }
    if (reacting && nearest.inches > marks.at(-1).most) return { candidate: null }
    const mark = marks.find(({ most }) => nearest.inches <= most) ?? marks.at(-1)
    return { candidate: nearest.id, gap: mark && { least: mark.least, most: mark.most } }
  }

  function objectionTo(table, thought) {
    const {
      unit,
      decision: { order, move },
    } = thought
    const offered = instructionOf(table, thought).objections.map(({ id }) => id)
    const enemy = order?.target ?? move?.goal.enemy
    if (offered.includes('hidden') && !lookout.view(unit, enemy)) return 'hidden'
    if (offered.includes('remeasure') && isShortOfDeed(unit, order)) return 'remeasure'
    if (!offered.includes('barred')) return null
    const inches = gapBetween(spotOf(field, unit.id), spotOf(field, enemy))
    const run = move && lookout.run(unit, { enemy, inches })
    const reaches = move ? run && (!tactics.chargeAt || run.inches <= profile(unit).move) : inches === 0
    if (!reaches) return 'barred'
    return offered.includes('uphill') && run === undefined && lookout.run(unit, { enemy, inches })?.uphill
      ? 'uphill'
      : null
  }

  /** The player does not let a unit pick up, bring home or leave from afar. */
  function isShortOfDeed(unit, order) {
    const exit = () => order.options?.exit ?? goalsIn(battle, 'exit').find(({ side }) => side === app).id
    const place = { 'pick-up': () => order.options.cookie, 'bring-home': () => home, escape: exit }[order?.action]?.()
    return place !== undefined && toPlace(unit.id, place, 0) > 0
  }

  /** The player corrects the cover that an instruction shows for its target. Gives whether it was wrong. */
  function correctsCover(table, thought) {
    const { cover: shown } = instructionOf(table, thought)
    if (!shown) return false
    const { cover } = viewOf(field, spotOf(field, thought.unit.id), spotOf(field, shown.unit))
    const corrected = applyCommand(rules, battle, tactics.setCover(shown.unit, cover, battle), null, dice)
    const [was, now] = [battle, corrected.battle].map((one) => tactics.coverOf(one.units[shown.unit], one))
    who = 'host'
    if (was !== now) keep(corrected)
    who = 'app'
    return was !== now
  }

  function appsGo(table, thought) {
    const { unit, need, decision } = thought
    observe?.({ ...scene(), thought, field })
    if (need) {
      tally[need.about === 'reaction' ? 'reactionQuestions' : 'questions']++
      return keep(told(table, ...heard(table, thought, reply(unit, questionOf(table, thought)))))
    }
    const objection = objectionTo(table, thought)
    if (objection) {
      tally.overrulings++
      return keep(told(table, { kind: 'overruled', unit: unit.id, objection }, objected(unit, objection)))
    }
    if (correctsCover(table, thought)) return
    const { order } = decision
    if (!tactics.begun(unit, battle) && unit.side === battle.turn.side) tally.goes++
    if (!order) return keep(carryOut(table, thought, false, dice))
    if (order.range !== undefined) {
      const band = (inches) => profile(unit).bands.findIndex((end) => inches <= end)
      tally.shots++
      tally.wrongBand += band(order.range) !== band(gapBetween(spotOf(field, unit.id), spotOf(field, order.target)))
    }
    follow(decision, (throws, short, arrived) =>
      carryOut(table, thought, decision.onArrival ? !arrived : short, throws),
    )
    who = 'host'
    playerReacts(unit.id)
  }

  while (!resultOf(rules, battle) && battle.turn.number <= turnCap) {
    if (entries.length > 20_000) throw new Error('The game is going round in circles')
    const table = { rules, tactics, battle, profile }
    const thought = think(table, mind, () => entries.slice(stepsForgotten(entries.length)))
    who = thought ? 'app' : 'host'
    if (thought) appsGo(table, thought)
    else playersGo()
  }
  return { ...tally, entries, battle, result: resultOf(rules, battle) ?? resultOnTime(rules, battle) }
}

/** Two armies of a period, freshly rolled from the seed, as they meet in a scenario. */
export async function rolledMatchup(main, period, scenario, seed) {
  const ids = await main.roll(period, { count: 2, seed })
  const entrants = ids.map((army, side) => ({ army, side, player: '' }))
  const { rules, ...lineup } = lineupOf(main.context.store, { entrants, scenario })
  return { rules, matchup: { entrants: lineup.entrants, settings: lineup.settings, scenario } }
}
