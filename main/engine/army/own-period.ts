import type { Army } from '#shared/army.ts'
import type { JsonObject } from '#shared/json.ts'
import type { PeriodData } from '#shared/period.ts'
import type { ArmyView } from '#shared/views/army.ts'
import type { Game } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { armyTable } from './table.ts'

/** For a game whose players can make periods. A unit of one keeps a copy of its kind, and plays by that. */
export type OwnPeriods<G extends Game> = {
  /** Those that this copy of the rules knows. */
  readonly data: readonly PeriodData[]
  /** How a unit's kind has changed since the unit was made. */
  changes(troops: G['troops'], period: string, settings: G['settings']): string[]
  follow(troops: G['troops'], period: string, settings: G['settings']): G['troops']
  /** A file's unit with whatever it leaves to its period, ready for the schema. */
  completed(given: unknown, period: string): unknown
  /** A unit without what its period says for it. */
  filed(troops: G['troops'], period: string): JsonObject
}

/** Undefined for a built-in period. */
export function ownPeriodOf({ ownPeriods }: RuleSet, period: string): PeriodData | undefined {
  return ownPeriods?.data.find(({ id }) => id === period)
}

export function followedUnits({ ownPeriods }: RuleSet, { period, units }: Army, settings: JsonObject): Army['units'] {
  return units.map((unit) => ({ ...unit, troops: ownPeriods?.follow(unit.troops, period, settings) ?? unit.troops }))
}

export function periodChanges(
  rules: RuleSet,
  { period, units }: Army,
  settings: JsonObject,
): ArmyView['periodChanges'] {
  const { ownPeriods } = rules
  if (!ownPeriods || !ownPeriodOf(rules, period)) return { lines: [], canFollow: false }
  const { unfinished } = armyTable(rules, period)
  if (unfinished) return { lines: [`${unfinished} This army plays as it is.`], canFollow: false }
  const changes = (troops: JsonObject): string[] => ownPeriods.changes(troops, period, settings)
  return {
    lines: [...new Set(units.flatMap(({ troops }) => changes(troops)))],
    canFollow: units.some(
      ({ troops }) => changes(ownPeriods.follow(troops, period, settings)).length < changes(troops).length,
    ),
  }
}
