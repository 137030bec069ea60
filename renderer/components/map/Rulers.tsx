import type { JSX } from 'react'
import { fromTape, type Measure, onTape, shortDistanceText } from '#shared/distance.ts'
import { span } from '#shared/lists.ts'
import type { Size } from '#shared/rect.ts'
import { xy } from './pen.ts'

type Props = { readonly table: Size; readonly measure: Measure; readonly unit: number }

/** Round numbers on the tape, far enough apart to be read. */
function stepFor(measure: Measure, unit: number): number {
  const steps = measure === 'inches' ? [3, 6, 12, 24] : [5, 10, 20, 50]
  return fromTape(steps.find((step) => fromTape(step, measure) >= 4.5 * unit) ?? 50, measure)
}

function stopsAlong(length: number, step: number): number[] {
  return span(1, Math.ceil(length / step - 0.001) - 1).map((index) => index * step)
}

export function Grid({ table: { width, depth }, measure, unit }: Props): JSX.Element {
  const step = stepFor(measure, unit)
  const lines = [
    ...stopsAlong(width, step).map((x) => `M${xy(x, 0)}V${depth}`),
    ...stopsAlong(depth, step).map((y) => `M${xy(0, depth - y)}H${width}`),
  ]
  return <path className="map-grid" d={lines.join('')} />
}

/** Tapes along the bottom and the left of the table, from the corner where they meet. */
export function Rulers({ table: { width, depth }, measure, unit }: Props): JSX.Element {
  const step = stepFor(measure, unit)
  const marks = (length: number, room: number): { inches: number; text: string }[] => [
    ...stopsAlong(length, step)
      .filter((inches) => length - inches >= room * unit)
      .map((inches) => ({ inches, text: String(onTape(inches, measure)) })),
    { inches: length, text: shortDistanceText(length, measure) },
  ]
  const [across, up] = [marks(width, 4.2), marks(depth, 2)]
  const ticks = [
    ...across.map(({ inches }) => `M${xy(inches, depth)}v${0.9 * unit}`),
    ...up.map(({ inches }) => `M${xy(0, depth - inches)}h${-0.9 * unit}`),
  ]
  return (
    <g className="map-rulers" fontSize={1.3 * unit}>
      <path d={ticks.join('')} />
      <text x={-1.1 * unit} y={depth + 2.2 * unit}>
        0
      </text>
      {across.map(({ inches, text }) => (
        <text key={inches} x={inches} y={depth + 2.2 * unit}>
          {text}
        </text>
      ))}
      {up.map(({ inches, text }) => (
        <text key={inches} className="up" x={-1.2 * unit} y={depth - inches + 0.45 * unit}>
          {text}
        </text>
      ))}
    </g>
  )
}
