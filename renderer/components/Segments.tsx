import type { JSX } from 'react'
import { Radio, RadioGroup } from 'react-aria-components'
import { type ChoiceProps, FieldLabel } from './inputs.tsx'

/** A few options side by side, each one tap away. */
export function Segments({ label, hideLabel, value, options, onChange }: ChoiceProps): JSX.Element {
  return (
    <RadioGroup className="field" aria-label={label} orientation="horizontal" value={value} onChange={onChange}>
      {!hideLabel && <FieldLabel label={label} />}
      <div className="segments">
        {options.map((option) => (
          <Radio key={option.value} value={option.value}>
            {option.label}
          </Radio>
        ))}
      </div>
    </RadioGroup>
  )
}
