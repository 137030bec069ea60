import type { JsonObject } from '#shared/json.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { inPlay } from './unit.ts'

/** What ails a unit that is still on the table, such as "Routed" or "Halted". */
export function conditionOf(rules: RuleSet, battle: Battle, unit: BattleUnit): string[] {
  return inPlay(unit) ? rules.battle.tags(unit, battle).flatMap(({ text, alert }) => (alert ? [text] : [])) : []
}

/** A unit's troops, with whatever the players have typed for them since the battle began. */
export function troopsNow(rules: RuleSet, unit: BattleUnit): JsonObject {
  return rules.battle.troopsNow?.(unit) ?? unit.troops
}
