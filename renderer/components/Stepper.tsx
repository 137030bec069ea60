import type { JSX } from 'react'
import { Button, Group, Input, NumberField } from 'react-aria-components'
import { LuMinus, LuPlus } from 'react-icons/lu'
import { FieldLabel, type Labelled } from './inputs.tsx'

type Props = Labelled & {
  readonly value: number
  readonly min: number
  readonly max: number
  /** Leaves out the − and + buttons, where space is short. */
  readonly bare?: boolean
  onChange(value: number): void
}

export function Stepper({ label, hideLabel, value, min, max, bare, onChange }: Props): JSX.Element {
  return (
    <NumberField
      className="field"
      aria-label={label}
      value={value}
      minValue={min}
      maxValue={max}
      step={1}
      isWheelDisabled
      formatOptions={{ signDisplay: min === -max ? 'exceptZero' : 'auto', useGrouping: false }}
      onChange={(next) => Number.isNaN(next) || onChange(next)}
    >
      {!hideLabel && <FieldLabel label={label} />}
      <Group className="stepper">
        {!bare && (
          <Button slot="decrement">
            <LuMinus aria-hidden />
          </Button>
        )}
        <Input className="input" />
        {!bare && (
          <Button slot="increment">
            <LuPlus aria-hidden />
          </Button>
        )}
      </Group>
    </NumberField>
  )
}
