import { type JSX, useState } from 'react'
import { LuDices, LuTrash2 } from 'react-icons/lu'
import type { Amount } from '#shared/box.ts'
import type { BoxView } from '#shared/views/army.ts'
import { countedInWords } from '#shared/words.ts'
import { deleteWithUndo } from '../../app/actions.ts'
import { change, useApi } from '../../app/api.ts'
import { dialog } from '../../app/dialog.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { Select, TextField } from '../../components/inputs.tsx'
import { Picture } from '../../components/Picture.tsx'
import { Problem } from '../../components/Problem.tsx'
import { Screen, Waiting } from '../../components/Screen.tsx'
import { Stepper } from '../../components/Stepper.tsx'
import './boxes.css'

const measures = [
  { value: 'units', label: 'units' },
  { value: 'stands', label: 'stands' },
]

function Figures({ box }: { box: BoxView }): JSX.Element[] {
  return box.rows.flatMap((row) =>
    row.kinds.map(({ id, label, picture, count, per, inUse }) => {
      const set = (changes: Partial<Amount>): unknown =>
        change('boxes.edit', { id: box.id, figures: { [id]: { count, per, ...changes } } })
      return (
        <li key={id} className="panel figures" data-owned={count > 0}>
          <Picture name={picture} />
          <p>
            <b>{label}</b>
            <span className="soft small">
              {inUse > 0
                ? `${countedInWords(inUse, 'unit')} out of the box`
                : `${row.label} in an army: ${row.allowed}`}
            </span>
          </p>
          <div className="row">
            <Stepper
              label={label}
              hideLabel
              value={count}
              min={0}
              max={99_999}
              onChange={(next) => set({ count: next })}
            />
            {box.countsStands && (
              <Select
                label={`Count ${label} in`}
                hideLabel
                value={per}
                options={measures}
                onChange={(next) => set({ per: next as Amount['per'] })}
              />
            )}
          </div>
        </li>
      )
    }),
  )
}

function BoxEditor({ box }: { box: BoxView }): JSX.Element {
  const { id, name, armies, shortage, out } = box
  return (
    <section className="stack" aria-label={name}>
      <div className="row">
        <div className="grow">
          <TextField
            label="Name of the box"
            hideLabel
            value={name}
            onCommit={(typed) => change('boxes.edit', { id, name: typed })}
          />
        </div>
        <Button
          look="primary"
          icon={LuDices}
          onClick={() => dialog.set({ kind: 'roll', period: box.period.id, box: id })}
        >
          Roll from this box
        </Button>
        <IconButton
          label={`Delete ${name}`}
          icon={LuTrash2}
          onClick={() => deleteWithUndo(name, (deleted) => change('boxes.setDeleted', { id, deleted }))}
        />
      </div>
      {shortage ? (
        <Problem>For a legal army, this box is short of {shortage}.</Problem>
      ) : (
        <p className="notice">
          The figures in this box can field {countedInWords(armies, ['legal army', 'legal armies'])}.
        </p>
      )}
      {out.length > 0 && (
        <div className="row wrap small">
          <span className="grow">Out on the table: {out.map((army) => army.name).join(', ')}</span>
          <Button onClick={() => change('boxes.putBack', { id })}>Put the figures back</Button>
        </div>
      )}
      <ul className="figure-grid">
        <Figures box={box} />
      </ul>
    </section>
  )
}

export function BoxesScreen(): JSX.Element {
  const { data: boxes, error } = useApi('boxes.list', {})
  const periods = useApi('app.start', {}).data?.games.flatMap((game) => game.periods) ?? []
  const [chosen, setChosen] = useState<string>()
  if (!boxes) return <Waiting error={error} />
  const box = boxes.find(({ id }) => id === chosen) ?? boxes[0]

  return (
    <Screen name="boxes" bar={<h1>My figures</h1>}>
      <section className="stack tight" aria-label="Boxes">
        {boxes.map(({ id, name, period }) => (
          <Button key={id} look="box-tab" aria-pressed={id === box?.id} onClick={() => setChosen(id)}>
            <Picture name={period.picture} />
            <span>{name}</span>
          </Button>
        ))}
        <h2>Start a new box</h2>
        {periods.map(({ id, name, picture }) => (
          <Button
            key={id}
            look="quiet box-tab"
            aria-label={`New ${name} box`}
            onClick={() => change('boxes.create', { period: id }).then(setChosen)}
          >
            <Picture name={picture} />
            {name}
          </Button>
        ))}
      </section>
      {box ? (
        <BoxEditor key={box.id} box={box} />
      ) : (
        <p className="empty">
          <Picture name="box" />
          <b>Count the figures that you own</b>
          Armies rolled from a box use only what is in it, and never the same figures twice. Pick a period on the left
          to start one.
        </p>
      )}
    </Screen>
  )
}
