import type { Change } from '#shared/battle.ts'
import { type JsonObject, sameJson } from '#shared/json.ts'
import { at } from '#shared/lists.ts'
import type { Battle, BattleUnit } from '../game.ts'

/** In place of a field's name, for a unit that joins the battle: it is null before, and the whole unit after. */
export const wholeUnit = '*'

export type Direction = 'before' | 'after'

function changedFields(unit: number | null, before: JsonObject, after: JsonObject): Change[] {
  if (before === after) return []
  return Object.entries(after)
    .filter(([field, value]) => field !== 'units' && !sameJson(before[field], value))
    .map(([field, value]) => ({ unit, field, before: before[field] ?? null, after: value }))
}

export function changesBetween(before: Battle, after: Battle): Change[] {
  const ofUnits = after.units.flatMap((unit) => {
    const was = before.units[unit.id]
    return was ? changedFields(unit.id, was, unit) : { unit: unit.id, field: wholeUnit, before: null, after: unit }
  })
  return [...changedFields(null, before, after), ...ofUnits]
}

/** Makes one change in place in `units`, and gives the battle round them. */
export function applyChange(battle: Battle, units: BattleUnit[], change: Change, direction: Direction): Battle {
  const patch = { [change.field]: change[direction] }
  if (change.unit === null) return { ...battle, ...patch }
  if (change.field !== wholeUnit) units[change.unit] = { ...at(units, change.unit), ...patch }
  else if (direction === 'after') units[change.unit] = change.after as BattleUnit
  else units.length = Math.min(units.length, change.unit)
  return battle
}

/** Undo is `before` and redo is `after`. Neither runs a rule, so a corrected rule never alters a saved battle. */
export function applyChanges(battle: Battle, changes: readonly Change[], direction: Direction): Battle {
  const units = [...battle.units]
  const ordered = direction === 'before' ? changes.toReversed() : changes
  return { ...ordered.reduce((now, change) => applyChange(now, units, change, direction), battle), units }
}
