import type { Command, Holders } from '#shared/battle.ts'
import { refuse } from '#shared/refusal.ts'
import type { Battle } from '../game.ts'
import type { Procedure } from '../procedure.ts'
import type { RuleSet } from '../rule-set.ts'
import { arrivals, scoreTurn } from '../scenarios/play.ts'
import { resultFor, resultOf, resultOnTime, stoppedResult } from './result.ts'
import { happened } from './story.ts'
import { goToStep, stepIndex } from './turn.ts'
import { enemyOf } from './unit.ts'

function* beginTurn(rules: RuleSet, battle: Battle): Procedure<Battle> {
  const { number, first } = battle.turn
  yield* happened('turn-ended', { turn: number })
  const next = yield* arrivals({ ...battle, turn: { number: number + 1, step: null, side: first, first, drawn: null } })
  return rules.battle.steps.length ? yield* goToStep(rules, next, 0) : next
}

/** Scores the turn, and begins the next unless that has decided the battle. One already decided may be played on for fun. */
export function* endTurn(rules: RuleSet, battle: Battle, holders?: Holders): Procedure<Battle> {
  const last = rules.battle.steps.length - 1
  const ended = stepIndex(rules, battle) < last ? yield* goToStep(rules, battle, last) : battle
  if (resultOf(rules, ended)) return yield* beginTurn(rules, ended)

  const scored = yield* scoreTurn(ended, holders)
  if (scored !== ended && resultOf(rules, scored)) return scored
  if (scored.turn.number < (scored.scenario.turns ?? Infinity)) return yield* beginTurn(rules, scored)
  yield* happened('time-up', { turn: scored.turn.number })
  return { ...scored, ending: resultOnTime(rules, scored), timeUp: true }
}

export function* endByHand(
  rules: RuleSet,
  battle: Battle,
  command: Extract<Command, { kind: 'end' }>,
): Procedure<Battle> {
  if (resultOf(rules, battle)) refuse('The battle is over already.')
  yield* happened('stopped-play', { turn: battle.turn.number })
  if (command.how === 'stop') return { ...battle, ending: stoppedResult(rules, battle) }
  if (command.how === 'draw') return { ...battle, ending: resultFor(rules, battle, null, 'agreed') }
  const loser = command.side ?? refuse('Say which side concedes.')
  return { ...battle, ending: resultFor(rules, battle, enemyOf(loser), 'conceded') }
}

/** A longer limit takes up again a battle whose turns had run out. */
export function* limitTurns(rules: RuleSet, battle: Battle, turns: number | null): Procedure<Battle> {
  const { number } = battle.turn
  if (turns !== null && turns < number)
    refuse(`This is turn ${number} already, so the limit must be at least ${number}.`)
  yield* happened('limited', { turns })
  const changed = { ...battle, scenario: { ...battle.scenario, turns } }
  const resumed = battle.timeUp && (turns ?? Infinity) > number
  return resumed ? yield* beginTurn(rules, { ...changed, ending: null, timeUp: false }) : changed
}
