import type { Order } from '#shared/battle.ts'
import type { Answer } from '#shared/dice.ts'
import type { Field } from '#shared/field.ts'
import type { Json } from '#shared/json.ts'
import { refuse } from '#shared/refusal.ts'
import { signed } from '#shared/words.ts'
import type { Dice } from '../dice.ts'
import { withValue } from '../fields.ts'
import { type Answerer, play } from '../play.ts'
import { explain, type Procedure, say } from '../procedure.ts'
import type { Roll } from '../roll.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import type { Action, Aim, Chosen, Plan } from './action.ts'
import { type Commit, commitOf } from './changes.ts'
import { actionsUsed, called, unitAt, inPlay, withUnits } from './unit.ts'
import { swappableLosses } from './swap.ts'
import { settleTurn } from './turn.ts'

export type Prepared = {
  readonly action: Action
  readonly aim: Aim
  readonly options: readonly Field[]
  readonly plan: Plan
  readonly forbidden: string | null
}

export function findAction(rules: RuleSet, battle: Battle, unit: BattleUnit, id: string): Action {
  const action =
    rules.battle.actions.find((candidate) => candidate.id === id) ?? refuse(`${rules.name} has no such action.`)
  if (!inPlay(unit)) refuse(`${called(unit)} is out of the battle.`)
  return action.offer(unit, battle) ? action : refuse(`“${action.label}” is not something that ${called(unit)} can do.`)
}

/** Turns an order into its game's plan. */
export function prepare(rules: RuleSet, battle: Battle, order: Order): Prepared {
  const unit = unitAt(battle, order.unit)
  const action = findAction(rules, battle, unit, order.action)
  const target = action.aimed ? unitAt(battle, order.target ?? refuse('Pick a target first.')) : unit
  if (action.aimed && target.side === unit.side) refuse('Pick a target on the other side.')
  if (!inPlay(target)) refuse(`${called(target)} is out of the battle.`)
  const range = action.bands ? (order.range ?? refuse('Say how far away the target is.')) : 0

  const aim = { battle, unit, target, range }
  const options = (action.options?.(aim) ?? []).map((field) => {
    const value = order.options?.[field.id]
    return value === undefined ? field : withValue(field, value)
  })
  const plan = action.plan({ ...aim, chosen: chosenFrom(options) })
  return { action, aim, options, plan, forbidden: plan.forbidden ?? spentText(rules, battle, unit, plan.cost ?? 1) }
}

function spentText(rules: RuleSet, battle: Battle, unit: BattleUnit, cost: number): string | null {
  if (cost === 0 || rules.battle.order(battle.settings) === 'together') return null
  const spent = actionsUsed(unit, battle.turn.number) + cost > rules.battle.actionsEach
  return spent ? `This ${rules.terms.unit[0]} has no action left this turn.` : null
}

function chosenFrom(options: readonly Field[]): Chosen {
  const value = (id: string): Json | undefined => options.find((field) => field.id === id)?.value
  return {
    toggle: (id) => value(id) === true,
    number: (id) => Number(value(id) ?? 0),
    text: (id) => String(value(id) ?? ''),
    list: (id) => (value(id) ?? []) as readonly string[],
    choice: <V extends string>(id: string, fallback: V) => (value(id) ?? fallback) as V,
  }
}

function* carryOut({ plan, forbidden }: Prepared): Procedure<readonly BattleUnit[]> {
  for (const { text, rule } of plan.working) yield* explain(text, rule)
  const changed = yield* plan.apply(yield* plan.decide())
  if (forbidden) yield* say(`The game-master allowed this, although the rules say no: ${forbidden}`)
  return changed
}

export type Progress =
  | { readonly open: Roll; readonly answers: readonly Answer[]; readonly story: readonly string[] }
  | ({ readonly open: null } & Commit)

/** Takes an action as far as its answers go. Once they are all in, it is one step of the log. */
export function advance(
  rules: RuleSet,
  battle: Battle,
  order: Order,
  answers: readonly Answer[],
  answerer: Answerer | undefined,
  dice: Dice,
): Progress {
  const prepared = prepare(rules, battle, order)
  if (prepared.forbidden && !order.anyway) refuse(prepared.forbidden)
  const played = play(carryOut(prepared), answers, answerer)
  if (played.open) return { open: played.open, answers: played.answers, story: played.story }

  const { unit, target } = prepared.aim
  const cost = prepared.plan.cost ?? 1
  const changed = withUnits(battle, played.value)
  const acted = { turn: battle.turn.number, count: actionsUsed(unit, battle.turn.number) + cost }
  const after = cost ? withUnits(changed, [{ ...unitAt(changed, unit.id), acted }]) : changed

  const meddling = played.answers.flatMap((answer) => meddlingText(answer) ?? [])
  const told = { ...played, story: [...played.story, ...meddling] }
  const { go = cost ? 'over' : undefined } = prepared.plan
  const settled = go === 'kept' ? after : settleTurn(rules, after, dice, go && unit.side)
  const between = [...new Set([unit.id, target.id])]
  const losses = swappableLosses(rules, battle, settled, between)
  return { open: null, ...commitOf(rules, battle, settled, told, { between, losses }) }
}

function meddlingText({ by, asked, label, text, modifier }: Answer): string | null {
  if (by === 'pick') return asked === 'choice' ? null : `Overridden by hand: ${label} was set to “${text}”.`
  return modifier ? `${label} had a free modifier of ${signed(modifier)}.` : null
}
