import type { Measure } from '#shared/distance.ts'
import { at, grouped } from '#shared/lists.ts'
import type { RangeSticks, Reach } from '#shared/views/plan.ts'

function joined(texts: readonly string[], by: string): string {
  return [...new Set(texts)].join(by)
}

function inOrder({ use, label, marks }: Reach): Reach {
  const real = marks.filter(({ inches }) => inches > 0 && Number.isFinite(inches))
  const merged = Array.from(
    grouped(real, ({ inches }) => inches),
    ([inches, alike]) => ({
      inches,
      text: joined(
        alike.map(({ text }) => text),
        ', ',
      ),
    }),
  )
  return { use, label, marks: merged.toSorted((a, b) => a.inches - b.inches) }
}

/** One stick for each different set of marks, named for all that share it, shortest first. */
export function rangeSticks(reaches: readonly Reach[], measure: Measure): RangeSticks {
  const marked = reaches.map(inOrder).filter(({ marks }) => marks.length)
  const sticks = Array.from(grouped(marked, ({ use, marks }) => JSON.stringify([use, marks])).values(), (alike) => ({
    ...at(alike, 0),
    label: joined(
      alike.map(({ label }) => label),
      ' / ',
    ),
  }))
  return { measure, sticks: sticks.toSorted((a, b) => at(a.marks, -1).inches - at(b.marks, -1).inches) }
}
