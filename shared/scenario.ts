import * as z from 'zod'
import { idSchema, nameSchema } from './schemas.ts'

export const scenarioIds = [
  'pitched-battle',
  'hold-the-hill',
  'river-crossing',
  'cookie-raid',
  'wagon-train',
  'rearguard',
] as const

export const scenarioSchema = z.enum(scenarioIds)
export type ScenarioId = z.infer<typeof scenarioSchema>

/** Something to fight over. A place is held, a cookie carried home, a wagon escorted, and an exit left by. */
export const objectiveSchema = z.object({
  id: idSchema,
  kind: z.enum(['place', 'cookie', 'wagon', 'exit']),
  /** As it reads inside a sentence: "the hill", "cookie 3". */
  name: nameSchema,
})
export type Objective = z.infer<typeof objectiveSchema>
