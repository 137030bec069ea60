import type { JSX } from 'react'

/** Only a picture of a figure that is also given in words. */
export function Meter({ value, of }: { value: number; of: number }): JSX.Element {
  return (
    <span className="meter" aria-hidden>
      <span style={{ width: `${(100 * value) / of}%` }} />
    </span>
  )
}
