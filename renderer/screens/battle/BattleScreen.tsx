import { type JSX, useEffect, useState } from 'react'
import type { BattleView } from '#shared/views/battle.ts'
import { call, useApi } from '../../app/api.ts'
import { useSignal } from '../../app/signal.ts'
import { Screen, Waiting } from '../../components/Screen.tsx'
import './battle.css'
import { BattleBar } from './BattleBar.tsx'
import { SideColumn } from './SideColumn.tsx'
import { SidePanel } from './SidePanel.tsx'
import { orderOf, type Selection, tableFor } from './table.ts'
import { useTypedCode } from './typed-code.ts'

function useStayingAwake(): void {
  useEffect(() => {
    void call('app.stayAwake', { on: true })
    return () => void call('app.stayAwake', { on: false })
  }, [])
}

/** An order is dropped if its unit or its target has since left the battle. */
function stillPossible(selection: Selection | null, { cards, pending }: BattleView): Selection | null {
  if (!selection || pending) return null
  if (cards[selection.unit]?.out) return { unit: selection.unit }
  return cards[selection.target ?? -1]?.out ? { ...selection, target: undefined } : selection
}

function Battle({ battle }: { battle: BattleView }): JSX.Element {
  const { id, revision, cards, armies } = battle
  const [table] = useState(() => tableFor(id))
  const selection = stillPossible(useSignal(table.selection), battle)
  const aiming = selection?.aimed ? orderOf(selection) : null
  const found = useApi('battle.targets', aiming && { id, order: aiming }, revision)
  const targets =
    found.data && found.data.unit === aiming?.unit && found.data.action === aiming.action ? found.data : undefined

  useTypedCode(
    cards,
    (matches) => {
      const enemy = targets?.enemies.find(({ unit }) => matches.some((card) => card.id === unit))
      if (enemy) return table.aim(enemy.unit, selection?.range ?? enemy.shots[0]?.band?.range)
      // Typing a code that two armies share goes to each in turn.
      const next = matches.find((card) => card.id > (selection?.unit ?? -1)) ?? matches[0]
      if (next) table.select({ unit: next.id })
    },
    () =>
      battle.pending
        ? table.revise('battle.resume', { how: 'cancel' })
        : table.select(selection?.action ? { unit: selection.unit } : null),
  )

  const marks = battle.pending?.order ?? selection
  const colour = armies[cards[marks?.unit ?? -1]?.army ?? -1]?.colour
  return (
    <Screen name="battle" bar={<BattleBar battle={battle} table={table} />}>
      {([0, 1] as const).map((side) => (
        <SideColumn key={side} side={side} battle={battle} table={table} marks={marks} targets={targets} />
      ))}
      <SidePanel battle={battle} table={table} selection={selection} targets={targets} colour={colour} />
    </Screen>
  )
}

export function BattleScreen({ id }: { id: string }): JSX.Element {
  const { data: battle, error } = useApi('battle.get', { id })
  useStayingAwake()
  return battle ? <Battle battle={battle} /> : <Waiting error={error} />
}
