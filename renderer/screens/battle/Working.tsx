import type { JSX } from 'react'
import type { Note } from '#shared/schemas.ts'
import { OriginBadge } from '../../components/Origin.tsx'

export function Working({ notes }: { notes: readonly Note[] }): JSX.Element {
  return (
    <ul className="working">
      {notes.map(({ text, origin }, index) => (
        <li key={index}>
          {text} {origin !== 'printed' && <OriginBadge origin={origin} />}
        </li>
      ))}
    </ul>
  )
}
