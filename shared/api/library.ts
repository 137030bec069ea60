import * as z from 'zod'
import type { LibraryStep, StepTaken, Way } from '../views/library.ts'
import { count, gives, id } from './method.ts'

export const libraryMethods = {
  'library.steps': gives<Record<Way, LibraryStep | null>>()({}),
  /** Takes the latest step unless one is named. Null when there is none. `showing` is the army that is open. */
  'library.undoOrRedo': gives<StepTaken | null>()({
    way: z.enum(['undo', 'redo']),
    step: count.optional(),
    showing: id.optional(),
  }),
}
