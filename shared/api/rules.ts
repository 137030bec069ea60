import { jsonSchema } from '../schemas.ts'
import type { Rulebook } from '../views/rules.ts'
import { gives, id } from './method.ts'

export const ruleMethods = {
  'rules.get': gives<Rulebook>()({ period: id, battle: id.optional() }),
  'rules.set': gives<null>()({ rules: id, field: id, value: jsonSchema }),
  'rules.reset': gives<null>()({ rules: id, ruling: id.optional() }),
}
