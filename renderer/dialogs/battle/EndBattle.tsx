import type { JSX } from 'react'
import { LuFlag, LuHandshake, LuMoon } from 'react-icons/lu'
import { isolated } from '#shared/bidi.ts'
import { Button } from '../../components/Button.tsx'
import { Modal } from '../../components/Modal.tsx'
import { type DialogProps, finish } from './props.ts'

export function EndBattle({ battle: { sides, scenario }, controls }: DialogProps): JSX.Element {
  const byScore = scenario.score && !scenario.race
  return (
    <Modal title="End the battle">
      <div className="stack tight answers">
        <Button look="big" icon={LuMoon} onClick={() => finish(controls, { kind: 'end', how: 'stop' })}>
          <span>
            Stop now{' '}
            <small>
              {byScore ? 'The score decides, and then losses' : 'Losses decide'}. {scenario.ifStopped}
            </small>
          </span>
        </Button>
        <Button look="big" icon={LuHandshake} onClick={() => finish(controls, { kind: 'end', how: 'draw' })}>
          Agree a draw
        </Button>
        {([0, 1] as const).map((side) => (
          <Button
            key={side}
            look="big"
            icon={LuFlag}
            data-colour={sides[side].colour}
            onClick={() => finish(controls, { kind: 'end', how: 'concede', side })}
          >
            {`Concede for ${isolated(sides[side].name)}`}
          </Button>
        ))}
      </div>
      <p className="soft small">Undo takes the battle up again.</p>
    </Modal>
  )
}
