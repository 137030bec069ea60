import type { Field } from '#shared/field.ts'
import { type Json, type JsonObject, sameJson } from '#shared/json.ts'
import { refuse } from '#shared/refusal.ts'
import type { Note, Origin } from '#shared/schemas.ts'
import type { RulingView } from '#shared/views/rules.ts'
import { findField, withValue } from './fields.ts'
import type { Reason } from './procedure.ts'
import type { RuleSet } from './rule-set.ts'
import type { Ruling } from './ruling.ts'

/** Stored settings hold only what the player changed, so a new setting starts at its default. */
export function settingsOf(rules: RuleSet, changed: JsonObject = {}): JsonObject {
  return { ...rules.defaults, ...changed }
}

export function changedSettings(rules: RuleSet, settings: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(settings).filter(([id, value]) => !sameJson(value, rules.defaults[id])))
}

export function settingField(rules: RuleSet, settings: JsonObject, id: string, value: Json): Field {
  const fields = rules.rulings.flatMap((ruling) => ruling.fields?.(settings) ?? [])
  return withValue(findField(fields, id), value)
}

/** Puts one ruling's settings back to their defaults, or all of them. */
export function resetSettings(rules: RuleSet, settings: JsonObject, rulingId?: string): JsonObject {
  if (rulingId === undefined) return rules.defaults
  const ruling = rules.rulings.find(({ id }) => id === rulingId) ?? refuse('There is no such house rule.')
  const defaults = ruling.fields?.(rules.defaults) ?? []
  return { ...settings, ...Object.fromEntries(defaults.map(({ id, value }) => [id, value])) }
}

function originOf(rules: RuleSet, ruling: Ruling, settings: JsonObject): Origin {
  const changed = ruling.fields?.(settings).some(({ id, value }) => !sameJson(value, rules.defaults[id]))
  return changed ? 'own' : ruling.origin
}

export function rulingView(rules: RuleSet, ruling: Ruling, settings: JsonObject, period: string): RulingView {
  return {
    id: ruling.id,
    topic: ruling.topic,
    origin: originOf(rules, ruling, settings),
    text: typeof ruling.text === 'string' ? ruling.text : ruling.text(settings, period),
    fields: ruling.fields?.(settings) ?? [],
  }
}

export function rulingsFor(rules: RuleSet, period: string): Ruling[] {
  return rules.rulings.filter((ruling) => ruling.periods?.includes(period) ?? true)
}

export function noteFor(rules: RuleSet, { text, rule }: Reason, settings: JsonObject): Note {
  if (rule === undefined) return { text, origin: 'printed' }
  const ruling = rules.rulings.find(({ id }) => id === rule)
  if (!ruling) throw new Error(`${rules.name} cites a ruling that it does not have: ${rule}`)
  return { text, origin: originOf(rules, ruling, settings) }
}

/** For a game's own charts, facts and lessons: `house`, or `own` once any of these settings has been changed. */
export function houseOrOwn<S extends JsonObject>(settings: S, defaults: S, ...ids: (keyof S)[]): Origin {
  return ids.every((id) => sameJson(settings[id], defaults[id])) ? 'house' : 'own'
}
