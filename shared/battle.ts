import * as z from 'zod'
import { colourSchema, letterSchema } from './army.ts'
import { answerSchema } from './dice.ts'
import { limits } from './limits.ts'
import { idSchema, jsonObjectSchema, jsonSchema, nameSchema, noteSchema, sideSchema, textSchema } from './schemas.ts'

const index = z.int().nonnegative()

const standStateSchema = z.enum(['ready', 'disorganized', 'lost'])
export type StandState = z.infer<typeof standStateSchema>

/** A unit on the table: a copy of an army's unit, with all that has happened to it. */
const battleUnitSchema = z.object({
  /** Its place in the battle's list of units. */
  id: index,
  code: z.string(),
  army: index,
  side: sideSchema,
  period: idSchema,
  name: nameSchema,
  group: textSchema,
  troops: jsonObjectSchema,
  stands: z.array(standStateSchema).min(1),
  /** Formation, cover and whatever else its game tracks. */
  state: jsonObjectSchema,
  /** Stamped with the turn, so that a new turn need not touch every unit. */
  acted: z.object({ turn: index, count: index }),
  /** Why it has left the table with stands to spare, such as "Ran away". */
  gone: z.string().nullable(),
})
export type AnyBattleUnit = z.infer<typeof battleUnitSchema>

const turnSchema = z.object({
  number: z.int().positive(),
  step: index,
  side: sideSchema,
  first: sideSchema,
  drawn: index.nullable(),
})

const battleArmySchema = z.object({
  name: nameSchema,
  period: idSchema,
  letter: letterSchema,
  colour: colourSchema,
  side: sideSchema,
  player: textSchema,
})
export type BattleArmy = z.infer<typeof battleArmySchema>

export const battleSchema = z.object({
  name: nameSchema,
  rules: idSchema,
  settings: jsonObjectSchema,
  armies: z.array(battleArmySchema).min(2),
  turn: turnSchema,
  units: z.array(battleUnitSchema),
})
export type AnyBattle = z.infer<typeof battleSchema>

/** One field's before and after: of a unit, or of the battle itself when `unit` is null. */
const changeSchema = z.object({ unit: index.nullable(), field: z.string(), before: jsonSchema, after: jsonSchema })
export type Change = z.infer<typeof changeSchema>

/** One step of the log, and of undo. */
export const entrySchema = z.object({
  turn: z.int().positive(),
  story: z.array(z.string()),
  working: z.array(noteSchema),
  rolls: z.array(answerSchema),
  changes: z.array(changeSchema),
  /** The acting unit and its target, when there were any. */
  between: z.array(index).max(2),
  /** Losses whose owner may still swap them: a unit's stands before the action, and those it lost, in the order they go back. */
  losses: z.array(z.object({ unit: index, before: z.array(standStateSchema), stands: z.array(index) })),
  /** Each side's stands afterwards. */
  strength: z.tuple([index, index]),
})
export type Entry = z.infer<typeof entrySchema>

export const orderSchema = z.object({
  unit: index,
  action: idSchema,
  target: index.optional(),
  range: z.number().min(0, 'A distance cannot be negative.').max(limits.range, 'That distance is too far.').optional(),
  options: jsonObjectSchema.optional(),
  /** The free modifier for each roll, by the roll's label. */
  modifiers: z.record(z.string(), z.int().min(-limits.modifier).max(limits.modifier)).optional(),
  /** Go ahead although the rules forbid it. */
  anyway: z.boolean().optional(),
})
export type Order = z.infer<typeof orderSchema>

/** An action that is waiting for more dice. */
export const pendingSchema = z.object({ order: orderSchema, answers: z.array(answerSchema) })
export type Pending = z.infer<typeof pendingSchema>

/** Whatever the players do without dice. */
export const commandSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('stand'), unit: index, stand: index, to: standStateSchema }),
  /** For stands that are all alike: one fewer, or one more. */
  z.object({ kind: z.literal('count'), unit: index, by: z.literal([-1, 1]) }),
  z.object({ kind: z.literal('swap'), unit: index, stand: index }),
  z.object({ kind: z.literal('set'), unit: index, field: idSchema, value: jsonSchema }),
  z.object({ kind: z.literal('acted'), unit: index, to: z.boolean() }),
  z.object({ kind: z.literal('gone'), unit: index, to: z.boolean() }),
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('step'), to: index }),
  z.object({ kind: z.literal('end-turn') }),
  z.object({ kind: z.literal('rename'), name: nameSchema }),
  z.object({ kind: z.literal('army'), army: index, letter: letterSchema.optional(), player: textSchema.optional() }),
  z.object({ kind: z.literal('setting'), field: idSchema, value: jsonSchema }),
  z.object({ kind: z.literal('reset-rule'), ruling: idSchema.optional() }),
])
export type Command = z.infer<typeof commandSchema>
