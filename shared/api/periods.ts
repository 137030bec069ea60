import * as z from 'zod'
import { periodEditSchema } from '../period-edit.ts'
import type { PictureName } from '../pictures.ts'
import type { PeriodShelves, PeriodTrial, PeriodView } from '../views/period.ts'
import { gives, id } from './method.ts'

export const periodMethods = {
  'periods.list': gives<PeriodShelves>()({}),
  'periods.get': gives<PeriodView>()({ id }),
  'periods.try': gives<PeriodTrial>()({ id }),
  /** Gives the copy's id. */
  'periods.copy': gives<string>()({ shelf: z.enum(['own', 'examples', 'builtIn']), id }),
  /** Gives the id of the kind or weapon that the edit made, if it made one. */
  'periods.edit': gives<{ added?: string }>()({ id, edit: periodEditSchema }),
  'periods.setDeleted': gives<null>()({ id, deleted: z.boolean() }),
  'periods.addPhoto': gives<PictureName>()({ bytes: z.instanceof(Uint8Array) }),
  'periods.export': gives<{ saved: string | null }>()({ id }),
}
