import type { JSX } from 'react'
import type { Lesson } from '#shared/views/rules.ts'
import { Faces } from './Die.tsx'
import './lessons.css'
import { OriginBadge } from './Origin.tsx'
import { Picture } from './Picture.tsx'

export function Lessons({ lessons }: { lessons: readonly Lesson[] }): JSX.Element {
  return (
    <ol className="lessons">
      {lessons.map(({ title, picture, text, origin, faces = [] }, index) => (
        <li key={title}>
          <div className="row">
            <Picture name={picture} />
            <h2 className="grow">{`${index + 1}. ${title}`}</h2>
            <Faces faces={faces} />
          </div>
          <p>{text}</p>
          <OriginBadge origin={origin} />
        </li>
      ))}
    </ol>
  )
}
