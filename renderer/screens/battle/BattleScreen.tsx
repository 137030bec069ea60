import { type JSX, useEffect, useState } from 'react'
import type { BattleView } from '#shared/views/battle.ts'
import { openBattle } from '../../app/actions.ts'
import { attempt, call, editor, readsDone, shown, useApi } from '../../app/api.ts'
import { useCommands } from '../../app/commands.ts'
import { dialog } from '../../app/dialog.ts'
import { go } from '../../app/route.ts'
import { type Signal, signal, useSignal } from '../../app/signal.ts'
import { announce } from '../../app/toast.ts'
import { Screen, Waiting } from '../../components/Screen.tsx'
import { BattleBar } from './BattleBar.tsx'
import { Battlefield } from './Battlefield.tsx'
import type { Controls, Place, Showing } from './controls.ts'
import { aimedAt, amended, orderOf, type Selection, stillPossible, wholeOrder } from './selection.ts'
import { PanelContents } from './SidePanel.tsx'
import { spoken } from './spoken.ts'

// This is the only file of the battle screen that talks to main, or knows of other screens.

function open({ id, period }: BattleView, place: Place): unknown {
  if (place === 'rematch') return openBattle(attempt('battles.rematch', { id }))
  if (place === 'export') return dialog.set({ kind: 'export', battle: id })
  if (place === 'print') return go({ screen: 'print', battle: id, parts: ['roster'] })
  if (place === 'report') return go({ screen: 'report', id })
  return go({ screen: 'rules', period, battle: id, lessons: place === 'how-to-play' })
}

function controlsFor(opened: BattleView, selection: Signal<Selection | null>): Controls {
  const { id } = opened
  const edit = editor('battle.get', { id }, (method) => {
    // An action shows its dice or its result, whatever was tapped while it was under way.
    if (method !== 'battle.command' && method !== 'battle.undoOrRedo') selection.set(null)
  })
  async function told(change: Promise<BattleView | undefined>, instead?: string): Promise<void> {
    const view = await change
    if (view) announce(spoken(view, instead))
    await readsDone()
  }
  function update(change: (before: Selection) => Selection): Promise<void> {
    const before = selection.get()
    if (before) selection.set(change(before))
    return readsDone()
  }
  const controls: Controls = {
    select: selection.set,
    amend: (changes) => update((before) => amended(before, changes)),
    aim: (...aim) => update((before) => aimedAt(before, ...aim)),
    act: (order, dice) => told(edit('battle.act', { order, dice })),
    answer: (reply) => told(edit('battle.answer', { reply })),
    modify: (modifier) => told(edit('battle.modify', { modifier })),
    resume: (how) => told(edit('battle.resume', { how }), how === 'roll-the-rest' ? undefined : 'Cancelled.'),
    command: (command) => told(edit('battle.command', { command })),
    undoOrRedo(way) {
      const { pending, canUndo, canRedo } = shown('battle.get', { id }) ?? opened
      if (way === 'redo') return canRedo && told(edit('battle.undoOrRedo', { way }))
      return pending ? controls.resume('back') : canUndo && told(edit('battle.undoOrRedo', { way }), 'Undone.')
    },
    open: (place) => open(opened, place),
  }
  return controls
}

function Panel(showing: Showing): JSX.Element {
  const { battle, selection } = showing
  const { id, revision } = battle
  const [limit, setLimit] = useState(6)
  const order = wholeOrder(selection)
  const unit = useApi('battle.unit', selection && !selection.action ? { id, unit: selection.unit } : null, revision)
  const preview = useApi('battle.preview', order && { id, order }, revision)
  const log = useApi('battle.log', selection || battle.pending ? null : { id, limit }, revision)
  return (
    <PanelContents
      {...showing}
      unit={unit.data}
      preview={preview.data}
      problem={preview.error?.message}
      log={log.data}
      onMoreLog={() => setLimit(limit * 5)}
    />
  )
}

function Battle({ battle }: { battle: BattleView }): JSX.Element {
  const [selected] = useState(() => signal<Selection | null>(null))
  const [controls] = useState(() => controlsFor(battle, selected))
  const selection = stillPossible(useSignal(selected), battle)
  const aiming = selection?.aimed ? orderOf(selection) : null
  const found = useApi('battle.targets', aiming && { id: battle.id, order: aiming }, battle.revision).data
  const targets = found && found.unit === aiming?.unit && found.action === aiming.action ? found : undefined

  useCommands({
    undo: () => controls.undoOrRedo('undo'),
    redo: () => controls.undoOrRedo('redo'),
    print: () => controls.open('print'),
    export: () => controls.open('export'),
    rules: () => controls.open('rules'),
    'how-to-play': () => controls.open('how-to-play'),
  })

  const showing = { battle, controls, selection, targets }
  return (
    <Screen name="battle" bar={<BattleBar battle={battle} controls={controls} />}>
      <Battlefield {...showing}>
        <Panel key={`${selection?.unit} ${selection?.action}`} {...showing} />
      </Battlefield>
    </Screen>
  )
}

export function BattleScreen({ id }: { id: string }): JSX.Element {
  const { data: battle, error } = useApi('battle.get', { id })
  useEffect(() => {
    void call('app.stayAwake', { on: true })
    return () => void call('app.stayAwake', { on: false })
  }, [])
  return battle ? <Battle battle={battle} /> : <Waiting error={error} />
}
