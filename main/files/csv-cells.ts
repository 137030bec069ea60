import type { Words } from '#engine/fields.ts'
import type { Cells } from '#engine/spreadsheet.ts'
import { refuse } from '#shared/refusal.ts'
import type { SheetRow } from './csv-table.ts'
import { matchWord, nearestLabel, quoted } from './vocabulary.ts'

const answers = { yes: { label: 'Yes', also: ['y', 'true', 'x', '1'] }, no: { label: 'No', also: ['n', 'false', '0'] } }

/** Where each column is, by its proper heading. */
export type Places = ReadonlyMap<string, number>

export function placesOf(header: SheetRow, headings: Words): Places {
  const places = new Map<string, number>()
  header.cells.forEach((cell, index) => {
    const column = matchWord(cell, headings)
    if (column === undefined) return
    const earlier = header.cells[places.get(column) ?? -1]
    if (earlier)
      refuse(
        `Row ${header.number} has two ${column} columns, ${quoted(earlier)} and ${quoted(cell)}. Remove or rename one.`,
      )
    places.set(column, index)
  })
  return places
}

export function cellsOf(row: SheetRow, places: Places): Cells {
  const text = (column: string): string => row.cells[places.get(column) ?? -1] ?? ''
  const blank = (column: string): boolean => /^[-–—]?$/.test(text(column))
  const refuseCell = (column: string, problem: string): never =>
    refuse(`Row ${row.number}, ${column} column: ${problem}`)
  const missing = (column: string): never =>
    places.has(column)
      ? refuseCell(column, 'it is empty, but is needed.')
      : refuse(`Row ${row.number} needs a ${column} column, and the file has none.`)

  function wordIn<V extends string>(column: string, typed: string, words: Words<V>): V {
    return (
      matchWord(typed, words) ??
      refuseCell(column, `${quoted(typed)} is not known. Did you mean “${nearestLabel(typed, words)}”?`)
    )
  }

  function number(column: string, min: number, max: number): number {
    const value = /^\+?\d+(?:[.,]0{1,2})?$/.test(text(column)) ? parseInt(text(column), 10) : NaN
    return value >= min && value <= max
      ? value
      : refuseCell(column, `${quoted(text(column))} is not a whole number from ${min} to ${max}.`)
  }

  return {
    text,
    wordIn,
    word: (column, words, fallback) =>
      blank(column) ? (fallback ?? missing(column)) : wordIn(column, text(column), words),
    number: (column, min, max, fallback) => (blank(column) ? (fallback ?? missing(column)) : number(column, min, max)),
    yesOrNo: (column, fallback) => (blank(column) ? fallback : wordIn(column, text(column), answers) === 'yes'),
    refuse: refuseCell,
  }
}
