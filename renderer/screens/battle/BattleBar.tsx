import type { JSX } from 'react'
import { LuBookOpen, LuChartLine, LuDownload, LuLightbulb, LuPrinter, LuRedo2, LuRepeat, LuUndo2 } from 'react-icons/lu'
import { isolated } from '#shared/bidi.ts'
import type { BattleView } from '#shared/views/battle.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { MoreMenu } from '../../components/Menu.tsx'
import { Name } from '../../components/Name.tsx'
import type { Controls } from './controls.ts'

export function BattleBar({ battle, controls }: { battle: BattleView; controls: Controls }): JSX.Element {
  const { turn, sides, outcome, pending } = battle
  const headline = outcome ?? turn.headline
  const drawnArmy = battle.armies[battle.cards[turn.drawn ?? -1]?.army ?? -1]
  const nextStep = turn.steps[turn.step + 1]
  const endTurn = (): unknown => {
    controls.select(null)
    return controls.command({ kind: 'end-turn' })
  }
  return (
    <>
      <h1 className="turn-number">
        Turn {turn.number}
        <span className="unseen"> of {isolated(battle.name)}</span>
      </h1>
      <p
        className="grow headline"
        data-colour={turn.side === null || outcome ? undefined : (drawnArmy ?? sides[turn.side]).colour}
      >
        <b data-long={headline.length > 60}>
          <Name lines={2}>{headline}</Name>
        </b>
        {!outcome && <span>{turn.detail}</span>}
      </p>
      {turn.pass && <Button onClick={() => controls.command({ kind: 'pass' })}>{turn.pass}</Button>}
      {turn.steps.length > 0 && (
        <Button
          look="primary"
          onClick={() => (nextStep ? controls.command({ kind: 'step', to: nextStep.id }) : endTurn())}
        >
          Next step
        </Button>
      )}
      <Button look={turn.allActed ? 'primary' : ''} onClick={endTurn}>
        End turn
      </Button>
      <IconButton
        label="Undo"
        data-repeats
        icon={LuUndo2}
        disabled={!battle.canUndo && !pending}
        onClick={() => controls.undoOrRedo('undo')}
      />
      <IconButton
        label="Redo"
        data-repeats
        icon={LuRedo2}
        disabled={!battle.canRedo}
        onClick={() => controls.undoOrRedo('redo')}
      />
      <IconButton label="Rules for this battle" icon={LuBookOpen} onClick={() => controls.open('rules')} />
      <MoreMenu
        label="More for this battle"
        entries={[
          { label: 'How to play', icon: LuLightbulb, run: () => controls.open('how-to-play') },
          { label: 'Battle report', icon: LuChartLine, run: () => controls.open('report') },
          { label: 'Print the rosters', icon: LuPrinter, run: () => controls.open('print') },
          { label: 'Export…', icon: LuDownload, run: () => controls.open('export') },
          { label: 'Rematch', icon: LuRepeat, run: () => controls.open('rematch') },
        ]}
      />
    </>
  )
}
