import * as z from 'zod'
import { limits } from '../limits.ts'
import { idSchema } from '../schemas.ts'

/** Who may call a method besides the host. What is open to onlookers is open to players too. */
type OpenTo = 'players' | 'onlookers'

export type Method<Input extends z.ZodType, Result> = {
  readonly input: Input
  readonly result?: Result
  readonly openTo?: OpenTo
}

/** Declares a method by its result and the fields of its input. One that is open to others names their battle as its `id`. */
export function gives<Result>(
  openTo?: OpenTo,
): <Shape extends z.ZodRawShape>(shape: Shape) => Method<z.ZodObject<Shape>, Result> {
  return (shape) => ({ input: z.strictObject(shape) as z.ZodObject<typeof shape>, openTo })
}

export const id = idSchema
export const ids = z.array(id).max(limits.armiesInFile)
export const count = z.int().nonnegative()
/** A change names the revision that it was based on, so a stale or doubled one is refused. */
export const revised = { id, revision: count }
