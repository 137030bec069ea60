import type { Change, Entry } from '#shared/battle.ts'
import { type JsonObject, sameJson } from '#shared/json.ts'
import { at } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { Play } from '../play.ts'
import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { noteFor } from '../rulings.ts'
import { outcomeText, sideViews, standsOnTable, unitsOf } from './strength.ts'

function changedFields(unit: number | null, before: JsonObject, after: JsonObject): Change[] {
  if (before === after) return []
  return Object.entries(after)
    .filter(([field, value]) => field !== 'units' && !sameJson(before[field], value))
    .map(([field, value]) => ({ unit, field, before: before[field] ?? null, after: value }))
}

function changesBetween(before: Battle, after: Battle): Change[] {
  const ofUnits = after.units.flatMap((unit) => changedFields(unit.id, at(before.units, unit.id), unit))
  return [...changedFields(null, before, after), ...ofUnits]
}

/** Undo is `before` and redo is `after`. Neither runs a rule, so a corrected rule never alters a saved battle. */
export function applyChanges(battle: Battle, changes: readonly Change[], direction: 'before' | 'after'): Battle {
  const units = [...battle.units]
  let head = battle
  for (const change of changes) {
    const patch = { [change.field]: change[direction] }
    if (change.unit === null) head = { ...head, ...patch }
    else units[change.unit] = { ...at(units, change.unit), ...patch }
  }
  return { ...head, units }
}

/** A finished step: the battle afterwards, and what the log keeps of it. */
export type Commit = { readonly battle: Battle; readonly entry: Entry }

type Told = Pick<Play<unknown>, 'story' | 'reasons' | 'answers'>

export function commitOf(
  rules: RuleSet,
  before: Battle,
  after: Battle,
  told: Told,
  { between = [], losses = [] }: Partial<Pick<Entry, 'between' | 'losses'>> = {},
): Commit {
  const outcome = outcomeText(sideViews(rules, after))
  const decided = outcome && outcome !== outcomeText(sideViews(rules, before)) ? [outcome] : []
  const strength = (side: Side): number => standsOnTable(unitsOf(after, side))
  const entry: Entry = {
    turn: before.turn.number,
    story: [...told.story, ...decided],
    working: told.reasons.map((reason) => noteFor(rules, reason, after.settings)),
    rolls: told.answers,
    changes: changesBetween(before, after),
    between,
    losses,
    strength: [strength(0), strength(1)],
  }
  return { battle: after, entry }
}
