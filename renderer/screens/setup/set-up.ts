import { useRef, useState } from 'react'
import type { Input } from '#shared/api.ts'
import { at } from '#shared/lists.ts'
import type { TablePlan } from '#shared/plan.ts'
import type { ScenarioId } from '#shared/scenario.ts'
import type { Way } from '#shared/views/library.ts'
import { attempt, queries, readsDone } from '../../app/api.ts'
import { remember, type RouteTo } from '../../app/route.ts'

export type Lineup = Input<'battles.start'>
export type Entrant = Lineup['entrants'][number]

type History = { readonly lineup: Lineup } & Readonly<Record<Way, readonly Lineup[]>>

const mostSteps = 200

/** Who was last named for each army, so that rolling its opponent does not mean typing the name again. */
const players = new Map<string, string>()

/** The last set-up, if it had just one army: rolling that army's opponent carries on from it. */
let waiting: Lineup | null = null

function firstLineup(armies: readonly string[]): Lineup {
  const entrants = armies.map((army, index): Entrant => ({
    army,
    side: index % 2 ? 1 : 0,
    player: players.get(army) ?? '',
  }))
  const [first] = waiting?.entrants ?? []
  if (!first || armies.length !== 2 || first.army !== armies[0]) return { entrants }
  return { ...waiting, entrants: [first, { ...at(entrants, 1), side: first.side ? 0 : 1 }] }
}

/** As main is asked about it, since typing a player's name changes no answer. */
export function unnamed(lineup: Lineup): Lineup {
  return { ...lineup, entrants: lineup.entrants.map((entrant) => ({ ...entrant, player: '' })) }
}

/** Reserves and units left out go back to the scenario's own choice. */
export function withUsualRoles({ roles: _chosen, ...entrant }: Entrant): Entrant {
  return entrant
}

export type SetUp = {
  readonly lineup: Lineup
  readonly canUndo: boolean
  readonly canRedo: boolean
  set(changes: Partial<Lineup>): void
  step(way: Way): void
  chooseScenario(scenario: ScenarioId): Promise<void>
  /** Changes the plan, if there is one. */
  replan(work: (plan: TablePlan) => Promise<TablePlan | undefined>): Promise<void>
  /** Gives the line-up once every change has been answered, having rolled it a plan first if that is wanted. */
  settled(wanted?: 'with a plan'): Promise<Lineup>
}

/** All that is chosen on the set-up screen. It lives in the address, and every change but a name can be undone. */
export function useSetUp(route: RouteTo<'setup'>): SetUp {
  const [history, show] = useState<History>(() => ({
    lineup: route.lineup ?? firstLineup(route.armies),
    undo: [],
    redo: [],
  }))
  const latest = useRef(history)
  const queue = useRef<Promise<unknown>>(Promise.resolve())
  const address = useRef(location.hash)

  function keep(next: History): void {
    latest.current = next
    show(next)
    waiting = next.lineup.entrants.length === 1 ? next.lineup : null
    for (const { army, player } of next.lineup.entrants) players.set(army, player)
    // An answer can come after the players have moved on to another screen.
    if (location.hash !== address.current) return
    remember({ ...route, lineup: next.lineup })
    address.current = location.hash
  }

  function set(changes: Partial<Lineup>): void {
    const { lineup: before, undo } = latest.current
    const lineup = { ...before, ...changes }
    const isStep = JSON.stringify(unnamed(before)) !== JSON.stringify(unnamed(lineup))
    keep(isStep ? { lineup, undo: [...undo, before].slice(-mostSteps), redo: [] } : { ...latest.current, lineup })
  }

  /** Changes go one at a time, each made to what the one before left. */
  function inTurn<T>(work: (lineup: Lineup) => Promise<T>): Promise<T> {
    const done = queue.current.then(() => work(latest.current.lineup))
    queue.current = done
    return done
  }

  async function step(way: Way): Promise<void> {
    const { lineup: from, [way]: steps } = latest.current
    const to = steps.at(-1)
    if (!to) return
    const back = way === 'undo' ? 'redo' : 'undo'
    const entrants = to.entrants.map((entrant) => ({ ...entrant, player: players.get(entrant.army) ?? entrant.player }))
    keep({
      ...latest.current,
      lineup: { ...to, entrants },
      [way]: steps.slice(0, -1),
      [back]: [...latest.current[back], from],
    })
  }

  return {
    lineup: history.lineup,
    canUndo: history.undo.length > 0,
    canRedo: history.redo.length > 0,
    set,
    step: (way) => void inTurn(() => step(way)),
    chooseScenario: (scenario) =>
      inTurn(async (lineup) => {
        const size = lineup.plan && { width: lineup.plan.width, depth: lineup.plan.depth }
        const plan = size && (await attempt('plan.roll', { scenario, size }))
        set({ scenario, plan, turns: undefined, entrants: latest.current.lineup.entrants.map(withUsualRoles) })
      }),
    async replan(work) {
      await inTurn(async ({ plan }) => set({ plan: (plan && (await work(plan))) ?? plan }))
      // The terrain that is owned can change although the plan does not.
      await queries.invalidateQueries({ queryKey: ['plan.setUp'], refetchType: 'active' })
      await readsDone()
    },
    settled: (wanted) =>
      inTurn(async ({ plan, scenario = 'pitched-battle' }) => {
        if (wanted && !plan) set({ plan: await attempt('plan.roll', { scenario }) })
        return latest.current.lineup
      }),
  }
}
