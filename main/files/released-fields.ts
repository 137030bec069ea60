import type { WholeBattle } from '#db/battles.ts'
import type { Gone } from '#shared/battle.ts'
import { changed, eachChanged, type Loose } from '#shared/upgrades/loose.ts'

// In a file, a field that version 1 had keeps the value that it had there, and its id goes in a new field beside it.

const goneWords: Readonly<Partial<Record<Gone, string>>> = { 'ran-away': 'Ran away', surrendered: 'Surrendered' }

/** Rewrites every turn, and every field that says why a unit has gone, in a battle and its log. */
function rewritten(whole: Loose, turn: (turn: Loose) => Loose, gone: (holder: Loose, field: string) => Loose): Loose {
  const unit = (fields: Loose): Loose => gone(fields, 'gone')
  const change = (fields: Loose): Loose => {
    if (fields.field === 'gone') return gone(gone(fields, 'before'), 'after')
    if (fields.field !== 'turn') return fields
    return { ...fields, before: changed(fields.before, turn), after: changed(fields.after, turn) }
  }
  return {
    ...whole,
    battle: changed(whole.battle, (battle) => ({
      ...battle,
      turn: changed(battle.turn, turn),
      units: eachChanged(battle.units, unit),
    })),
    entries: eachChanged(whole.entries, (entry) => ({ ...entry, changes: eachChanged(entry.changes, change) })),
  }
}

export function withReleasedFields(whole: WholeBattle, steps: readonly { readonly id: string }[]): Loose {
  return rewritten(
    whole,
    (turn) => ({
      ...turn,
      step: Math.max(
        0,
        steps.findIndex(({ id }) => id === turn.step),
      ),
      stepId: turn.step,
    }),
    (holder, field) => {
      const id = holder[field] as Gone | null
      return id ? { ...holder, [field]: goneWords[id] ?? id, [`${field}Id`]: id } : holder
    },
  )
}

export function withIdsOnly(whole: Loose): Loose {
  return rewritten(
    whole,
    ({ stepId, ...turn }) => ({ ...turn, step: stepId }),
    ({ ...holder }, field) => {
      const { [`${field}Id`]: id = holder[field], ...rest } = holder
      return { ...rest, [field]: id }
    },
  )
}
