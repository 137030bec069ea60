import type { JSX } from 'react'
import { LuBan } from 'react-icons/lu'
import type { BattleView, Card, Offer } from '#shared/views/battle.ts'
import { useApi } from '../../app/api.ts'
import { Facts } from '../../components/Facts.tsx'
import { FieldControl } from '../../components/FieldControl.tsx'
import { Check, FieldLabel } from '../../components/inputs.tsx'
import { Picture } from '../../components/Picture.tsx'
import { PanelHead } from './PanelHead.tsx'
import { Stands } from './Stands.tsx'
import type { Table } from './table.ts'
import { WhoseGo } from './WhoseGo.tsx'

type Props = { readonly battle: BattleView; readonly table: Table; readonly card: Card }

function OfferButton({ offer, unit, table }: { offer: Offer; unit: number; table: Table }): JSX.Element {
  const { id: action, label, picture, hint, forbidden, aimed, instant, timely } = offer
  return (
    <button
      type="button"
      className={timely && !forbidden ? 'button primary offer' : 'button offer'}
      title={forbidden ?? undefined}
      data-forbidden={forbidden !== null}
      onClick={() => (instant ? table.act({ unit, action }, 'app') : table.select({ unit, action, aimed }))}
    >
      {forbidden ? <LuBan aria-hidden /> : <Picture name={picture} />}
      <span>
        {label} <small>{forbidden ? 'Not allowed' : hint}</small>
      </span>
    </button>
  )
}

export function UnitPanel({ battle, table, card }: Props): JSX.Element {
  const { id: unit, stands, out } = card
  const panel = useApi('battle.unit', { id: battle.id, unit }, battle.revision).data
  const disorganize = (stand: number): unknown =>
    table.command({ kind: 'stand', unit, stand, to: stands[stand]?.state === 'ready' ? 'disorganized' : 'ready' })
  const wipedOut = stands.every(({ state }) => state === 'lost')

  return (
    <>
      <PanelHead code={card.code} title={card.name} closing="Close this unit" onClose={() => table.select(null)}>
        {[card.type, panel?.quality, out].filter(Boolean).join(' · ')}
      </PanelHead>
      <WhoseGo battle={battle} card={card} />
      {panel && (
        <div className="stack tight panel-body">
          <div className="offers" role="group" aria-label="Actions">
            {panel.offers.map((offer) => (
              <OfferButton key={offer.id} offer={offer} unit={unit} table={table} />
            ))}
          </div>
          <div className="fields">
            {battle.terms.tracking === 'stands' && (
              <div className="field">
                <FieldLabel label="Tap a stand to disorganize it, or to steady it" />
                <Stands card={card} verb="Disorganize or steady " onTap={disorganize} />
              </div>
            )}
            {panel.fields.map((field) => (
              <FieldControl
                key={field.id}
                field={field}
                onChange={(value) => table.command({ kind: 'set', unit, field: field.id, value })}
              />
            ))}
            <Check checked={card.acted} onChange={(to) => table.command({ kind: 'acted', unit, to })}>
              Acted
            </Check>
            {!wipedOut && (
              <Check checked={out !== null} onChange={(to) => table.command({ kind: 'gone', unit, to })}>
                Ran away
              </Check>
            )}
          </div>
          <div className="small">
            <Facts groups={panel.facts} />
          </div>
        </div>
      )}
    </>
  )
}
