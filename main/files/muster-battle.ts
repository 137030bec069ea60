import * as z from 'zod'
import type { WholeBattle } from '#db/battles.ts'
import { applyChanges } from '#engine/battle/changes.ts'
import { tableView } from '#engine/battle/view.ts'
import type { Battle, BattleUnit } from '#engine/game.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import { settingField, settingsOf } from '#engine/rulings.ts'
import { rulesNamed } from '#rules/index.ts'
import { battleSchema, type Entry, entrySchema, pendingSchema } from '#shared/battle.ts'
import { type JsonObject, sameJson } from '#shared/json.ts'
import { at } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { checkedAs, placeOf, within } from './checked-json.ts'

const wholeSchema = z.object({
  battle: battleSchema,
  cursor: z.int().nonnegative(),
  pending: pendingSchema.nullable(),
  entries: z.array(entrySchema).min(1),
})

export function checkedSettings(rules: RuleSet, given: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(given).map(([id, value]) => [id, settingField(rules, rules.defaults, id, value).value]),
  )
}

function checkUnit(rules: RuleSet, battle: Battle, unit: BattleUnit, index: number): void {
  within(placeOf('unit', index, unit), () => {
    checkedAs(battleSchema.shape.units.element, unit)
    const troops = checkedAs(rules.units.schema, unit.troops)
    checkedAs(rules.battle.stateSchema, unit.state)
    const army = battle.armies[unit.army]
    const belongs = unit.id === index && army?.side === unit.side && army.period === unit.period
    if (!belongs || rules.units.look(troops, unit.period).stands.length !== unit.stands.length)
      refuse('it does not match its army.')
  })
}

function checkHead(rules: RuleSet, battle: Battle): void {
  checkedAs(battleSchema, { ...battle, units: [] })
  checkedSettings(rules, battle.settings)
  const known =
    battle.rules === rules.id && battle.armies.every((army) => rules.periods.some(({ id }) => id === army.period))
  if (!known || (battle.turn.drawn ?? 0) >= battle.units.length) refuse('its armies or its turn do not fit its game.')
}

/** Walks the log one way, to prove that undo or redo could never make the battle unreadable. */
function checkHistory(rules: RuleSet, start: Battle, entries: readonly Entry[], to: 'before' | 'after'): void {
  let battle = start
  for (const { changes, between } of entries) {
    const holders = changes.map(({ unit }): JsonObject | undefined => (unit === null ? battle : battle.units[unit]))
    const from = to === 'before' ? 'after' : 'before'
    const follows = changes.every(
      (change, index) => change.field !== 'units' && sameJson(holders[index]?.[change.field], change[from]),
    )
    if (!follows || between.some((unit) => unit >= battle.units.length)) refuse('its log does not match its units.')
    battle = applyChanges(battle, changes, to)
    for (const unit of new Set(changes.map((change) => change.unit))) {
      if (unit === null) checkHead(rules, battle)
      else checkUnit(rules, battle, at(battle.units, unit), unit)
    }
  }
}

export function readBattle(value: unknown): WholeBattle {
  const whole = checkedAs(wholeSchema, value)
  const { battle, cursor, entries } = whole
  const rules = rulesNamed(battle.rules)
  checkHead(rules, battle)
  battle.units.forEach((unit, index) => checkUnit(rules, battle, unit, index))
  if (cursor >= entries.length) refuse('its log is incomplete.')
  checkHistory(rules, battle, entries.slice(0, cursor + 1).toReversed(), 'before')
  checkHistory(rules, battle, entries.slice(cursor + 1), 'after')
  try {
    tableView(rules, { ...battle, settings: settingsOf(rules, battle.settings) }, at(entries, cursor))
  } catch {
    refuse('its units refer to others that it does not have.')
  }
  return whole
}
