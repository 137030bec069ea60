import * as z from 'zod'
import { battleHeadSchema, battleUnitSchema } from '#shared/battle.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { settingsOf } from '../rulings.ts'

// A saved battle, or one that undo has pieced together, is read through its game's schemas, and what they give is what
// is played with. So a new field of a unit, a state or the settings needs only a default.

/** Parses a value, or throws in whatever way suits the caller. */
export type Parse = <T>(schema: z.ZodType<T>, value: unknown) => T

export function checkedUnit(rules: RuleSet, given: unknown, parse: Parse): BattleUnit {
  const unit = parse(battleUnitSchema, given)
  return { ...unit, troops: parse(rules.units.schema, unit.troops), state: parse(rules.battle.stateSchema, unit.state) }
}

/** All of a battle but its units, which are passed through. */
export function checkedHead(rules: RuleSet, given: Battle, parse: Parse): Battle {
  const head = parse(battleHeadSchema, given)
  const steps = rules.battle.steps.map(({ id }) => id)
  parse(z.object({ step: steps.length ? z.enum(steps) : z.null() }), head.turn)
  return { ...head, settings: settingsOf(rules, head.settings), units: given.units }
}
