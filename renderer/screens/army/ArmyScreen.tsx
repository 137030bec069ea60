import { type JSX, useMemo, useState } from 'react'
import {
  LuCopy,
  LuDices,
  LuDownload,
  LuListOrdered,
  LuPrinter,
  LuRedo2,
  LuRefreshCw,
  LuSwords,
  LuTrash2,
  LuUndo2,
} from 'react-icons/lu'
import { deleteArmies, openArmy, quickRoll, startWizard } from '../../app/actions.ts'
import { attempt, reviser, useApi } from '../../app/api.ts'
import { useCommands } from '../../app/commands.ts'
import { dialog } from '../../app/dialog.ts'
import { go, goHome } from '../../app/route.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { TextField } from '../../components/inputs.tsx'
import { MoreMenu } from '../../components/Menu.tsx'
import { Picture } from '../../components/Picture.tsx'
import { Problem } from '../../components/Problem.tsx'
import { Screen, Waiting } from '../../components/Screen.tsx'
import { Segments } from '../../components/Segments.tsx'
import './army.css'
import { ArmySidebar } from './ArmySidebar.tsx'
import { type Edit, UnitCard, UnitEditor, UnitRow } from './Unit.tsx'

const layouts = [
  { value: 'cards', label: 'Cards' },
  { value: 'list', label: 'List' },
]

export function ArmyScreen({ id }: { id: string }): JSX.Element {
  const { data: army, error } = useApi('armies.get', { id })
  const revise = useMemo(() => reviser('armies.get', { id }), [id])
  const edit: Edit = useMemo(() => (given) => revise('armies.edit', { edit: given }), [revise])
  const [editing, setEditing] = useState<number | null>(null)
  const [chosenLayout, setLayout] = useState<string>()

  const commands = {
    undo: () => army?.canUndo && revise('armies.undoOrRedo', { way: 'undo' }),
    redo: () => army?.canRedo && revise('armies.undoOrRedo', { way: 'redo' }),
    print: () => go({ screen: 'print', armies: [id], parts: ['roster'] }),
    export: () => dialog.set({ kind: 'export', armies: [id] }),
    rules: () => go({ screen: 'rules', period: army?.period.id }),
  }
  useCommands(commands)
  if (!army) return <Waiting error={error} />

  const against = { period: army.period.id, box: army.box?.id, opponent: id }
  const layout = chosenLayout ?? (army.terms.tracking === 'count' ? 'list' : 'cards')
  const anyLocked = army.units.some((unit) => unit.locked)
  const edited = editing === null ? undefined : army.units[editing]
  const shared = { edit, count: army.units.length, groupLabel: army.terms.group }

  const bar = (
    <>
      <span className="badge army-letter">{army.letter}</span>
      <h1 className="grow">
        <span className="unseen">{army.name}</span>
        <TextField
          label="Army name"
          hideLabel
          inPlace
          value={army.name}
          onCommit={(name) => edit({ kind: 'describe', name })}
        />
      </h1>
      <IconButton label="Undo" icon={LuUndo2} disabled={!army.canUndo} onClick={commands.undo} />
      <IconButton label="Redo" icon={LuRedo2} disabled={!army.canRedo} onClick={commands.redo} />
      <Button icon={LuPrinter} onClick={commands.print}>
        Print
      </Button>
      <Button icon={LuSwords} onClick={() => go({ screen: 'setup', armies: [id] })}>
        Battle
      </Button>
      <Button look="primary" icon={LuDices} onClick={() => quickRoll({ ...against, count: 1 })}>
        Roll an opponent
      </Button>
      <MoreMenu
        label="More for this army"
        entries={[
          { label: 'Roll an opponent step by step', icon: LuListOrdered, run: () => startWizard(against) },
          { label: 'Duplicate', icon: LuCopy, run: () => openArmy(attempt('armies.duplicate', { id })) },
          { label: 'Export or copy as text…', icon: LuDownload, run: commands.export },
          { label: 'Delete', icon: LuTrash2, run: () => deleteArmies([id], army.name).then(goHome) },
        ]}
      />
    </>
  )

  return (
    <Screen name="army" bar={bar} colour={army.colour}>
      <section className="stack tight" aria-label="Units">
        <div className="row wrap">
          <h2>{army.period.name}</h2>
          <p className="soft small army-source">
            {army.seed && (
              <>
                Seed <b className="seed">{army.seed.text}</b>
                {army.seed.needs.length > 0 && `, with ${army.seed.needs.join(' and ')}`}.
              </>
            )}
            {army.box && ` From ${army.box.name}.`}
          </p>
          <Button icon={LuRefreshCw} onClick={() => edit({ kind: 'reroll-unlocked' })}>
            {anyLocked ? 'Roll the unlocked again' : army.units.length ? 'Roll all again' : 'Roll ten units'}
          </Button>
          <Segments label="Layout" hideLabel value={layout} options={layouts} onChange={setLayout} />
        </div>
        {army.sizeProblem && army.units.length > 0 && <Problem>{army.sizeProblem}</Problem>}
        {army.box?.problem && <Problem>{army.box.problem}</Problem>}
        {army.units.length === 0 && (
          <p className="empty">
            <Picture name={army.period.picture} />
            No units yet. Add them from the list on the right, or roll ten.
          </p>
        )}
        <ol className={layout === 'cards' ? 'unit-cards' : 'stack tight'}>
          {army.units.map((unit, index) =>
            layout === 'cards' ? (
              <UnitCard
                key={index}
                {...shared}
                unit={unit}
                index={index}
                editing={index === editing}
                onEdit={setEditing}
              />
            ) : (
              <UnitRow key={index} {...shared} unit={unit} index={index} onEdit={setEditing} />
            ),
          )}
        </ol>
      </section>
      {edited && editing !== null ? (
        <UnitEditor key={editing} {...shared} unit={edited} index={editing} onEdit={setEditing} />
      ) : (
        <ArmySidebar army={army} edit={edit} />
      )}
    </Screen>
  )
}
