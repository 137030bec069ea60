export function sum(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length
}

/** The whole numbers from `first` to `last`, both included. */
export function span(first: number, last: number): number[] {
  // Rolling an army makes hundreds of these, and `Array.from` is several times slower.
  const numbers: number[] = []
  for (let number = first; number <= last; number++) numbers.push(number)
  return numbers
}

export function repeated<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => item)
}

/** For an index that must exist: a miss is a bug, and says so. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items.at(index)
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`)
  return item
}

/** How often each item occurs, in order of first appearance. */
export function tallied<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return counts
}

/** `Map.groupBy`, which the command line cannot use because it also runs on Node 20. */
export function grouped<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key) ?? []
    group.push(item)
    groups.set(key, group)
  }
  return groups
}

export function chunked<T>(items: readonly T[], size: number): T[][] {
  return span(0, Math.ceil(items.length / size) - 1).map((index) => items.slice(index * size, (index + 1) * size))
}

export function keysOf<K extends string>(record: Readonly<Record<K, unknown>>): K[] {
  return Object.keys(record) as K[]
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value))
}
