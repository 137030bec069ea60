import type { RuleSet } from '#engine/rule-set.ts'
import { refuse } from '#shared/refusal.ts'
import type { Period } from '#shared/views/rules.ts'
import { listed } from '#shared/words.ts'
import { civilWar } from './civil-war/index.ts'
import { miceMatrix } from './mice-matrix/index.ts'
import { milkAndCookies } from './milk-and-cookies/index.ts'

export const ruleSets: readonly RuleSet[] = [milkAndCookies, miceMatrix, civilWar]

export const periods: readonly Period[] = ruleSets.flatMap((rules) => rules.periods)

export function rulesNamed(id: string): RuleSet {
  const known = ruleSets.map((rules) => rules.id)
  return (
    ruleSets.find((rules) => rules.id === id) ??
    refuse(`There is no game called “${id}”. Choose ${listed(known, 'or')}.`)
  )
}

/** A period's id is unique among all games, so it names its game too. */
export function periodNamed(id: string): { readonly rules: RuleSet; readonly period: Period } {
  for (const rules of ruleSets) {
    const period = rules.periods.find((candidate) => candidate.id === id)
    if (period) return { rules, period }
  }
  const known = periods.map((period) => period.id)
  return refuse(`There is no period called “${id}”. Choose ${listed(known, 'or')}.`)
}
