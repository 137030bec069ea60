import * as z from 'zod'
import type { Json, JsonObject } from './json.ts'
import { limits } from './limits.ts'

export const jsonSchema: z.ZodType<Json> = z.json()
export const jsonObjectSchema: z.ZodType<JsonObject> = z.record(z.string(), jsonSchema)

export const idSchema = z.string().min(1).max(64)

/** One line of the player's own text, which may be empty. */
export const textSchema = z
  .string()
  .transform((text) =>
    text
      .toWellFormed()
      .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
      .trim(),
  )
  .pipe(z.string().max(limits.nameLength, `A name can have at most ${limits.nameLength} letters.`))

export const nameSchema = textSchema.pipe(z.string().min(1, 'A name needs at least one letter.'))

export const sideSchema = z.literal([0, 1])
export type Side = z.infer<typeof sideSchema>

/** Where a rule comes from. `own` is a house rule that the player has changed. */
export const originSchema = z.enum(['printed', 'reading', 'house', 'own'])
export type Origin = z.infer<typeof originSchema>

export const noteSchema = z.object({ text: z.string(), origin: originSchema })
export type Note = z.infer<typeof noteSchema>

export const paperSchema = z.enum(['a4', 'letter'])
export type Paper = z.infer<typeof paperSchema>
