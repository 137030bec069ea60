import { at, span } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { TurnView } from '#shared/views/battle.ts'
import { counted, listed } from '#shared/words.ts'
import { type Dice, drawOne } from '../dice.ts'
import { type Procedure, say } from '../procedure.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { actionsUsed, enemyOf, inPlay, withUnits } from './unit.ts'
import { sideName } from './strength.ts'

export function hasActed(rules: RuleSet, battle: Battle, unit: BattleUnit): boolean {
  return actionsUsed(unit, battle.turn.number) >= rules.battle.actionsEach
}

function waiting(rules: RuleSet, battle: Battle, side?: Side): BattleUnit[] {
  return battle.units.filter(
    (unit) => (side ?? unit.side) === unit.side && inPlay(unit) && !hasActed(rules, battle, unit),
  )
}

/** Moves the turn on after any change. `actor` is the side of a unit that has just used an action. */
export function settleTurn(rules: RuleSet, battle: Battle, dice: Dice, actor?: Side): Battle {
  const order = rules.battle.order(battle.settings)
  const { turn } = battle
  if (order === 'draw') {
    const units = waiting(rules, battle)
    const drawn = units.find((unit) => unit.id === turn.drawn) ?? (units.length ? drawOne(units, dice) : null)
    return { ...battle, turn: { ...turn, drawn: drawn?.id ?? null, side: drawn?.side ?? turn.side } }
  }
  const due = order === 'alternate' && actor !== undefined ? enemyOf(actor) : turn.side
  const spent = order !== 'together' && !waiting(rules, battle, due).length && waiting(rules, battle).length > 0
  return { ...battle, turn: { ...turn, drawn: null, side: spent ? enemyOf(due) : due } }
}

export function* passTurn(rules: RuleSet, battle: Battle): Procedure<Battle> {
  const { turn } = battle
  const drawn = turn.drawn === null ? undefined : battle.units[turn.drawn]
  if (drawn) {
    yield* say(`${drawn.name} (${drawn.code}) is done for this turn.`)
    return withUnits(battle, [{ ...drawn, acted: { turn: turn.number, count: rules.battle.actionsEach } }])
  }
  const side = enemyOf(turn.side)
  const opening = turn.number === 1 && battle.units.every((unit) => actionsUsed(unit, 1) === 0)
  yield* say(`Over to ${sideName(battle, side)}.`)
  // Passing before anyone has acted is how the players record their own roll for who starts.
  const first = opening ? side : turn.first
  return { ...battle, turn: { ...turn, side, first } }
}

/** Goes to a step of the guided turn, by way of every step between. */
export function* goToStep(rules: RuleSet, battle: Battle, to: number): Procedure<Battle> {
  let now = battle
  for (const step of span(Math.min(battle.turn.step + 1, to), to)) {
    now = { ...now, turn: { ...now.turn, step } }
    if (rules.battle.enterStep) now = withUnits(now, yield* rules.battle.enterStep(now))
  }
  return now
}

export function* endTurn(rules: RuleSet, battle: Battle): Procedure<Battle> {
  const last = rules.battle.steps.length - 1
  const ended = battle.turn.step < last ? yield* goToStep(rules, battle, last) : battle
  const { number, first } = ended.turn
  yield* say(`Turn ${number} is over. Turn ${number + 1} begins.`)
  return yield* goToStep(rules, { ...ended, turn: { number: number + 1, step: 0, side: first, first, drawn: null } }, 0)
}

export function turnView(rules: RuleSet, battle: Battle): TurnView {
  const { number, step, side, drawn } = battle.turn
  const { steps } = rules.battle
  const base = { number, step, steps, drawn, side: null, pass: null, allActed: false }
  const order = rules.battle.order(battle.settings)
  if (order === 'together')
    return { ...base, headline: steps[step]?.title ?? 'Both sides act', detail: steps[step]?.phase ?? '' }
  if (!waiting(rules, battle).length)
    return { ...base, headline: 'Everyone has acted', detail: 'End the turn', allActed: true }

  if (drawn !== null) {
    const unit = at(battle.units, drawn)
    const { player, name } = at(battle.armies, unit.army)
    return {
      ...base,
      side,
      headline: `${unit.code} ${unit.name}`,
      detail: `${player || name} to play`,
      pass: 'Next unit',
    }
  }
  const players = battle.armies.filter((army) => army.side === side && army.player).map((army) => army.player)
  const left = counted(waiting(rules, battle, side).length, rules.terms.unit)
  return {
    ...base,
    side,
    headline: `${listed([...new Set(players)]) || sideName(battle, side)} to play`,
    detail: order === 'alternate' ? `Pick one ${rules.terms.unit[0]}: ${left} yet to act` : `${left} yet to act`,
    pass: waiting(rules, battle, enemyOf(side)).length ? 'Pass' : null,
  }
}
