import type { JSX } from 'react'
import { LuBookOpen, LuChartLine, LuDownload, LuLightbulb, LuPrinter, LuRedo2, LuRepeat, LuUndo2 } from 'react-icons/lu'
import type { BattleView } from '#shared/views/battle.ts'
import { openBattle } from '../../app/actions.ts'
import { attempt } from '../../app/api.ts'
import { useCommands } from '../../app/commands.ts'
import { dialog } from '../../app/dialog.ts'
import { go } from '../../app/route.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { MoreMenu } from '../../components/Menu.tsx'
import type { Table } from './table.ts'

export function BattleBar({ battle, table }: { battle: BattleView; table: Table }): JSX.Element {
  const { id, period, turn, sides, outcome, pending } = battle
  const commands = {
    undo: () =>
      pending
        ? table.revise('battle.resume', { how: 'back' })
        : battle.canUndo && table.revise('battle.undoOrRedo', { way: 'undo' }),
    redo: () => battle.canRedo && table.revise('battle.undoOrRedo', { way: 'redo' }),
    print: () => go({ screen: 'print', battle: id, parts: ['roster'] }),
    export: () => dialog.set({ kind: 'export', battle: id }),
    rules: () => go({ screen: 'rules', period, battle: id }),
    'how-to-play': () => go({ screen: 'rules', period, battle: id, lessons: true }),
  }
  useCommands(commands)

  const drawnArmy = battle.armies[battle.cards[turn.drawn ?? -1]?.army ?? -1]
  const lastStep = turn.step === turn.steps.length - 1
  const endTurn = (): unknown => {
    table.select(null)
    return table.command({ kind: 'end-turn' })
  }
  return (
    <>
      <h1 className="turn-number">
        Turn {turn.number}
        <span className="unseen"> of {battle.name}</span>
      </h1>
      <p
        className="grow headline"
        data-colour={turn.side === null || outcome ? undefined : (drawnArmy ?? sides[turn.side]).colour}
      >
        <b>{outcome ?? turn.headline}</b>
        {!outcome && <span>{turn.detail}</span>}
      </p>
      {turn.pass && <Button onClick={() => table.command({ kind: 'pass' })}>{turn.pass}</Button>}
      {turn.steps.length > 0 && (
        <Button
          look="primary"
          onClick={() => (lastStep ? endTurn() : table.command({ kind: 'step', to: turn.step + 1 }))}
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
        onClick={commands.undo}
      />
      <IconButton label="Redo" data-repeats icon={LuRedo2} disabled={!battle.canRedo} onClick={commands.redo} />
      <IconButton label="Rules for this battle" icon={LuBookOpen} onClick={commands.rules} />
      <MoreMenu
        label="More for this battle"
        entries={[
          { label: 'How to play', icon: LuLightbulb, run: commands['how-to-play'] },
          { label: 'Battle report', icon: LuChartLine, run: () => go({ screen: 'report', id }) },
          { label: 'Print the rosters', icon: LuPrinter, run: commands.print },
          { label: 'Export…', icon: LuDownload, run: commands.export },
          { label: 'Rematch', icon: LuRepeat, run: () => openBattle(attempt('battles.rematch', { id })) },
        ]}
      />
    </>
  )
}
