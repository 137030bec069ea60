import { at, span, sum } from '#shared/lists.ts'
import { counted, listed } from '#shared/words.ts'
import { type ArmyRow, armySize, kindsIn } from './composition.ts'

/** How many units of each kind a box can still field. */
export type Stock = ReadonlyMap<string, number>

export function rowStock(row: ArmyRow, stock: Stock): number {
  return sum(kindsIn(row.source).map(({ id }) => stock.get(id) ?? 0))
}

export function without(stock: Stock, kindIds: readonly string[]): Stock {
  const left = new Map(stock)
  for (const id of kindIds) left.set(id, Math.max(0, (left.get(id) ?? 0) - 1))
  return left
}

/**
 * How many units each row lacks for this many legal armies. No kind is in two rows, so only each row's total matters;
 * and totals within the armies' combined limits can always be shared out within each army's own.
 */
export function lacking(rows: readonly ArmyRow[], supply: readonly number[], armies: number): number[] {
  const required = rows.map((row, index) => Math.max(0, row.min * armies - at(supply, index)))
  const usable = sum(rows.map((row, index) => Math.min(at(supply, index) + at(required, index), row.max * armies)))
  return required.with(-1, at(required, -1) + Math.max(0, armySize * armies - usable))
}

export function lackingIn(rows: readonly ArmyRow[], stock: Stock, armies: number): number[] {
  const supply = rows.map((row) => rowStock(row, stock))
  return lacking(rows, supply, armies)
}

/** "1 light cavalry unit and 3 more units, such as infantry units", or null when nothing is short. */
export function shortageText(rows: readonly ArmyRow[], stock: Stock, armies: number): string | null {
  return lackText(rows, lackingIn(rows, stock, armies))
}

export function lackText(rows: readonly ArmyRow[], lacks: readonly number[]): string | null {
  const parts = lacks.flatMap((count, index) => {
    const [one, many] = at(rows, index).noun
    if (count === 0) return []
    return index < rows.length - 1 ? counted(count, [one, many]) : `${counted(count, 'more unit')}, such as ${many}`
  })
  return parts.length ? listed(parts) : null
}

export function armiesFielded(rows: readonly ArmyRow[], stock: Stock): number {
  let [can, cannot] = [0, Math.floor(sum(stock.values()) / armySize) + 1]
  while (cannot - can > 1) {
    const tried = Math.floor((can + cannot) / 2)
    if (sum(lackingIn(rows, stock, tried)) === 0) can = tried
    else cannot = tried
  }
  return can
}

/** Deals a box out like cards, so that armies which must go short do so evenly. */
export function dealt(rows: readonly ArmyRow[], stock: Stock, armies: number): Stock[] {
  const hands = span(1, armies).map(() => new Map<string, number>())
  let first = 0
  for (const { id } of rows.flatMap((row) => kindsIn(row.source))) {
    const count = stock.get(id) ?? 0
    hands.forEach((hand, index) => hand.set(id, Math.ceil((count - ((index - first + armies) % armies)) / armies) + 0))
    first = (first + count) % armies
  }
  return hands
}
