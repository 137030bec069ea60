import * as z from 'zod'
import { lineupSchema } from './api/plan.ts'
import { limits } from './limits.ts'
import { idSchema, paperSchema } from './schemas.ts'

const partSchema = z.enum([
  'game',
  'sticks',
  'roster',
  'young',
  'cards',
  'labels',
  'packing',
  'reference',
  'how-to-play',
  'report',
])
export type Part = z.infer<typeof partSchema>

/** What to print: saved armies, a game that is being set up, a battle as it stands, or just a period's rules. */
export const printJobSchema = z.object({
  armies: z.array(idSchema).max(limits.armiesInPdf, `One printout can hold at most ${limits.armiesInPdf} armies.`),
  battle: idSchema.optional(),
  lineup: lineupSchema.optional(),
  period: idSchema.optional(),
  parts: z.array(partSchema),
  paper: paperSchema,
})
export type PrintJob = z.infer<typeof printJobSchema>
