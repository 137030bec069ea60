import { at, sum } from '#shared/lists.ts'
import { carried, Network, type Pipe } from './flow.ts'
import { mostUnits } from './loose.ts'
import type { ArmyTable, Family } from './table.ts'

// A kind may stand in several rows, so sharing figures out among rows is a flow: from each family of kinds, through its
// rows, to the armies. Totals within the combined limits of like armies can always be split within each army's own.

type Stock = ReadonlyMap<string, number>

/** Units that are wanted: so many in all, and between `least` and `most` from each row. */
export type Demand = { readonly least: readonly number[]; readonly most: readonly number[]; readonly total: number }

export function ordinary({ rows, size }: ArmyTable, armies: number): Demand {
  return { least: rows.map(({ min }) => min * armies), most: rows.map(({ max }) => max * armies), total: size * armies }
}

export function exactly(counts: readonly number[]): Demand {
  return { least: counts, most: counts, total: sum(counts) }
}

function supplyOf({ loose }: ArmyTable, stock: Stock, { kinds }: Family): number {
  const whole = sum(kinds.map((id) => stock.get(id) ?? 0))
  return loose && kinds.some((id) => loose.recipes.has(id)) ? whole + mostUnits(loose, stock) : whole
}

class Sharing {
  readonly #network = new Network()
  readonly #table: ArmyTable
  readonly #rows: readonly number[]
  readonly #families = new Map<Family, number>()

  constructor(table: ArmyTable) {
    this.#table = table
    this.#rows = table.rows.map(() => this.#network.node())
  }

  /** Gives the pipe to each of the rows. */
  offer(count: number, rows: readonly number[], node = this.#network.node()): Pipe[] {
    this.#network.pipe(this.#network.source, node, count)
    return rows.map((row) => this.#network.pipe(node, at(this.#rows, row), count))
  }

  /** `standIns` are so many more for each row. */
  offerStock(stock: Stock, standIns: readonly number[] = []): void {
    for (const family of this.#table.families) {
      const node = this.#network.node()
      this.#families.set(family, node)
      this.offer(supplyOf(this.#table, stock, family), family.rows, node)
    }
    for (const [row, count] of standIns.entries()) if (count) this.offer(count, [row])
  }

  /** The families that have a unit over, or one whose place another could take. */
  spare(): Set<Family> {
    const reached = this.#network.push()
    return new Set(this.#table.families.filter((family) => reached[this.#families.get(family) ?? -1]))
  }

  /** Meets the demands as far as it can, minimums first. Gives the way to ask what each row then lacks. */
  meet(demands: readonly Demand[]): () => number[] {
    const network = this.#network
    const required = demands.map(({ least }) =>
      this.#rows.map((row, index) => network.pipe(row, network.sink, at(least, index))),
    )
    network.push()
    const optional = demands.map(({ least, most, total }) => {
      const node = network.node()
      const pipes = this.#rows.map((row, index) => network.pipe(row, node, at(most, index) - at(least, index)))
      return { pipes, rest: network.pipe(node, network.sink, total - sum(least)) }
    })
    return () => {
      network.push()
      const lacks = this.#rows.map((_, index) => sum(required.map((pipes) => at(pipes, index).room)))
      for (const { pipes, rest } of optional) {
        let short = rest.room
        for (const [index, { room }] of [...pipes.entries()].toReversed()) {
          lacks[index] = at(lacks, index) + Math.min(short, room)
          short -= Math.min(short, room)
        }
      }
      return lacks
    }
  }
}

/** How many units each row lacks. `standIns` are so many more for each row. */
export function lacking(
  table: ArmyTable,
  stock: Stock,
  demands: readonly Demand[],
  standIns: readonly number[] = [],
): number[] {
  const sharing = new Sharing(table)
  sharing.offerStock(stock, standIns)
  return sharing.meet(demands)()
}

/** The families that could give up one unit with the demands still met. */
export function spareFamilies(
  table: ArmyTable,
  stock: Stock,
  demands: readonly Demand[],
  standIns: readonly number[],
): Set<Family> {
  const sharing = new Sharing(table)
  sharing.offerStock(stock, standIns)
  return sum(sharing.meet(demands)()) === 0 ? sharing.spare() : new Set()
}

/**
 * The row that each of an army's units counts in, or -1 for a kind that no row has. Units are placed so that the army
 * is legal if it can be, and so that `stock` can complete it. A unit that is one too many counts in its first row.
 */
export function homesOf(table: ArmyTable, kindIds: readonly string[], stock?: Stock | null): number[] {
  const families = kindIds.map((id) => table.familyOf.get(id))
  if (families.every((family) => !family || family.rows.length === 1))
    return families.map((family) => family?.rows[0] ?? -1)
  const sharing = new Sharing(table)
  const offers = families.map((family) => sharing.offer(1, family?.rows ?? []))
  const settle = sharing.meet([ordinary(table, 1)])
  settle()
  if (stock) {
    sharing.offerStock(stock)
    settle()
  }
  return offers.map((pipes, index) => families[index]?.rows[Math.max(0, pipes.findIndex(carried))] ?? -1)
}
