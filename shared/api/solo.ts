import * as z from 'zod'
import { idSchema } from '../schemas.ts'
import { gapSchema, objectionSchema, temperSchema } from '../solo.ts'
import type { ReaderView } from '../views/seats.ts'
import type { SoloView } from '../views/solo.ts'
import { count, gives, id, revised } from './method.ts'

export const soloMethods = {
  /** The ids of the games whose armies the app can play. */
  'solo.games': gives<string[]>()({}),
  /** With no temper, the army goes back to its player. */
  'solo.give': gives<ReaderView>()({ ...revised, army: count, temper: temperSchema.nullable() }),
  'solo.get': gives<SoloView>()({ id }),
  'solo.answer': gives<ReaderView>()({ ...revised, candidate: idSchema.nullable(), gap: gapSchema.optional() }),
  'solo.overrule': gives<ReaderView>()({ ...revised, objection: objectionSchema }),
  /** Carries out the instruction. `short` says that its move could not go the whole way. */
  'solo.play': gives<ReaderView>()({ ...revised, short: z.boolean().optional() }),
}
