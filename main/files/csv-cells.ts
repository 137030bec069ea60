import type { Words } from '#engine/fields.ts'
import type { Cells } from '#engine/spreadsheet.ts'
import { grouped } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import type { SheetRow } from './csv-table.ts'
import { matchWord, nearestLabel, plainWord, quoted } from './vocabulary.ts'

const answers = { yes: { label: 'Yes', also: ['y', 'true', 'x', '1'] }, no: { label: 'No', also: ['n', 'false', '0'] } }

/** Where each column is, by its proper heading. */
export type Places = ReadonlyMap<string, number>

export function placesOf(header: SheetRow, headings: Words): Places {
  const places = new Map<string, number>()
  const known = header.cells.flatMap((cell, index) => {
    const column = matchWord(cell, headings)
    return column === undefined ? [] : [{ cell, index, column, proper: plainWord(cell) === plainWord(column) }]
  })
  for (const [column, rivals] of grouped(known, (heading) => heading.column)) {
    // A column's own heading wins over another word for it, which is then just an extra column.
    const [first, second] = rivals.some(({ proper }) => proper) ? rivals.filter(({ proper }) => proper) : rivals
    if (first && second)
      refuse(
        `Row ${header.number} has two ${column} columns, ${quoted(first.cell)} and ${quoted(second.cell)}. Remove or rename one.`,
      )
    if (first) places.set(column, first.index)
  }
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
    const typed = text(column).normalize('NFKC')
    const value = /^\+?\d+(?:[.,]0{1,2})?$/.test(typed) ? parseInt(typed, 10) : NaN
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
