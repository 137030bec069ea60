import type { Json } from '#shared/json.ts'
import { sum } from '#shared/lists.ts'
import type { Procedure, Request } from './procedure.ts'
import { chancesOf, modifierFor, type Modifiers, type Roll } from './roll.ts'

export type Odds<T> = readonly { readonly outcome: T; readonly chance: number }[]

type Options = {
  readonly modifiers?: Modifiers
  /** Told of every roll that can come up. */
  readonly onRoll?: (roll: Roll) => void
}

type Fork = Extract<Request, { kind: 'roll' | 'stage' }>

/** The exact chance of each outcome, by following every result of every roll. */
export function oddsOf<T extends Json>(start: () => Procedure<T>, { modifiers, onRoll }: Options = {}): Odds<T> {
  const stages = new Map<() => Procedure<Json>, Odds<Json>>()

  function branchesOf(fork: Fork): Odds<Json> {
    if (fork.kind === 'stage') {
      const odds = stages.get(fork.start) ?? explore(fork.start)
      stages.set(fork.start, odds)
      return odds
    }
    onRoll?.(fork.roll)
    const chances = chancesOf(fork.roll, modifierFor(fork.roll, modifiers))
    return Array.from(chances, ([outcome, chance]) => ({ outcome, chance }))
  }

  function explore<R extends Json>(begin: () => Procedure<R>): Odds<R> {
    const merged = new Map<string, { outcome: R; chance: number }>()
    const follow = (path: readonly Json[], chance: number): void => {
      const end = replay(begin(), path)
      if (end.done) {
        const key = JSON.stringify(end.value)
        merged.set(key, { outcome: end.value, chance: chance + (merged.get(key)?.chance ?? 0) })
      } else for (const branch of branchesOf(end.value)) follow([...path, branch.outcome], chance * branch.chance)
    }
    follow([], 1)
    return [...merged.values()]
  }

  return explore(start)
}

/** A generator cannot be copied, so each branch runs it afresh up to the first fork beyond its path. */
function replay<T>(procedure: Procedure<T>, path: readonly Json[]): IteratorResult<Fork, T> {
  let taken = 0
  for (let next = procedure.next(); ;) {
    if (next.done) return next
    const request = next.value
    if (request.kind === 'choice') throw new Error(`Odds cannot pass through the choice “${request.choice.id}”`)
    if (request.kind !== 'roll' && request.kind !== 'stage') next = procedure.next(null)
    else if (taken < path.length) next = procedure.next(path[taken++] ?? null)
    else return { done: false, value: request }
  }
}

export function chanceOf<T>(odds: Odds<T>, test: (outcome: T) => boolean): number {
  return sum(odds.map(({ outcome, chance }) => (test(outcome) ? chance : 0)))
}

export function average<T>(odds: Odds<T>, measure: (outcome: T) => number): number {
  return sum(odds.map(({ outcome, chance }) => chance * measure(outcome)))
}
