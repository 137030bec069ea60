import * as z from 'zod'
import type { Deed, DeedTaken, Way } from '../views/library.ts'
import { count, gives, id } from './method.ts'

export const libraryMethods = {
  'library.deeds': gives<Record<Way, Deed | null>>()({}),
  /** Takes the latest deed unless one is named. Null when there is none. `showing` is the army that is open. */
  'library.undoOrRedo': gives<DeedTaken | null>()({
    way: z.enum(['undo', 'redo']),
    deed: count.optional(),
    showing: id.optional(),
  }),
}
