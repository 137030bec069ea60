import type { JSX } from 'react'
import type { Order } from '#shared/battle.ts'
import { limits } from '#shared/limits.ts'
import { at } from '#shared/lists.ts'
import type { BattleView, Preview, Targets } from '#shared/views/battle.ts'
import { diceText } from '#shared/words.ts'
import { useApi } from '../../app/api.ts'
import { Button } from '../../components/Button.tsx'
import { FieldControl } from '../../components/FieldControl.tsx'
import { Picture } from '../../components/Picture.tsx'
import { Problem } from '../../components/Problem.tsx'
import { Stepper } from '../../components/Stepper.tsx'
import { OddsChart } from './OddsChart.tsx'
import { PanelHead } from './PanelHead.tsx'
import { Ruler } from './Ruler.tsx'
import type { Table } from './table.ts'
import { WhoseGo } from './WhoseGo.tsx'
import { Working } from './Working.tsx'

type Props = {
  readonly battle: BattleView
  readonly table: Table
  readonly order: Order
  readonly aimed: boolean
  readonly targets: Targets | undefined
}

function Plan({ battle, table, order, preview }: Props & { readonly preview: Preview }): JSX.Element {
  const { forbidden, bands, options, rolls, forecast, working } = preview
  const wantsText = options.some(({ kind }) => kind === 'text')
  const { amend } = table
  const act = (dice: 'app' | 'real'): unknown => table.act({ ...order, anyway: forbidden !== null }, dice)

  return (
    <>
      <div className="stack tight panel-body">
        {bands.length > 0 && (
          <Ruler
            bands={bands}
            band={preview.band}
            range={order.range ?? 0}
            unit={battle.terms.distance}
            onChange={(range) => amend({ range })}
          />
        )}
        {forecast && <OddsChart forecast={forecast} />}
        <div className="fields">
          {options.map((field) => (
            <FieldControl
              key={field.id}
              field={field}
              autoFocus
              onChange={(value) => amend({ options: { [field.id]: value } })}
            />
          ))}
        </div>
        <Working notes={working} />
        {rolls.length > 0 && <h3>The dice, and any free modifier</h3>}
        {rolls.map(({ label, count, die, need, modifier, varies }) => (
          <div key={label} className="row small">
            <span className="grow">
              <b>{label}</b>
              <br />
              {varies && 'Up to '}
              {die === 6 ? diceText(count) : `d${die}`}. {need}.
            </span>
            <Stepper
              label={`Modifier for ${label}`}
              hideLabel
              value={modifier}
              min={-limits.modifier}
              max={limits.modifier}
              onChange={(value) => amend({ modifiers: { [label]: value } })}
            />
          </div>
        ))}
      </div>
      {forbidden && <Problem>{forbidden}</Problem>}
      <div className="row panel-foot">
        <Button look="primary big grow" autoFocus={!wantsText} onClick={() => act('app')}>
          {rolls.length > 0 && <Picture name="dice" />}
          {rolls.length ? (forbidden ? 'Roll anyway' : 'Roll') : forbidden ? 'Do it anyway' : 'Do it'}
        </Button>
        {rolls.length > 0 && (
          <Button look="big" onClick={() => act('real')}>
            Use real dice
          </Button>
        )}
      </div>
    </>
  )
}

export function ActionPanel(props: Props): JSX.Element {
  const { battle, table, order, aimed, targets } = props
  const unit = at(battle.cards, order.unit)
  const target = battle.cards[order.target ?? -1]
  const { data: preview, error } = useApi(
    'battle.preview',
    aimed && !target ? null : { id: battle.id, order },
    battle.revision,
  )

  return (
    <>
      <PanelHead
        code={unit.code}
        title={preview?.title ?? targets?.title ?? ''}
        closing="Cancel this action"
        onClose={() => table.select({ unit: order.unit })}
      >
        {target ? `${unit.name}, against ${target.code} ${target.name}` : unit.name}
      </PanelHead>
      <WhoseGo battle={battle} card={unit} />
      {error && <Problem>{error.message}</Problem>}
      {preview && !error && <Plan {...props} preview={preview} />}
      {targets && !target && (
        <div className="stack panel-body">
          <p className="empty">
            <Picture name="target" />
            <b>Pick a target</b>
            {targets.enemies[0]?.shots[0]?.band
              ? 'Measure to the enemy, then tap the distance on its card.'
              : 'Tap an enemy’s card, or type its code.'}
          </p>
          <p className="soft small">The bold figure on each card is {targets.legend}.</p>
        </div>
      )}
    </>
  )
}
