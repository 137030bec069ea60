import { type JSX, useState } from 'react'
import { LuDices, LuTrash2 } from 'react-icons/lu'
import { isolated } from '#shared/bidi.ts'
import { type Amount, mostLooseStands } from '#shared/box.ts'
import type { BoxView } from '#shared/views/army.ts'
import { countedInWords } from '#shared/words.ts'
import { change, useApi } from '../../app/api.ts'
import { dialog } from '../../app/dialog.ts'
import { usePeriods } from '../../app/periods.ts'
import { changeWithUndo } from '../../app/undo.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { Select, TextField } from '../../components/inputs.tsx'
import { useLatest } from '../../components/latest.ts'
import { Picture } from '../../components/Picture.tsx'
import { Problem } from '../../components/Problem.tsx'
import { Screen, Waiting } from '../../components/Screen.tsx'
import { Stepper } from '../../components/Stepper.tsx'
import { LibraryUndoButtons } from '../../components/UndoButtons.tsx'
import './boxes.css'

type BoxRow = BoxView['rows'][number]

const measures = [
  { value: 'units', label: 'units' },
  { value: 'stands', label: 'stands' },
]

type FiguresProps = { readonly box: BoxView; readonly row: BoxRow; readonly kind: BoxRow['kinds'][number] }

function Figures({ box, row, kind: { id, label, picture, count, per, inUse } }: FiguresProps): JSX.Element {
  const [amount, set] = useLatest<Amount>({ count, per }, (next) =>
    change('boxes.edit', { id: box.id, figures: { [id]: next } }),
  )
  const use = (
    <>
      {row.loose ? `${row.label}, ` : `${row.label} in an army: `}
      <span style={{ display: 'inline-block' }}>{row.allowed}</span>
    </>
  )
  return (
    <li className="panel figures" data-owned={amount.count > 0}>
      <Picture name={picture} />
      <p>
        <b>{label}</b>
        <span className="soft small">
          {inUse > 0 ? `${countedInWords(inUse, row.loose ? 'stand' : 'unit')} out of the box` : use}
        </span>
      </p>
      <div className="row">
        <Stepper
          label={label}
          hideLabel
          value={amount.count}
          min={0}
          max={row.loose ? mostLooseStands : 99_999}
          onChange={(next) => set({ ...amount, count: next })}
        />
        {box.countsStands && !row.loose && (
          <Select
            label={`Count ${label} in`}
            hideLabel
            value={amount.per}
            options={measures}
            onChange={(next) => set({ ...amount, per: next === 'stands' ? 'stands' : 'units' })}
          />
        )}
      </div>
    </li>
  )
}

function DeletedBoxes({ onBack }: { onBack(id: string): void }): JSX.Element | null {
  const boxes = useApi('boxes.names', { deleted: true }).data
  if (!boxes?.length) return null
  return (
    <details>
      <summary>Deleted boxes</summary>
      {boxes.map(({ id, name }) => (
        <Button
          key={id}
          look="quiet box-tab"
          onClick={() => change('boxes.setDeleted', { id, deleted: false }).then(() => onBack(id))}
        >
          <span>
            Bring back <bdi>{name}</bdi>
          </span>
        </Button>
      ))}
    </details>
  )
}

function BoxEditor({ box }: { box: BoxView }): JSX.Element {
  const { id, name, armies, shortage, overdraft, out } = box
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
          onClick={() => changeWithUndo(`Deleted ${isolated(name)}.`, 'boxes.setDeleted', { id, deleted: true })}
        />
      </div>
      {shortage ? (
        <Problem>For a legal army, this box is short of {shortage}.</Problem>
      ) : (
        <p className="notice">
          The figures in this box can field {countedInWords(armies, ['legal army', 'legal armies'])}.
        </p>
      )}
      {overdraft && <Problem>{overdraft}</Problem>}
      {out.length > 0 && (
        <div className="row wrap small">
          <span className="grow">Out on the table: {out.map((army) => isolated(army.name)).join(', ')}</span>
          <Button onClick={() => changeWithUndo('The figures are back in the box.', 'boxes.putBack', { id })}>
            Put the figures back
          </Button>
        </div>
      )}
      <ul className="figure-grid">
        {box.rows.flatMap((row) => row.kinds.map((kind) => <Figures key={kind.id} box={box} row={row} kind={kind} />))}
      </ul>
    </section>
  )
}

export function BoxesScreen(): JSX.Element {
  const { data: boxes, error } = useApi('boxes.list', {})
  const periods = usePeriods()
  const [chosen, setChosen] = useState<string>()
  if (!boxes) return <Waiting error={error} />
  const box = boxes.find(({ id }) => id === chosen) ?? boxes[0]
  const bar = (
    <>
      <h1 className="grow">My figures</h1>
      <LibraryUndoButtons />
    </>
  )

  return (
    <Screen name="boxes" bar={bar}>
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
        <DeletedBoxes onBack={setChosen} />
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
