import type { Json } from '#shared/json.ts'
import { at } from '#shared/lists.ts'
import { type Roll, rollAgain, type SuccessesRoll, type TableRoll, type TotalRoll } from './roll.ts'

/** A line of working. `rule` is the id of the ruling behind it; without one it comes from a printed chart. */
export type Reason = { readonly text: string; readonly rule?: string }

export type Request =
  | { readonly kind: 'roll'; readonly roll: Roll }
  | { readonly kind: 'stage'; readonly name: string; readonly start: () => Procedure<Json> }
  | { readonly kind: 'say'; readonly text: string }
  | { readonly kind: 'explain'; readonly reason: Reason }
  | { readonly kind: 'show'; readonly value: Json }

/**
 * A rule. It asks for the rolls that it needs and explains itself as it goes, and it must give the same requests
 * for the same answers, because playing it (`play.ts`) and finding its odds (`odds.ts`) both run it many times.
 */
export type Procedure<T> = Generator<Request, T, Json>

function* ask(roll: Roll): Procedure<number> {
  return Number(yield { kind: 'roll', roll })
}

export function* successes(roll: Omit<SuccessesRoll, 'kind' | 'die'>): Procedure<number> {
  return roll.count > 0 ? yield* ask({ ...roll, kind: 'successes', die: 6 }) : 0
}

export function* total(roll: Omit<TotalRoll, 'kind' | 'die'>): Procedure<number> {
  return roll.count > 0 ? yield* ask({ ...roll, kind: 'total', die: 6 }) : roll.plus
}

export type Row<T> = TableRoll['rows'][number] & { readonly value: T }

type LookUp<T> = Omit<TableRoll, 'kind' | 'rows' | 'row'> & {
  readonly rows: readonly Row<T>[]
  /** The value for a throw, or undefined to throw again. A procedure with odds must never throw again. */
  read(natural: number, modified: number): T | undefined
}

export function* lookUp<T>({ read, ...table }: LookUp<T>): Procedure<T> {
  const row = (natural: number, modified: number): number => {
    const value = read(natural, modified)
    return table.rows.findIndex((candidate) => candidate.value === value && !candidate.unavailable)
  }
  for (;;) {
    const result = yield* ask({ ...table, kind: 'table', row })
    if (result !== rollAgain) return at(table.rows, result).value
  }
}

/** Asks the players to decide. Odds cannot pass through a choice, so it belongs in a plan's `apply`. */
export function choose<T>(label: string, rows: readonly Row<T>[]): Procedure<T> {
  return lookUp({ label, rows, count: 0, die: 6, need: 'Choose one', read: () => undefined })
}

/**
 * Marks a part whose result does not depend on any roll before it. Its odds are found once for each name and equal
 * results are merged, which keeps large melees quick. Two stages of one procedure need different names.
 */
export function* stage<T extends Json>(name: string, start: () => Procedure<T>): Procedure<T> {
  return (yield { kind: 'stage', name, start }) as T
}

/** A sentence of the story: what happened, and what to do on the table. */
export function* say(text: string): Procedure<void> {
  yield { kind: 'say', text }
}

export function* explain(text: string, rule?: string): Procedure<void> {
  yield { kind: 'explain', reason: { text, rule } }
}

/** Reports progress to whoever is watching an unfinished procedure. */
export function* show(value: Json): Procedure<void> {
  yield { kind: 'show', value }
}

/** A procedure that needs no dice. */
// oxlint-disable-next-line require-yield
export function* certain<T>(value: T): Procedure<T> {
  return value
}
