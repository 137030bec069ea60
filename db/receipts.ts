import * as z from 'zod'
import type { Seat } from '#shared/caller.ts'
import type { Store } from './store.ts'

const receiptsSchema = z.array(z.object({ request: z.string(), refusal: z.string().optional() }))

/** What came of a request, so that one which is sent again is answered without being applied again. */
type Receipt = z.infer<typeof receiptsSchema>[number]

/** A phone sends one change at a time, so only a seat's last few can be sent again. An older one is refused as stale. */
const keptForSeat = 32

function receiptsOf({ preferences }: Store, seat: Seat): Receipt[] {
  return preferences.get(`receipts ${seat}`, receiptsSchema) ?? []
}

export function findReceipt(store: Store, seat: Seat, request: string): Receipt | undefined {
  return receiptsOf(store, seat).find((receipt) => receipt.request === request)
}

export function addReceipt(store: Store, seat: Seat, receipt: Receipt): void {
  store.preferences.set(`receipts ${seat}`, [...receiptsOf(store, seat), receipt].slice(-keptForSeat))
}
