import { printJobSchema } from '../print.ts'
import { paperSchema } from '../schemas.ts'
import type { PrintDocument } from '../views/print.ts'
import { gives } from './method.ts'

export const printMethods = {
  'print.preview': gives<PrintDocument>()({ job: printJobSchema }),
  'print.pdf': gives<{ saved: string | null }>()({ job: printJobSchema }),
  'print.paper': gives<{ printed: boolean }>()({ job: printJobSchema }),
  'print.choosePaper': gives<null>()({ paper: paperSchema }),
  'print.cancel': gives<null>()({}),
}
