import { at } from '#shared/lists.ts'
import type { TablePlan } from '#shared/plan.ts'
import type { Side } from '#shared/schemas.ts'
import type { GamePage, PlanSide, PlanView } from '#shared/views/plan.ts'
import { listed } from '#shared/words.ts'
import { periodName } from '../army/check.ts'
import { sideName } from '../battle/strength.ts'
import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { measureOf, rulingView } from '../rulings.ts'
import { gamePage } from './page.ts'
import { plainSides, planView } from './view.ts'

/** A side that has no army yet takes a plain name, in a colour that the other side does not have. */
function sideOf(battle: Battle, side: Side): PlanSide {
  const army = battle.armies.find((one) => one.side === side)
  if (army) return { name: sideName(battle, side), colour: army.colour }
  return plainSides.find(({ colour }) => colour !== battle.armies[0]?.colour) ?? plainSides[side]
}

export function tableOf(rules: RuleSet, battle: Battle, plan: TablePlan): PlanView {
  return planView(plan, [sideOf(battle, 0), sideOf(battle, 1)], [rules])
}

export function pageOf(rules: RuleSet, battle: Battle, plan: TablePlan): GamePage {
  const periods = new Set(battle.armies.map(({ period }) => periodName(rules, period)))
  const page = gamePage(tableOf(rules, battle, plan), {
    turns: battle.scenario.turns,
    measure: measureOf(battle.settings),
    subtitle: listed([...periods]),
  })
  // A game whose charts are not in inches has a ruling that says how they go onto the table.
  const scale = rules.rulings
    .filter(({ id }) => id === 'scale')
    .map((ruling) => rulingView(rules, ruling, battle.settings, at(battle.armies, 0).period))
  return { ...page, rules: [...page.rules, ...scale.map(({ text }) => ({ title: 'Scale', text }))] }
}
