import { type JSX, useEffect, useRef } from 'react'
import type { Colour } from '#shared/army.ts'
import { at } from '#shared/lists.ts'
import type { BattleView, Targets } from '#shared/views/battle.ts'
import { ActionPanel } from './ActionPanel.tsx'
import { DicePanel } from './DicePanel.tsx'
import './panel.css'
import { StoryPanel } from './StoryPanel.tsx'
import { orderOf, type Selection, type Table } from './table.ts'
import { UnitPanel } from './UnitPanel.tsx'

type Props = {
  readonly battle: BattleView
  readonly table: Table
  readonly selection: Selection | null
  readonly targets: Targets | undefined
  readonly colour: Colour | undefined
}

function contents({ battle, table, selection, targets }: Props): JSX.Element {
  if (battle.pending) return <DicePanel battle={battle} table={table} pending={battle.pending} />
  if (!selection) return <StoryPanel battle={battle} table={table} />
  const order = orderOf(selection)
  if (!order)
    return <UnitPanel key={selection.unit} battle={battle} table={table} card={at(battle.cards, selection.unit)} />
  return <ActionPanel battle={battle} table={table} order={order} aimed={selection.aimed ?? false} targets={targets} />
}

export function SidePanel(props: Props): JSX.Element {
  const { battle, selection, colour } = props
  const panel = useRef<HTMLElement>(null)
  const stage = [selection?.unit, selection?.action, selection?.target, Boolean(battle.pending)].join()
  const shown = useRef(stage)

  // The keyboard follows the work into the panel, unless something in it has already taken the focus.
  useEffect(() => {
    if (shown.current === stage) return
    shown.current = stage
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus()
  }, [stage])

  return (
    <section
      ref={panel}
      tabIndex={-1}
      className="panel side-panel"
      aria-label="Orders and results"
      data-colour={colour}
    >
      {contents(props)}
    </section>
  )
}
