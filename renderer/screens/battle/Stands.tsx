import type { JSX } from 'react'
import type { Card } from '#shared/views/battle.ts'
import { Picture } from '../../components/Picture.tsx'

type Props = {
  readonly card: Card
  /** What a tap does, when it is not the usual marking of a loss. Lost stands then cannot be tapped. */
  readonly verb: string
  onTap(stand: number): unknown
}

/** A lost stand is crossed out and a disorganized one is striped and askew, so neither depends on colour. */
export function Stands({ card: { code, stands }, verb, onTap }: Props): JSX.Element {
  const mixed = stands.some(({ label }) => label !== stands[0]?.label)
  return (
    <div className="stands">
      {stands.map(({ label, short, picture, state }, index) => (
        <button
          key={index}
          type="button"
          className="stand"
          data-state={state}
          aria-label={`${verb}${code} stand ${index + 1}, ${label}: ${state}`}
          title={`${label}: ${state}`}
          disabled={verb !== '' && state === 'lost'}
          onClick={() => onTap(index)}
        >
          <Picture name={picture} />
          {mixed && <small>{short}</small>}
        </button>
      ))}
    </div>
  )
}
