import { unlessUnreadable } from '#db/connection.ts'
import { isolated } from '#shared/bidi.ts'
import type { Handlers } from './context.ts'
import { overdrafts } from './figures.ts'

type SetDeleted = Handlers<'battles'>['battles.setDeleted']

export function deletingText(deleted: boolean, what: string): string {
  return `${deleted ? 'deleting' : 'bringing back'} ${what}`
}

/** Makes deleting a battle a step of the library. */
export function undoably(setDeleted: SetDeleted): SetDeleted {
  return (input, context) => {
    const { store } = context
    const name = unlessUnreadable(() => isolated(store.battles.get(input.id).battle.name)) ?? 'a battle'
    return store.steps.record(deletingText(input.deleted, name), () => {
      store.steps.note('battle deleted', input.id)
      return setDeleted(input, context)
    })
  }
}

export const libraryHandlers: Handlers<'library'> = {
  'library.steps': (_, { store: { steps } }) => ({ undo: steps.next('undo'), redo: steps.next('redo') }),

  'library.undoOrRedo': ({ way, step: named, showing }, { store }) => {
    const step = named ?? store.steps.next(way)?.number
    if (step === undefined) return null
    const changes = store.steps.changes(step)
    // Undoing an open army's edits stops at the army as it came, and does not take the army away as well.
    const takesAway = changes.some(({ kind, record, other }) => kind === 'army deleted' && record === showing && other)
    if (takesAway && way === 'undo') return null

    const { number, text } = store.steps.take(step, way, store.armies)
    const armies = changes.flatMap(({ kind, record }) => (kind === 'army' || kind === 'army deleted' ? record : []))
    return {
      text,
      back: number,
      seen: changes.every(({ record }) => record === showing),
      warnings: overdrafts(store, armies),
    }
  },
}
