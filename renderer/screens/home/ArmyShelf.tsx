import { type JSX, useState } from 'react'
import { LuDownload, LuPrinter, LuSwords, LuTag, LuTrash2, LuX } from 'react-icons/lu'
import { limits } from '#shared/limits.ts'
import { grouped } from '#shared/lists.ts'
import { deleteArmies, ticked } from '../../app/actions.ts'
import { attempt, useApi } from '../../app/api.ts'
import { useCommands } from '../../app/commands.ts'
import { dialog } from '../../app/dialog.ts'
import { go } from '../../app/route.ts'
import { useSettled } from '../../app/settled.ts'
import { useSignal } from '../../app/signal.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { SearchField } from '../../components/inputs.tsx'
import { Picture } from '../../components/Picture.tsx'
import { Problem } from '../../components/Problem.tsx'
import { ArmyTile } from './ArmyTile.tsx'
import { firstArmies } from './first-reads.ts'

/** On the very first screen, the tiles' small pictures and buttons wait this long. */
const millisecondsAtLaunch = 250

export function ArmyShelf(): JSX.Element {
  const [search, setSearch] = useState('')
  const [deleted, setDeleted] = useState(false)
  const [limit, setLimit] = useState(firstArmies.limit)
  const { data: page, error } = useApi('armies.list', { search, deleted, limit })
  const armies = useSignal(ticked)
  const settled = useSettled(history.length > 1 ? 0 : millisecondsAtLaunch)

  const print = (): void => go({ screen: 'print', armies, parts: ['roster'] })
  const exportThem = (): void => dialog.set({ kind: 'export', armies })
  useCommands(armies.length ? { print, export: exportThem } : {})

  /** Takes in the armies that are not on show yet as well. */
  async function tickLabel(label: string): Promise<void> {
    const found = await attempt('armies.list', {
      search: `${search} ${label}`.slice(-200),
      deleted,
      limit: limits.armiesInFile,
    })
    if (found) ticked.set(found.armies.filter((army) => army.label === label && !army.damaged).map(({ id }) => id))
  }

  const groups = [...grouped(page?.armies ?? [], ({ label }) => label)]
  return (
    <section className="stack shelf" aria-label="Armies">
      <div className="row wrap shelf-bar">
        <h2 className="grow">{deleted ? 'Deleted armies' : 'Your armies'}</h2>
        <SearchField label="Search armies" value={search} onChange={setSearch} />
        <Button look="quiet" icon={LuTrash2} aria-pressed={deleted} onClick={() => setDeleted(!deleted)}>
          Deleted
        </Button>
      </div>

      {armies.length > 0 && (
        <div className="row wrap panel ticked" role="group" aria-label="Ticked armies">
          <b className="grow">{armies.length} ticked</b>
          <Button look="primary" icon={LuPrinter} onClick={print}>
            Print
          </Button>
          <Button icon={LuSwords} onClick={() => go({ screen: 'setup', armies })}>
            Battle
          </Button>
          <Button icon={LuDownload} onClick={exportThem}>
            Export
          </Button>
          <Button icon={LuTag} onClick={() => dialog.set({ kind: 'label', armies })}>
            Label
          </Button>
          <Button icon={LuTrash2} onClick={() => deleteArmies(armies)}>
            Delete
          </Button>
          <IconButton label="Untick all" icon={LuX} onClick={() => ticked.set([])} />
        </div>
      )}

      {error && <Problem>{error.message}</Problem>}
      {page?.armies.length === 0 && (
        <p className="empty">
          <Picture name="flag" />
          {search
            ? `No army matches “${search}”.`
            : deleted
              ? 'Nothing has been deleted.'
              : 'No armies yet. Pick a period above, and roll one!'}
        </p>
      )}
      {groups.map(([label, members]) => (
        <div key={label} className="stack tight">
          {(label || groups.length > 1 || members.length > 2) && !deleted && (
            <div className="row">
              <h3>{label || (groups.length > 1 ? 'No label' : 'All armies')}</h3>
              <Button look="quiet small" onClick={() => tickLabel(label)}>
                Tick all
              </Button>
            </div>
          )}
          <ul className="army-tiles">
            {members.map((army) => (
              <ArmyTile
                key={army.id}
                army={army}
                deleted={deleted}
                isTicked={armies.includes(army.id)}
                whole={settled}
              />
            ))}
          </ul>
        </div>
      ))}
      {page?.more && (
        <Button onClick={() => setLimit(Math.min(limit * 3, limits.armiesInFile))}>Show more armies</Button>
      )}
    </section>
  )
}
