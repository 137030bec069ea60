import type { JSX } from 'react'
import { LuArrowLeftRight, LuMap } from 'react-icons/lu'
import { limits } from '#shared/limits.ts'
import { span } from '#shared/lists.ts'
import type { SetUpView } from '#shared/views/plan.ts'
import { counted } from '#shared/words.ts'
import { Button } from '../../components/Button.tsx'
import { Select } from '../../components/inputs.tsx'
import { TableMap } from '../../components/map/TableMap.tsx'
import { OriginBadge } from '../../components/Origin.tsx'
import { type SetUp, withUsualRoles } from './set-up.ts'

const turnLimits = [
  { value: '', label: 'No turn limit' },
  ...span(1, limits.turns).map((turns) => ({ value: String(turns), label: counted(turns, 'turn') })),
]

type Props = { readonly view: SetUpView; readonly setUp: SetUp; onPlan(): void }

/** What the scenario asks of both sides, for how long, and on what table. */
export function Terms({ view: { roles, briefings, turns, table, measure }, setUp, onPlan }: Props): JSX.Element {
  const { entrants } = setUp.lineup
  const swap = (): void =>
    setUp.set({ entrants: entrants.map((entrant) => withUsualRoles({ ...entrant, side: entrant.side ? 0 : 1 })) })
  return (
    <div className="row terms">
      <p className="grow">
        {roles
          ? `Each side has its own job in this game: ${roles[0].toLowerCase()} on the left, ${roles[1].toLowerCase()} on the right.`
          : briefings[0]}{' '}
        <OriginBadge origin="house" />
      </p>
      {roles && (
        <Button icon={LuArrowLeftRight} disabled={!entrants.length} onClick={swap}>
          Swap sides
        </Button>
      )}
      <Select
        label="Turn limit"
        hideLabel
        value={String(turns ?? '')}
        options={turnLimits}
        onChange={(limit) => setUp.set({ turns: limit ? Number(limit) : null })}
      />
      <Button icon={table ? undefined : LuMap} disabled={!entrants.length} onClick={onPlan}>
        {table && (
          <span className="plan-thumbnail" aria-hidden>
            <TableMap view={table} measure={measure} />
          </span>
        )}
        {table ? 'Table plan' : 'Roll a table plan'}
      </Button>
    </div>
  )
}
