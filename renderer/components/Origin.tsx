import type { JSX } from 'react'
import type { Origin } from '#shared/schemas.ts'

export const originNames: Readonly<Record<Origin, string>> = {
  printed: 'Printed',
  reading: 'Reading',
  house: 'House rule',
  own: 'Your rule',
}

export function OriginBadge({ origin }: { origin: Origin }): JSX.Element {
  return (
    <span className="origin" data-origin={origin}>
      {originNames[origin]}
    </span>
  )
}
