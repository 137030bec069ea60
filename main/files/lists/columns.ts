import type { Words } from '#engine/fields.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import { type Columns, wordList } from '#engine/spreadsheet.ts'
import { ruleSets } from '#rules/index.ts'
import { grouped } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { commonColumns } from '../csv-columns.ts'
import { matchWord, plainWord, quoted } from '../vocabulary.ts'
import { everyDialect } from './dialect.ts'
import { type Line, placeOf, type Transcript } from './transcript.ts'

export type Row = Line & { readonly cells: readonly string[] }

/** Where each column is, by its proper heading. */
export type Places = ReadonlyMap<string, number>

function headingWords(columns: Columns): Words {
  return Object.fromEntries(Object.entries(columns).map(([label, also]) => [label, { label, also }]))
}

const commonHeadings = headingWords({
  ...commonColumns,
  Quantity: wordList('qty, count, amount, how many, number of units, no of units, unit count, quant, x, copies'),
})
const headingsByGame = new Map(
  ruleSets.map((rules) => [
    rules.id,
    headingWords({ ...rules.spreadsheet.columns, ...rules.spreadsheet.otherColumns }),
  ]),
)

export function gameHeadings(rules: RuleSet): Words {
  return headingsByGame.get(rules.id) ?? {}
}

/** A remark in brackets, as in "Figures (painted)", is no part of a heading. */
function headingIn(cell: string, headings: Words): string | undefined {
  return matchWord(cell, headings) ?? (cell.includes('(') ? matchWord(cell.split('(', 1).join(), headings) : undefined)
}

/** Headings of a column that may count the units or only number the rows. */
const numberHeading = /^(?:#|n|no\.?|nos\.?|nr\.?|n[°º]|num\.?|number)$/i

function isTypeHeading(cell: string): boolean {
  return ruleSets.some((rules) => headingIn(cell, gameHeadings(rules)) === rules.spreadsheet.typeColumn)
}

export function isHeading(cell: string): boolean {
  return (
    numberHeading.test(cell) || [commonHeadings, ...headingsByGame.values()].some((words) => headingIn(cell, words))
  )
}

/** How many cells are headings, or 0 if this is no row of headings. */
export function headingScore(cells: readonly string[]): number {
  const known = cells.filter(
    (cell) => cell && (isHeading(cell) || /^(?:description|item|what|points|pts|cost|notes?)$/i.test(cell)),
  )
  const anchored = known.some(
    (cell) => isTypeHeading(cell) || /^(?:Army|Unit|Quantity)$/.test(headingIn(cell, commonHeadings) ?? ''),
  )
  return known.length >= 2 && anchored ? known.length : 0
}

function placesOf(header: Row, headings: Words): Map<string, number> {
  const places = new Map<string, number>()
  const known = header.cells.flatMap((cell, index) => {
    const column = headingIn(cell, headings)
    return column === undefined ? [] : [{ cell, index, column, proper: plainWord(cell) === plainWord(column) }]
  })
  for (const [column, rivals] of grouped(known, (heading) => heading.column)) {
    // A column's own heading wins over another word for it, which is then just an extra column.
    const first = rivals.find(({ proper }) => proper) ?? rivals[0]
    const twin = rivals.find((one) => one !== first && plainWord(one.cell) === plainWord(first?.cell ?? ''))
    if (first && twin)
      refuse(
        `${placeOf(header)} has two ${column} columns, ${quoted(first.cell)} and ${quoted(twin.cell)}. Remove or rename one.`,
      )
    if (first) places.set(column, first.index)
  }
  return places
}

export type Layout = {
  readonly common: Places
  placesFor(rules: RuleSet): Places
}

/** Whether a column's numbers count units. They may only number the rows, or be the units' names. */
function areCounts(heading: string, numbers: readonly number[]): boolean {
  if (/^(?:unit|regiment)s$/i.test(heading)) return true
  const follows = (number: number, row: number): boolean =>
    number === (numbers[row - 1] ?? 0) + 1 || (number === 1 && row > 2)
  const rises = numbers.length > 3 && numbers.every((number, row) => number > (numbers[row - 1] ?? 0))
  if (numbers.every(follows) || rises) return false
  // The last may be a total.
  return (
    numberHeading.test(heading) ||
    (/^unit$/i.test(heading) && numbers.length > 1 && numbers.slice(0, -1).every((number) => number <= 12))
  )
}

function mostly(values: readonly string[], test: (value: string) => unknown): boolean {
  return values.length > 0 && values.filter(test).length * 2 >= values.length
}

/** Some headings mean one thing or another by what is under them, which `sample` shows. */
export function layoutOf(header: Row, sample: readonly Row[], transcript: Transcript): Layout {
  const cells = [...header.cells]
  const under = (index: number): string[] =>
    sample.flatMap((row) => (row.cells[index] !== cells[index] && row.cells[index]) || [])
  const columns = (column: string): number[] =>
    cells.flatMap((cell, index) => (headingIn(cell, commonHeadings) === column ? [index] : []))
  const isNumber = (cell: string): boolean => /^\d+(?:[.,]0?)?$/.test(cell)

  for (const [index, heading] of cells.entries()) {
    const isUnit = /^(?:unit|regiment)s?$/i.test(heading)
    if (!(isUnit || numberHeading.test(heading)) || columns('Quantity').length || !mostly(under(index), isNumber))
      continue
    const counts = areCounts(
      heading,
      under(index)
        .filter(isNumber)
        .map((cell) => parseInt(cell, 10)),
    )
    if (counts) cells[index] = 'Quantity'
    if ((counts || isUnit) && !(isUnit && /s$/i.test(heading)))
      transcript.notice(
        `The numbers under ${quoted(heading)} were read as ${counts ? 'counts of units' : 'names, not as counts'}.`,
      )
  }

  // With no Type column, the types are under a second heading for the unit, or under one that is not known.
  if (!cells.some(isTypeHeading)) {
    const names = columns('Unit').toSorted(
      (a, b) => Number(/name/i.test(cells[a] ?? '')) - Number(/name/i.test(cells[b] ?? '')),
    )
    const unknown = cells.flatMap((cell, index) => (isHeading(cell) ? [] : [index]))
    const isType = (cell: string): boolean => everyDialect().some((dialect) => dialect.describe(cell)?.named)
    const found = [...names, ...unknown].find((index) => mostly(under(index), isType))
    if (found !== undefined && (names.length > 1 || !names.includes(found))) cells[found] = 'Type'
  }

  const settled = { ...header, cells }
  const games = new Map<RuleSet, Places>()
  return {
    common: placesOf(settled, commonHeadings),
    placesFor(rules) {
      const places = games.get(rules) ?? placesOf(settled, gameHeadings(rules))
      games.set(rules, places)
      return places
    },
  }
}
