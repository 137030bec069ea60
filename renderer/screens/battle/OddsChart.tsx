import type { JSX } from 'react'
import type { Forecast } from '#shared/views/battle.ts'
import { percentText } from '#shared/words.ts'

/** With more bars than this there is room for only some of their labels. */
const roomyBars = 9

function Bars({ title, bars }: Forecast['charts'][number]): JSX.Element {
  const tallest = Math.max(...bars.map(({ chance }) => chance))
  const crowded = bars.length > roomyBars
  const every = Math.ceil(bars.length / 13)
  const peak = bars.findIndex(({ chance }) => chance === tallest)
  return (
    <figure>
      <div
        className="bars"
        role="img"
        aria-label={`${title}. ${bars.map(({ label, chance }) => `${label}: ${percentText(chance)}`).join(', ')}`}
      >
        {bars.map(({ label, chance }, index) => (
          <span key={label} title={`${label}: ${percentText(chance)}`} data-crowded={crowded}>
            <small>{(!crowded || index === peak) && percentText(chance)}</small>
            <i style={{ height: `${(2.4 * chance) / tallest}rem` }} />
            <b>{index % every === 0 ? label : '\u00a0'}</b>
          </span>
        ))}
      </div>
      <figcaption className="soft">{title}</figcaption>
    </figure>
  )
}

export function OddsChart({ forecast: { sentence, charts } }: { forecast: Forecast }): JSX.Element {
  return (
    <div className="odds">
      <p>{sentence}</p>
      {charts.map((chart) => (
        <Bars key={chart.title} {...chart} />
      ))}
    </div>
  )
}
