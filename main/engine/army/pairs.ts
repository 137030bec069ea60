import { at, span, sum } from '#shared/lists.ts'
import { type ArmyRow, armySize, kindsIn } from './composition.ts'
import { lackingIn, rowStock, type Stock } from './stock.ts'

// A mirrored pair needs two of everything, so pairs are rolled from half the box. An odd army out has the rest.

type Split = { readonly half: Stock; readonly lacks: number[] }

/** Every way to fill an army from these rows, as the number of units in each. */
function rowCounts([row, ...rest]: readonly ArmyRow[], size = armySize): number[][] {
  if (!row) return size === 0 ? [[]] : []
  return span(row.min, Math.min(row.max, size)).flatMap((count) =>
    rowCounts(rest, size - count).map((others) => [count, ...others]),
  )
}

/** Half of what is left once each row has given up so many units, starting with those that have no partner. */
function halfBeside(rows: readonly ArmyRow[], stock: Stock, aside: readonly number[]): Stock {
  const half = new Map<string, number>()
  for (const [index, row] of rows.entries()) {
    const counts = kindsIn(row.source).map(({ id }) => [id, stock.get(id) ?? 0] as const)
    const unpaired = sum(counts.map(([, count]) => count % 2))
    let toBreak = Math.max(0, Math.ceil((at(aside, index) - unpaired) / 2))
    for (const [id, count] of counts.toSorted(([, a], [, b]) => b - a)) {
      const broken = Math.min(toBreak, Math.floor(count / 2))
      half.set(id, Math.floor(count / 2) - broken)
      toBreak -= broken
    }
  }
  return half
}

/** The way of sharing the box that goes least short. */
function split(rows: readonly ArmyRow[], stock: Stock, pairs: number, singles: number): Split {
  const splits = (singles ? rowCounts(rows) : [rows.map(() => 0)]).map((aside): Split => {
    const half = halfBeside(rows, stock, aside)
    const lacks = lackingIn(rows, half, pairs).map(
      (count, index) => 2 * count + Math.max(0, at(aside, index) - rowStock(at(rows, index), stock)),
    )
    return { half, lacks }
  })
  return splits.reduce((best, next) => (sum(next.lacks) < sum(best.lacks) ? next : best))
}

/** What one side of the pairs is rolled from. Beside pairs, there is at most one single army. */
export function stockForPairs(rows: readonly ArmyRow[], stock: Stock, pairs: number, singles: number): Stock {
  return pairs ? split(rows, stock, pairs, singles).half : stock
}

export function lackingForPairs(rows: readonly ArmyRow[], stock: Stock, pairs: number, singles: number): number[] {
  return pairs ? split(rows, stock, pairs, singles).lacks : lackingIn(rows, stock, singles)
}
