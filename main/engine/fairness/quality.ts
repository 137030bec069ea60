import type { JsonObject } from '#shared/json.ts'
import type { RuleSet } from '../rule-set.ts'

/** 0 for the worst quality, and one more for each above it. */
export function gradeOf({ units: { ladder } }: RuleSet, troops: JsonObject): number {
  return ladder ? ladder.steps.findIndex((quality) => quality === troops[ladder.field]) : 0
}

/** The same troops a grade better or worse, or null if there is no such quality. */
export function regraded(rules: RuleSet, troops: JsonObject, by: 1 | -1): JsonObject | null {
  const { ladder } = rules.units
  const quality = ladder?.steps[gradeOf(rules, troops) + by]
  return ladder && quality !== undefined ? { ...troops, [ladder.field]: quality } : null
}
