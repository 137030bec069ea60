import type { JSX, ReactNode } from 'react'
import './battle.css'
import type { Showing } from './controls.ts'
import { SideColumn } from './SideColumn.tsx'
import { SidePanel } from './SidePanel.tsx'
import { useTypedOrders } from './typed-orders.ts'

/** Both sides' cards, and the panel beside them, which holds the children. */
export function Battlefield({ children, ...showing }: Showing & { readonly children: ReactNode }): JSX.Element {
  const { battle, controls, selection, targets } = showing
  useTypedOrders(showing)
  const marks = battle.pending?.order ?? selection
  const colour = battle.armies[battle.cards[marks?.unit ?? -1]?.army ?? -1]?.colour
  const stage = [selection?.unit, selection?.action, selection?.target, Boolean(battle.pending)].join()
  return (
    <>
      {([0, 1] as const).map((side) => (
        <SideColumn key={side} side={side} battle={battle} controls={controls} marks={marks} targets={targets} />
      ))}
      <SidePanel stage={stage} colour={colour}>
        {children}
      </SidePanel>
    </>
  )
}
