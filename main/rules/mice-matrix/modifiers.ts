import type { ActionOption } from '#engine/battle/options.ts'
import { numberField } from '#engine/fields.ts'
import type { Reason } from '#engine/procedure.ts'
import { limits } from '#shared/limits.ts'
import { sum } from '#shared/lists.ts'
import { signed } from '#shared/words.ts'
import type { Mice } from './game.ts'

export type Modifier = { readonly label: string; readonly value: number; readonly rule?: string }

/** Those that apply and make a difference. */
export function applying(modifiers: readonly (Modifier | false)[]): Modifier[] {
  return modifiers.filter((modifier) => modifier !== false).filter(({ value }) => value !== 0)
}

export function modified(base: number, modifiers: readonly Modifier[]): number {
  return base + sum(modifiers.map(({ value }) => value))
}

export function modifierReasons(modifiers: readonly Modifier[]): Reason[] {
  return modifiers.map(({ label, value, rule }) => ({ text: `${label}: ${signed(value)}.`, rule }))
}

export function otherModifier(value: number): Modifier {
  return { label: 'Other modifier', value, rule: 'other-modifier' }
}

export const otherChance: ActionOption<Mice, number> = {
  initial: () => 0,
  field: (id, value) => numberField(id, 'Other modifier (%)', value, -limits.modifier, limits.modifier),
}
