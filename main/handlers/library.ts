import { unlessUnreadable } from '#db/connection.ts'
import { isolated } from '#shared/bidi.ts'
import type { Handlers } from './context.ts'
import { overdrafts } from './figures.ts'

type SetDeleted = Handlers<'battles'>['battles.setDeleted']

export function deletingText(deleted: boolean, what: string): string {
  return `${deleted ? 'deleting' : 'bringing back'} ${what}`
}

/** Makes deleting a battle a deed of the library. */
export function undoably(setDeleted: SetDeleted): SetDeleted {
  return (input, context) => {
    const { store } = context
    const name = unlessUnreadable(() => isolated(store.battles.get(input.id).battle.name)) ?? 'a battle'
    return store.deeds.record(deletingText(input.deleted, name), () => {
      store.deeds.note('battle deleted', input.id)
      return setDeleted(input, context)
    })
  }
}

export const libraryHandlers: Handlers<'library'> = {
  'library.deeds': (_, { store: { deeds } }) => ({ undo: deeds.next('undo'), redo: deeds.next('redo') }),

  'library.undoOrRedo': ({ way, deed: named, showing }, { store }) => {
    const deed = named ?? store.deeds.next(way)?.number
    if (deed === undefined) return null
    const changes = store.deeds.changes(deed)
    // Undoing an open army's edits stops at the army as it came, and does not take the army away as well.
    const takesAway = changes.some(({ kind, record, other }) => kind === 'army deleted' && record === showing && other)
    if (takesAway && way === 'undo') return null

    const { number, text } = store.deeds.take(deed, way, store.armies)
    const armies = changes.flatMap(({ kind, record }) => (kind === 'army' || kind === 'army deleted' ? record : []))
    return {
      text,
      back: number,
      seen: changes.every(({ record }) => record === showing),
      warnings: overdrafts(store, armies),
    }
  },
}
