import type { JSX } from 'react'
import { chunked } from '#shared/lists.ts'
import type { BoardDisplay } from '#shared/views/display.ts'
import { Fitted } from './Fitted.tsx'

const rowsInOneColumn = 12

export function Board({ board: { title, detail, columns, rows } }: { board: BoardDisplay }): JSX.Element {
  const tables = chunked(rows, rows.length > rowsInOneColumn ? Math.ceil(rows.length / 2) : rowsInOneColumn)
  return (
    <main className="room-board">
      <Fitted name="room-head">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p>{detail}</p>
      </Fitted>
      <Fitted name="room-rows">
        {tables.map((some, table) => (
          <table key={table} className="chart">
            <thead>
              <tr>
                {columns.map((column, index) => (
                  <th key={index}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {some.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, index) => (
                    <td key={index}>
                      <bdi>{cell}</bdi>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </Fitted>
    </main>
  )
}
