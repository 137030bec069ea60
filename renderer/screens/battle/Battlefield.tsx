import { type JSX, type ReactNode, useState } from 'react'
import { flushSync } from 'react-dom'
import './battle.css'
import './compact.css'
import type { Showing } from './controls.ts'
import { ScenarioStrip } from './Scenario.tsx'
import { SideColumn } from './SideColumn.tsx'
import { SidePanel } from './SidePanel.tsx'
import { type OffersOf, TypedLine } from './TypedLine.tsx'
import { useTypedOrders } from './typed-orders.ts'

/** With `offersOf`, a whole order can be typed as one line. */
type Props = Showing & { readonly compact?: boolean; readonly offersOf?: OffersOf; readonly children: ReactNode }

/** Both sides' cards, and the panel beside them, which holds the children. */
export function Battlefield({ children, compact, offersOf, ...showing }: Props): JSX.Element {
  const { battle, controls, selection, targets } = showing
  const [line, setLine] = useState<string | null>(null)
  // The line must have the focus before the next key arrives.
  useTypedOrders(showing, offersOf && ((text) => flushSync(() => setLine(text))))
  const marks = battle.pending?.order ?? selection
  const colour = battle.armies[battle.cards[marks?.unit ?? -1]?.army ?? -1]?.colour
  const stage = [selection?.unit, selection?.action, selection?.target, Boolean(battle.pending), line === null].join()
  return (
    <>
      {([0, 1] as const).map((side) => (
        <SideColumn
          key={side}
          side={side}
          battle={battle}
          controls={controls}
          marks={marks}
          targets={targets}
          compact={compact}
        />
      ))}
      <SidePanel stage={stage} colour={colour}>
        <ScenarioStrip battle={battle} controls={controls} />
        {children}
        {offersOf && line !== null && (
          <TypedLine
            battle={battle}
            controls={controls}
            offersOf={offersOf}
            start={line}
            onClose={() => setLine(null)}
          />
        )}
      </SidePanel>
    </>
  )
}
