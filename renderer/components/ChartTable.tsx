import type { JSX } from 'react'
import type { Chart } from '#shared/views/rules.ts'
import { OriginBadge } from './Origin.tsx'

export function isWide({ columns }: Chart): boolean {
  return columns.length > 4
}

export function ChartTable({ chart }: { chart: Chart }): JSX.Element {
  return (
    <>
      <div className="row">
        <h3 className="grow">{chart.title}</h3>
        <OriginBadge origin={chart.origin} />
      </div>
      <table className="chart">
        <thead>
          <tr>
            {chart.columns.map((column, index) => (
              <th key={index}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chart.rows.map(([head, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{head}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {chart.note && <p className="soft chart-note">{chart.note}</p>}
    </>
  )
}
