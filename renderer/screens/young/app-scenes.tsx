import type { JSX } from 'react'
import { at } from '#shared/lists.ts'
import { say } from '#shared/say.ts'
import type { Instruction, SoloQuestion } from '#shared/views/solo.ts'
import { Button } from '../../components/Button.tsx'
import { Picture } from '../../components/Picture.tsx'
import { Distance } from '../../components/show/OnTheTable.tsx'
import { lookOf } from '../../components/show/ResultShow.tsx'
import { ChoiceButton } from './ChoiceButton.tsx'
import { Covers } from './Covers.tsx'
import type { Playing } from './playing.ts'
import { Facing, Stage } from './Stage.tsx'

// The app's go, in the same pictures as a player's.

type Props = { readonly playing: Playing; readonly unit: number }

/** Which one is nearest is tapped on the armies, and how far on a tape. */
export function AsksScene({ playing, unit, question }: Props & { question: SoloQuestion }): JSX.Element {
  const { battle, controls, progress, proceed } = playing
  const { about, text, candidates, likely, marks, none } = question
  const picked = progress.candidate ?? likely
  const target = about === 'place' ? undefined : picked === null ? null : Number(picked)
  return (
    <Stage caption={text}>
      <Facing cast={battle} unit={unit} target={target} picture={marks.length ? 'tape' : 'truck'} />
      {about === 'place' && (
        <div className="toy-buttons">
          {candidates.map(({ id, label, picture }) => (
            <ChoiceButton
              key={id}
              data-next={picked === null || undefined}
              aria-pressed={id === picked}
              picture={picture}
              label={label}
              onClick={() => proceed({ candidate: id })}
            />
          ))}
        </div>
      )}
      {picked !== null && (
        <div className="toy-tape" role="group" aria-label={say('How far')}>
          {marks.map(({ lead, label, least, most }, index) => (
            <button
              key={most}
              type="button"
              data-next
              aria-label={`${lead} ${label}`}
              onClick={() => controls.answerApp(picked, { least, most })}
            >
              {most ? label : <Picture name="swords" />}
              {label === marks[index - 1]?.label && '+'}
            </button>
          ))}
        </div>
      )}
      {none && <ChoiceButton picture="nobody" label={none} onClick={() => controls.answerApp(null)} />}
    </Stage>
  )
}

export function OrdersScene({ playing, unit, instruction }: Props & { instruction: Instruction }): JSX.Element {
  const { battle, controls } = playing
  const { text, picture, target, move, rolls, moves, objections, cover } = instruction
  const { side } = at(battle.armies, at(battle.cards, unit).army)
  const enemy = move?.nearestEnemy ? battle.sides[side ? 0 : 1] : undefined
  return (
    <Stage caption={text}>
      <Facing cast={battle} unit={unit} target={target ?? undefined} anyOf={enemy} picture={picture} />
      {move && (
        <div className="on-the-table" data-of="1" {...lookOf(battle, unit)} aria-hidden>
          <span className="badge">{at(battle.cards, unit).code}</span>
          <span className="to-do" data-back={move.back}>
            <Picture name={at(battle.cards, unit).picture} />
            <Distance {...move} />
            {move.toward && <Picture name={move.toward} />}
          </span>
        </div>
      )}
      {cover && (
        <Covers
          field={cover.field}
          onChange={(value) => controls.command({ kind: 'set', unit: cover.unit, field: cover.field.id, value })}
        />
      )}
      <button
        type="button"
        className="toy-button throw"
        data-next
        aria-label={rolls ? say('Throw') : say('Done')}
        onClick={() => controls.playApp(false)}
      >
        <Picture name={rolls ? 'dice' : 'tick'} />
      </button>
      {(moves || objections.length > 0) && (
        <details className="toy-settings">
          <summary>{say('More')}</summary>
          {moves && <Button onClick={() => controls.playApp(true)}>{say('It got part of the way')}</Button>}
          {objections.map(({ id, label }) => (
            <Button key={id} onClick={() => controls.overruleApp(id)}>
              {label}
            </Button>
          ))}
        </details>
      )}
    </Stage>
  )
}
