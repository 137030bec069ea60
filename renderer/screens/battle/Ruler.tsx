import type { JSX } from 'react'
import { Input, NumberField } from 'react-aria-components'
import { limits } from '#shared/limits.ts'
import type { BandView } from '#shared/views/battle.ts'

type Props = {
  readonly bands: readonly BandView[]
  readonly band: number
  readonly range: number
  readonly unit: string
  onChange(range: number): void
}

/** With more bands than this, each has room for its number alone. */
const roomyBands = 4

export function Ruler({ bands, band, range, unit, onChange }: Props): JSX.Element {
  return (
    <div className="ruler" role="group" aria-label="Distance">
      {bands.map(({ label, reach, range: inside }, index) => (
        <button key={index} type="button" aria-pressed={index === band} onClick={() => onChange(inside)}>
          <b>{bands.length > roomyBands ? reach.replace(/\s*[a-z]+$/, '') : reach}</b>{' '}
          {bands.length <= roomyBands && label}
        </button>
      ))}
      <NumberField
        aria-label={`Distance in ${unit}`}
        value={range}
        minValue={0}
        maxValue={limits.range}
        isWheelDisabled
        formatOptions={{ useGrouping: false }}
        onChange={(typed) => Number.isNaN(typed) || onChange(typed)}
      >
        <Input className="input" onFocus={(event) => event.target.select()} />
        <small aria-hidden>{unit}</small>
      </NumberField>
    </div>
  )
}
