import type { JSX } from 'react'
import { LuUndo2 } from 'react-icons/lu'
import { Button } from '../../components/Button.tsx'
import { Name } from '../../components/Name.tsx'
import type { Showing } from '../battle/controls.ts'

export function YoungBar({ battle, controls }: Pick<Showing, 'battle' | 'controls'>): JSX.Element {
  const { turn, scenario, sides, canUndo, pending } = battle
  function undo(): unknown {
    controls.select(null)
    return controls.undoOrRedo('undo')
  }
  return (
    <>
      <h1>
        Turn {turn.number}
        {scenario.turns && ` of ${scenario.turns}`}
      </h1>
      <p className="grow young-goal">
        <Name lines={2}>{scenario.goal}</Name>
      </p>
      {sides.map(({ name, colour }, side) => {
        const score = scenario.score?.[side]
        // In an uneven scenario only one side can score.
        if (score === undefined || (scenario.roles && !score)) return null
        return (
          <span
            key={side}
            className="badge young-score"
            data-colour={colour}
            role="img"
            aria-label={`${name}: ${score}`}
          >
            {score}
          </span>
        )
      })}
      <Button icon={LuUndo2} data-repeats disabled={!canUndo && !pending} onClick={undo}>
        Undo
      </Button>
    </>
  )
}
