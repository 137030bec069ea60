import { createContext, type JSX, type ReactNode, use } from 'react'
import { useSignal } from '../../app/signal.ts'
import { Banner } from '../../components/Banner.tsx'
import { Picture } from '../../components/Picture.tsx'
import { type Cast, facing, lookOf } from '../../components/show/ResultShow.tsx'
import { Troops } from '../../components/show/Troops.tsx'
import { at } from '#shared/lists.ts'
import type { PictureName } from '#shared/pictures.ts'
import { readingAloud } from './choices.ts'
import { useReadAloud } from './voice.ts'

/** The words of the lesson that is on show, for the voice to say first. */
export const Lesson = createContext('')

/** A picture, and under it the one short sentence that a grown-up or a voice reads out. */
export function Stage({ caption, children }: { caption: string; children: ReactNode }): JSX.Element {
  useReadAloud(useSignal(readingAloud), `${use(Lesson)} ${caption}`.trim())
  return (
    <>
      <div className="toy-picture">{children}</div>
      <p className="caption toy-caption" role="status">
        {caption}
      </p>
    </>
  )
}

type Props = {
  readonly cast: Cast
  readonly unit: number
  /** With null, its place is left open for one to be picked. */
  readonly target?: number | null
  /** With no target, a banner stands for whichever of this side's units is meant. */
  readonly anyOf?: { readonly colour: string; readonly banner: PictureName }
  readonly picture?: PictureName
}

/** Who is doing what to whom. */
export function Facing({ cast, unit, target, anyOf, picture }: Props): JSX.Element {
  const open = lookOf(cast, unit)['data-facing'] === 'left' ? 'right' : 'left'
  return (
    <div className="actors" aria-hidden>
      {facing(cast, unit, target).map((one) => (
        <div key={one} className="actor" {...lookOf(cast, one)}>
          <Troops card={at(cast.cards, one)} />
        </div>
      ))}
      {target === null && <div className="actor unpicked" data-facing={open} />}
      {anyOf && (
        <div className="actor" data-facing={open} data-colour={anyOf.colour}>
          <Banner emblem={anyOf.banner} />
        </div>
      )}
      {picture && <Picture name={picture} />}
    </div>
  )
}
