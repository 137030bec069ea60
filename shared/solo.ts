import * as z from 'zod'
import { limits } from './limits.ts'
import { say } from './say.ts'
import { idSchema, listOf } from './schemas.ts'

export const temperSchema = z.enum(['cautious', 'steady', 'bold'])
export type Temper = z.infer<typeof temperSchema>

/** What the player can say against an order of the app's. */
export const objectionSchema = z.enum(['hidden', 'barred', 'uphill', 'stuck', 'remeasure'])
export type Objection = z.infer<typeof objectionSchema>

const unit = z.int().nonnegative()
/** The enemies that a question was about. */
const among = listOf(unit, limits.armiesInBattle * limits.unitsInArmy).optional()
const inches = z
  .number()
  .min(0, { error: () => say('A distance cannot be negative.') })
  .max(limits.range, { error: () => say('That distance is too far.') })

/** A distance, as well as it is known. */
export const gapSchema = z.object({ least: inches, most: inches })
export type Gap = z.infer<typeof gapSchema>

/** What a step of the log tells the app about one of its units on the real table. */
export const sightingSchema = z.discriminatedUnion('kind', [
  /** The nearest of them, or with `seen` the nearest that it can see. */
  z.object({ kind: z.literal('enemy'), unit, enemy: unit, gap: gapSchema, among, seen: z.boolean().optional() }),
  /** It can see none of them. */
  z.object({ kind: z.literal('blind'), unit, among }),
  z.object({ kind: z.literal('place'), unit, place: idSchema, gap: gapSchema }),
  z.object({ kind: z.literal('lift'), unit, vehicle: unit.nullable() }),
  z.object({ kind: z.literal('overruled'), unit, objection: objectionSchema }),
  /** `goal` is an enemy or a place, or with `nearest` only a guess at which was. `gap` is how far it went. */
  z.object({
    kind: z.literal('went'),
    unit,
    goal: z.union([unit, idSchema]),
    nearest: z.boolean().optional(),
    away: z.boolean(),
    gap: gapSchema,
  }),
])
export type Sighting = z.infer<typeof sightingSchema>
