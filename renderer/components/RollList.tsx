import type { JSX } from 'react'
import type { Answer, RollRecord } from '#shared/dice.ts'
import { signed } from '#shared/words.ts'
import { Faces } from './Die.tsx'
import './roll-list.css'

export type ListedRoll = RollRecord & Partial<Answer>

export function rollSentence({ label, faces, text }: ListedRoll): string {
  return `${label}${/[?:]$/.test(label) ? '' : ':'} ${faces.length ? `rolled ${faces.join(', ')}. ` : ''}${text}.`
}

export function RollList({ rolls }: { rolls: readonly ListedRoll[] }): JSX.Element | null {
  if (!rolls.length) return null
  return (
    <ol className="roll-list">
      {rolls.map(({ label, by, faces, die, on, text, modifier }, index) => (
        <li key={index}>
          <span className="soft">
            {label}
            {modifier ? ` (${signed(modifier)})` : ''}
          </span>
          <Faces faces={faces} sides={die} on={on} />
          <b>{by === 'pick' ? `${text} (picked)` : text}</b>
        </li>
      ))}
    </ol>
  )
}
