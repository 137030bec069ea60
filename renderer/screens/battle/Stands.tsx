import type { JSX } from 'react'
import { LuSquare, LuSquareCheck } from 'react-icons/lu'
import type { Card } from '#shared/views/battle.ts'
import { FieldLabel } from '../../components/inputs.tsx'
import { Picture } from '../../components/Picture.tsx'

type Props = {
  readonly card: Card
  /** What a tap does, when it is not the usual marking of a loss. Lost stands then cannot be tapped. */
  readonly verb: string
  /** Leaves out the pictures, for a small card. */
  readonly plain?: boolean
  readonly readOnly?: boolean
  onTap(stand: number): unknown
}

/** A lost stand is crossed out and a disorganized one is striped and askew, so neither depends on colour. */
export function Stands({ card: { code, stands }, verb, plain, readOnly, onTap }: Props): JSX.Element {
  const mixed = stands.some(({ label }) => label !== stands[0]?.label)
  return (
    <div className="stands" data-read-only={readOnly}>
      {stands.map(({ label, short, picture, state }, index) => (
        <button
          key={index}
          type="button"
          className="stand"
          data-state={state}
          data-short={plain && mixed ? short : undefined}
          aria-label={`${verb}${code} stand ${index + 1}, ${label}: ${state}`}
          title={`${label}: ${state}`}
          disabled={readOnly || (verb !== '' && state === 'lost')}
          onClick={() => onTap(index)}
        >
          {!plain && <Picture name={picture} />}
          {mixed && !plain && <small data-short={short} />}
        </button>
      ))}
    </div>
  )
}

/** Tick boxes, so that they cannot be taken for the stands on a card, where a tap is a loss. */
export function DisorganizedStands({ card: { code, stands }, onTap }: Omit<Props, 'verb'>): JSX.Element {
  return (
    <div className="field">
      <FieldLabel label="Tick the stands that are disorganized" />
      <div className="stands">
        {stands.map(({ label, picture, state }, index) => (
          <button
            key={index}
            type="button"
            className="stand-tick"
            aria-label={`Disorganize or steady ${code} stand ${index + 1}, ${label}: ${state}`}
            aria-pressed={state === 'disorganized'}
            title={`${label}: ${state}`}
            disabled={state === 'lost'}
            onClick={() => onTap(index)}
          >
            {state === 'disorganized' ? <LuSquareCheck aria-hidden /> : <LuSquare aria-hidden />}
            <Picture name={picture} />
          </button>
        ))}
      </div>
    </div>
  )
}
