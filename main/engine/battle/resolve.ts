import type { Order } from '#shared/battle.ts'
import { refuse } from '#shared/refusal.ts'
import type { Dice } from '../dice.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { Event } from '../procedure.ts'
import type { RuleSet } from '../rule-set.ts'
import { type Decider, run } from '../run.ts'
import { prepare, type Prepared } from './order.ts'
import { settleTurn } from './turn.ts'
import { actionsUsed, notingLosses, unitAt } from './unit.ts'

/** The battle after an order or a command, and what happened. */
export type Resolved = { readonly battle: Battle; readonly events: readonly Event[] }

export function prepareAllowed(rules: RuleSet, battle: Battle, order: Order): Prepared {
  const prepared = prepare(rules, battle, order)
  return prepared.forbidden && !order.anyway ? refuse(prepared.forbidden) : prepared
}

/** Puts an action's changed units on the table, charges the unit for it, and moves the go on. */
export function afterAction(
  rules: RuleSet,
  { aim, plan }: Prepared,
  changed: readonly BattleUnit[],
  dice: Dice,
): Battle {
  const { battle, unit } = aim
  const { cost = 1, go = cost ? 'over' : undefined } = plan
  const units = battle.units.slice()
  for (const one of changed) units[one.id] = notingLosses(unitAt(battle, one.id), one)
  if (cost) {
    const turn = battle.turn.number
    units[unit.id] = { ...(units[unit.id] ?? unit), acted: { turn, count: actionsUsed(unit, turn) + cost } }
  }
  const after = { ...battle, units }
  return go === 'kept' ? after : settleTurn(rules, after, dice, go && unit.side)
}

/** Decides an order and nothing more: no sentence, record of the dice, or view. */
export function resolveOrder(rules: RuleSet, battle: Battle, order: Order, decider: Decider): Resolved {
  const prepared = prepareAllowed(rules, battle, order)
  const events: Event[] = []
  const outcome = run(prepared.plan.decide(), decider, events, order.modifiers)
  const changed = run(prepared.plan.apply(outcome), decider, events, order.modifiers)
  return { battle: afterAction(rules, prepared, changed, decider.dice), events }
}
