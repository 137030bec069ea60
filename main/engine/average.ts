import type { Json } from '#shared/json.ts'
import type { Procedure } from './procedure.ts'
import { scoreNeeded } from './roll.ts'

/** Runs a procedure once with every handful of dice coming out exactly average, fractions and all. */
export function onAverage<T>(procedure: Procedure<T>): T {
  for (let next = procedure.next(); ;) {
    if (next.done) return next.value
    const request = next.value
    let reply: Json = null
    if (request.kind === 'stage') reply = onAverage(request.start())
    else if (request.kind === 'roll' && request.roll.kind === 'successes')
      reply = (request.roll.count * (7 - scoreNeeded(request.roll, 0))) / 6
    else if (request.kind === 'roll' || request.kind === 'choice')
      throw new Error('Only a handful of dice that is counted for successes has an average')
    next = procedure.next(reply)
  }
}
