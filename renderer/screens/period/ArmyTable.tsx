import type { JSX } from 'react'
import { Menu, MenuItem, MenuTrigger, Popover, Button as Pressable } from 'react-aria-components'
import { LuArrowDown, LuArrowUp, LuPlus, LuTrash2, LuX } from 'react-icons/lu'
import { isolated } from '#shared/bidi.ts'
import { span } from '#shared/lists.ts'
import { periodLimits, type PeriodResult, type PeriodRow } from '#shared/period.ts'
import type { PeriodView } from '#shared/views/period.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { Die } from '../../components/Die.tsx'
import { Check, TextField } from '../../components/inputs.tsx'
import { MoreMenu } from '../../components/Menu.tsx'
import { Picture } from '../../components/Picture.tsx'
import { Stepper } from '../../components/Stepper.tsx'
import { type Editing, problemsAt } from './editing.ts'
import { Problems } from './parts.tsx'

const faces = span(1, 6)

function lookOf({ data, kinds }: PeriodView, { unit, table }: PeriodResult): { name: string; picture: string } {
  if (table) return { name: `${table.name}: roll again`, picture: 'dice' }
  const index = data.units.findIndex(({ id }) => id === unit)
  return { name: data.units[index]?.name ?? 'No unit', picture: kinds[index]?.picture ?? 'hourglass' }
}

type ResultsProps = Editing & {
  readonly at: { readonly row: number; readonly within?: number }
  readonly results: readonly PeriodResult[]
  /** Whether a roll may give no unit. */
  readonly optional?: boolean
}

function AddResult({ period, edit, at, results, optional }: ResultsProps): JSX.Element {
  const offered: PeriodResult[] = [
    ...period.data.units.filter(({ id }) => results.every(({ unit }) => unit !== id)).map(({ id }) => ({ unit: id })),
    ...(optional && !results.some(({ nothing }) => nothing) ? [{ nothing: true }] : []),
  ]
  return (
    <MenuTrigger>
      <Pressable className="button quiet" isDisabled={offered.length === 0}>
        <LuPlus aria-hidden /> Put a kind here
      </Pressable>
      <Popover className="panel menu kind-menu" placement="bottom start">
        <Menu>
          {offered.map((result) => {
            const { name, picture } = lookOf(period, result)
            return (
              <MenuItem
                key={result.unit ?? ''}
                textValue={name}
                onAction={() => edit({ kind: 'add-result', ...at, unit: result.unit ?? null })}
              >
                <Picture name={picture} />
                {name}
              </MenuItem>
            )
          })}
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}

function Results(props: ResultsProps): JSX.Element {
  const { period, edit, at, results } = props
  const byFaces = results.some((result) => result.faces)
  return (
    <div className="results">
      <ul>
        {results.map((result, index) => {
          const { name, picture } = lookOf(period, result)
          return (
            <li key={index}>
              <div className="row">
                <Picture name={picture} />
                <span className="grow">{name}</span>
                {byFaces ? (
                  <div className="face-row" role="group" aria-label={`Faces for ${name}`}>
                    {faces.map((face) => (
                      <button
                        key={face}
                        type="button"
                        aria-label={String(face)}
                        aria-pressed={result.faces?.includes(face) ?? false}
                        onClick={() => edit({ kind: 'tap-face', ...at, result: index, face })}
                      >
                        <Die face={face} lit={result.faces?.includes(face)} />
                      </button>
                    ))}
                  </div>
                ) : (
                  <span className="soft small">
                    {results.length > 1 ? `1 time in ${results.length}` : 'Every time'}
                  </span>
                )}
                <IconButton
                  label={`Take out ${name}`}
                  icon={LuX}
                  onClick={() =>
                    edit({ kind: 'remove-result', ...at, result: index }, `Took ${isolated(name)} out of the row.`)
                  }
                />
              </div>
              {result.table && (
                <Results period={period} edit={edit} at={{ ...at, within: index }} results={result.table.results} />
              )}
            </li>
          )
        })}
      </ul>
      <div className="row results-foot">
        <AddResult {...props} />
        {results.length > 1 && (byFaces || results.length <= faces.length) && (
          <Check checked={!byFaces} onChange={(even) => edit({ kind: 'set-even', ...at, even })}>
            All equally likely
          </Check>
        )}
      </div>
    </div>
  )
}

function Row({ period, edit, row, index }: Editing & { row: PeriodRow; index: number }): JSX.Element {
  const { name, min = 0, max = min, rest = false, results } = row
  const problems = problemsAt(period, 'row', index)
  const limit = (field: 'min' | 'max', label: string, value: number): JSX.Element => (
    <Stepper
      label={label}
      hideLabel
      min={0}
      max={periodLimits.armySize.max}
      value={value}
      onChange={(to) => edit({ kind: 'set-row', row: index, to: { [field]: to } })}
    />
  )
  return (
    <li className="panel table-row" aria-label={name} data-faulty={problems.some(({ advice }) => !advice)}>
      <div className="row wrap">
        <div className="grow table-row-name">
          <TextField
            label="Name of the row"
            hideLabel
            inPlace
            value={name}
            onCommit={(typed) => edit({ kind: 'set-row', row: index, to: { name: typed } })}
          />
        </div>
        {!rest && (
          <div className="row">
            {limit('min', 'Fewest units', min)} to {limit('max', 'Most units', max)}
          </div>
        )}
        <Check checked={rest} onChange={(to) => edit({ kind: 'set-row', row: index, to: { rest: to } })}>
          The rest of the army
        </Check>
        <MoreMenu
          label={`More for ${name}`}
          entries={[
            index > 0 && {
              label: 'Move up',
              icon: LuArrowUp,
              run: () => edit({ kind: 'move-row', row: index, by: -1 }),
            },
            index < period.data.rows.length - 1 && {
              label: 'Move down',
              icon: LuArrowDown,
              run: () => edit({ kind: 'move-row', row: index, by: 1 }),
            },
            {
              label: 'Remove the row',
              icon: LuTrash2,
              run: () => edit({ kind: 'remove-row', row: index }, `Removed the row ${isolated(name)}.`),
            },
          ]}
        />
      </div>
      <Results
        period={period}
        edit={edit}
        at={{ row: index }}
        results={results}
        optional={!rest && min === 0 && max === 1}
      />
      <Problems problems={problems} />
    </li>
  )
}

export function ArmyTable({ period, edit }: Editing): JSX.Element {
  const { armySize, rows } = period.data
  return (
    <>
      <div className="row wrap">
        <b>An army has</b>
        <Stepper
          label="Units in an army"
          hideLabel
          {...periodLimits.armySize}
          value={armySize}
          onChange={(size) => edit({ kind: 'describe', to: { armySize: size } })}
        />
        <b>units.</b>
        <span className="soft grow">Each row gives some of them. Tap a die to say which kind it rolls.</span>
      </div>
      <Problems problems={problemsAt(period, 'period')} />
      <ol className="stack">
        {rows.map((row, index) => (
          <Row key={index} {...{ period, edit, row, index }} />
        ))}
      </ol>
      <Button icon={LuPlus} onClick={() => edit({ kind: 'add-row' })}>
        Add a row
      </Button>
    </>
  )
}
