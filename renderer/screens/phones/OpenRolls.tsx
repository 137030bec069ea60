import { type JSX, useState } from 'react'
import type { Seat } from '#shared/caller.ts'
import type { OpenRoll, ReaderView } from '#shared/views/seats.ts'
import { editor } from '../../app/api.ts'
import { Button } from '../../components/Button.tsx'
import { RollList } from '../../components/RollList.tsx'
import { Ask } from '../battle/DicePanel.tsx'

type Props = { readonly battle: ReaderView; readonly roll: OpenRoll; readonly open: boolean; onOpen(): void }

function Roll({ battle, roll, open, onOpen }: Props): JSX.Element {
  const { seat, of, waitingFor, order, answers, question } = roll
  const edit = editor('battle.get', { id: battle.id })
  const codes = [order.unit, order.target].flatMap((unit) => battle.cards[unit ?? -1]?.code ?? [])
  const choice = question.kind === 'choice'
  return (
    <li className="stack tight open-roll">
      <div className="row wrap">
        <p className="grow small">
          <b>
            {of}: {codes.join(' against ')}
          </b>
          <br />
          Waiting for {waitingFor} to {choice ? 'choose' : 'roll'}. {!open && question.label}
        </p>
        {!open && <Button onClick={onOpen}>Answer here</Button>}
        {!choice && (
          <Button onClick={() => edit('battle.resume', { seat, how: 'roll-the-rest' })}>Roll the rest</Button>
        )}
        <Button onClick={() => edit('battle.resume', { seat, how: 'cancel' })}>Cancel it</Button>
      </div>
      {open && <RollList rolls={answers} />}
      {open && (
        <Ask
          key={answers.length}
          battle={battle}
          question={question}
          controls={{
            answer: (reply) => edit('battle.answer', { seat, reply }),
            modify: (modifier) => edit('battle.modify', { seat, modifier }),
          }}
        />
      )}
    </li>
  )
}

/** The actions that players have begun on their phones, for the game-master to finish or cancel. */
export function OpenRolls({ battle }: { battle: ReaderView }): JSX.Element | null {
  const [opened, setOpened] = useState<Seat>(null)
  const rolls = battle.rolls.filter(({ seat }) => seat !== null)
  if (!rolls.length) return null
  return (
    <ul className="stack tight" aria-label="Open rolls">
      {rolls.map((roll) => (
        <Roll
          key={roll.seat}
          battle={battle}
          roll={roll}
          open={roll.seat === opened}
          onOpen={() => setOpened(roll.seat)}
        />
      ))}
    </ul>
  )
}
