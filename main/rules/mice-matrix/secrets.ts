import type { Secrets } from '#engine/battle/secrets.ts'
import { called, withState } from '#engine/battle/unit.ts'
import type { Field } from '#shared/field.ts'
import type { Mice, Unit } from './game.ts'
import { quoted } from './story.ts'

/** A chit is secret until it is turned over, and an order's words are for its own army alone. */
export const secrets: Secrets<Mice> = {
  hidden(unit) {
    const { chit, dispatches, order } = unit.state
    if (chit?.revealed !== 0 && !dispatches.length && !order) return unit
    return withState(unit, {
      chit: chit?.revealed === 0 ? { ...chit, text: '' } : chit,
      dispatches: dispatches.map(({ due }) => ({ text: '', due })),
      order: null,
    })
  },
  kept: ({ code, state: { chit, dispatches } }) => [
    ...(chit?.revealed === 0 ? [`The chit of ${code} says ${quoted(chit.text)}.`] : []),
    ...dispatches.map(({ text, due }) => `In turn ${due}, ${code} will read ${quoted(text)}.`),
  ],
  story: {
    'order-read': ({ unit }: { unit: Unit }) => `An order reaches ${called(unit)}.`,
    'field-set': ({ unit, field }: { unit: Unit; field: Field }) =>
      field.id === 'dispatches' || field.id === 'order' ? `${called(unit)} has its orders put right by hand.` : '',
  },
}
