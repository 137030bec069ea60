import * as z from 'zod'
import type { ImportPreview } from '../views/files.ts'
import { gives, id, ids } from './method.ts'

export const fileMethods = {
  'export.armies': gives<{ saved: string | null }>()({ ids, format: z.enum(['muster', 'csv', 'txt']) }),
  'export.clipboard': gives<null>()({ ids }),
  'export.other': gives<{ saved: string | null }>()({
    what: z.enum(['battle', 'collections', 'house-rules']),
    id: id.optional(),
  }),
  'import.choose': gives<null>()({}),
  'import.dropped': gives<null>()({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
  'import.waiting': gives<ImportPreview | null>()({}),
  'import.settle': gives<null>()({ id, accept: z.boolean() }),
}
