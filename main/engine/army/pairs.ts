import { at, span, sum } from '#shared/lists.ts'
import type { ArmyRow } from './composition.ts'
import { canField, lackingIn, type Stock, without } from './stock.ts'
import type { ArmyTable } from './table.ts'

// A mirrored pair needs two of everything, so pairs are rolled from half the box. An odd army out has the rest.

type Split = { readonly half: Stock; readonly lacks: number[] }

/** A large table has more ways to fill an army than could be tried. */
const mostTried = 500

/** Every way to fill an army from these rows, as the number of units in each. */
function* rowCounts([row, ...rest]: readonly ArmyRow[], size: number): Generator<number[]> {
  if (!row) return yield []
  const [least, most] = [sum(rest.map(({ min }) => min)), sum(rest.map(({ max }) => max))]
  for (const count of span(Math.max(row.min, size - most), Math.min(row.max, size - least)))
    for (const others of rowCounts(rest, size - count)) yield [count, ...others]
}

/** Takes up to `count` units of these kinds, starting with those that have no partner. */
function setAside(
  table: ArmyTable,
  stock: Stock,
  kinds: readonly string[],
  count: number,
): { left: Stock; taken: number } {
  const odd = kinds.filter((id) => (stock.get(id) ?? 0) % 2).slice(0, count)
  let [left, taken] = [without(table, stock, odd), odd.length]
  for (const id of kinds.toSorted((a, b) => (stock.get(b) ?? 0) - (stock.get(a) ?? 0))) {
    const whole = Math.min(count - taken, left.get(id) ?? 0)
    if (whole) [left, taken] = [new Map(left).set(id, (left.get(id) ?? 0) - whole), taken + whole]
  }
  for (const id of kinds) for (; taken < count && canField(table, left, id); taken++) left = without(table, left, [id])
  return { left, taken }
}

function splitBeside(table: ArmyTable, stock: Stock, pairs: number, aside: readonly number[]): Split {
  let rest = stock
  const short = aside.map((count, row) => {
    const { left, taken } = setAside(table, rest, at(table.rowKinds, row), count)
    rest = left
    return count - taken
  })
  const half = new Map(Array.from(rest, ([id, count]) => [id, Math.floor(count / 2)]))
  return { half, lacks: lackingIn(table, half, pairs).map((count, row) => 2 * count + (short[row] ?? 0)) }
}

/** The way of sharing the box that goes least short. */
function split(table: ArmyTable, stock: Stock, pairs: number, singles: number): Split {
  let best: Split | undefined
  let tried = 0
  for (const aside of singles ? rowCounts(table.rows, table.size) : []) {
    const next = splitBeside(table, stock, pairs, aside)
    if (!best || sum(next.lacks) < sum(best.lacks)) best = next
    if (sum(best.lacks) === 0 || ++tried === mostTried) break
  }
  return best ?? splitBeside(table, stock, pairs, [])
}

/** What one side of the pairs is rolled from. Beside pairs, there is at most one single army. */
export function stockForPairs(table: ArmyTable, stock: Stock, pairs: number, singles: number): Stock {
  return pairs ? split(table, stock, pairs, singles).half : stock
}

export function lackingForPairs(table: ArmyTable, stock: Stock, pairs: number, singles: number): number[] {
  return pairs ? split(table, stock, pairs, singles).lacks : lackingIn(table, stock, singles)
}
