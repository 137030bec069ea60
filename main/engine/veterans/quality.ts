import type { JsonObject } from '#shared/json.ts'
import { findField, valueText, withValue } from '../fields.ts'
import type { RuleSet } from '../rule-set.ts'

/** An army's game, as far as changing a unit's quality needs it. */
export type Drill = { readonly rules: RuleSet; readonly period: string; readonly settings: JsonObject }

type Step = string | number

/** Its place on the game's ladder, or -1 if it is not on it. */
export function rankOf({ rules }: Drill, step: unknown): number {
  return rules.units.ladder?.steps.findIndex((one) => one === step) ?? -1
}

/** The troops one step up or down, made as the army screen would. Null if there is no such step. */
export function stepped(
  drill: Drill,
  troops: JsonObject,
  by: number,
): { troops: JsonObject; change: { from: Step; to: Step } } | null {
  const { rules, period, settings } = drill
  const { ladder, fields, tidy, schema } = rules.units
  const field = fields(troops, period).find(({ id }) => id === ladder?.field)
  const rank = rankOf(drill, field?.value)
  const [from, to] = [ladder?.steps[rank], ladder?.steps[rank + by]]
  if (!field || from === undefined || to === undefined) return null
  const changed = { ...troops, [field.id]: withValue(field, to).value }
  return { troops: schema.parse(tidy(changed, field.id, period, settings)), change: { from, to } }
}

/** "Veteran", or "MMG 3". Without `step`, the troops' own. */
export function qualityText(drill: Drill, troops: JsonObject, step?: Step): string {
  const { ladder, fields } = drill.rules.units
  if (!ladder) return ''
  const own = findField(fields(troops, drill.period), ladder.field)
  const field = rankOf(drill, step) < 0 ? own : withValue(own, step ?? null)
  return field.kind === 'number' ? `${field.label} ${field.value}` : valueText(field)
}
