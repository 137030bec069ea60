import type { JSX } from 'react'
import { chunked } from '#shared/lists.ts'
import type { PrintDocument } from '#shared/views/print.ts'
import { counted } from '#shared/words.ts'
import { Picture } from '../components/Picture.tsx'
import { pageText, Sheet, SheetTitle } from './Sheet.tsx'

const linesOnPage = 20

export function packingSheets({ title, packing }: PrintDocument): JSX.Element[] {
  const lines = packing.flatMap(({ period, lines: own }) => own.map((line) => ({ ...line, period })))
  return chunked(lines, linesOnPage).map((page, number, pages) => (
    <Sheet key={number} name="packing" foot="And dice, and a tape measure.">
      <SheetTitle title="Packing list" detail={[title, pageText(number, pages)]} />
      <table className="chart">
        <thead>
          <tr>
            <th>Packed</th>
            <th className="left">Troops</th>
            <th>Units</th>
            <th className="left">Figures</th>
            <th className="left">For armies</th>
          </tr>
        </thead>
        <tbody>
          {page.map(({ period, label, picture, units, figures, standIns, armies }, index) => (
            <tr key={index}>
              <td className="ticks">
                <i />
              </td>
              <th scope="row" className="left">
                <span className="row">
                  <Picture name={picture} />
                  <span>
                    <b>{label}</b> {packing.length > 1 && `(${period})`}
                  </span>
                </span>
              </th>
              <td>
                <b>{units}</b> {standIns > 0 && `(${counted(standIns, 'stand-in')})`}
              </td>
              <td className="left">{figures}</td>
              <td className="left">{armies}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Sheet>
  ))
}
