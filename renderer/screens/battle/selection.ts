import type { Order } from '#shared/battle.ts'
import type { BattleView } from '#shared/views/battle.ts'

/** The selected unit, and as much of an order as has been chosen for it. */
export type Selection = Pick<Order, 'unit'> & Partial<Order> & { readonly aimed?: boolean }

export type Amendment = Pick<Order, 'range' | 'options' | 'modifiers'>

export function orderOf({ aimed: _aimed, action, ...rest }: Selection): Order | null {
  return action === undefined ? null : { ...rest, action }
}

/** The order, once it lacks nothing that its odds need. */
export function wholeOrder(selection: Selection | null): Order | null {
  return selection && (!selection.aimed || selection.target !== undefined) ? orderOf(selection) : null
}

/** Options and modifiers are added to those already set. */
export function amended(before: Selection, { options, modifiers, ...rest }: Amendment): Selection {
  return {
    ...before,
    ...rest,
    options: { ...before.options, ...options },
    modifiers: { ...before.modifiers, ...modifiers },
  }
}

/** Of the options set against another target, only the `lasting` ones follow. */
export function aimedAt(
  before: Selection,
  target: number,
  range: number | undefined,
  lasting: readonly string[],
): Selection {
  const kept = Object.entries(before.options ?? {}).filter(([id]) => before.target === target || lasting.includes(id))
  return { ...before, target, range, options: Object.fromEntries(kept) }
}

/** An order is dropped if its unit or its target has since left the battle. */
export function stillPossible(selection: Selection | null, { cards, pending }: BattleView): Selection | null {
  if (!selection || pending) return null
  if (cards[selection.unit]?.out) return { unit: selection.unit }
  return cards[selection.target ?? -1]?.out ? { ...selection, target: undefined } : selection
}
