import type { Words } from '#engine/fields.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import { type Columns, wordList } from '#engine/spreadsheet.ts'
import { ruleSets } from '#rules/index.ts'
import { grouped } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { commonColumns } from '../csv-columns.ts'
import { matchWord, plainWord, quoted } from '../vocabulary.ts'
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
  ruleSets.map((rules) => [rules, headingWords({ ...rules.spreadsheet.columns, ...rules.spreadsheet.otherColumns })]),
)

export function gameHeadings(rules: RuleSet): Words {
  return headingsByGame.get(rules) ?? {}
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
  const known = cells.filter((cell) => cell && isHeading(cell))
  const anchored = known.some(
    (cell) => isTypeHeading(cell) || /^(?:Army|Unit)$/.test(headingIn(cell, commonHeadings) ?? ''),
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
    const [first, second] = rivals.some(({ proper }) => proper) ? rivals.filter(({ proper }) => proper) : rivals
    if (first && second)
      refuse(
        `${placeOf(header)} has two ${column} columns, ${quoted(first.cell)} and ${quoted(second.cell)}. Remove or rename one.`,
      )
    if (first) places.set(column, first.index)
  }
  return places
}

export type Layout = {
  readonly common: Places
  readonly hasTypes: boolean
  placesFor(rules: RuleSet): Places
}

/** Some headings mean one thing or another by what is under them, which `sample` shows. */
export function layoutOf(header: Row, sample: readonly Row[], transcript: Transcript): Layout {
  const cells = [...header.cells]
  const hasQuantity = (): boolean => cells.some((cell) => headingIn(cell, commonHeadings) === 'Quantity')
  for (const [index, heading] of cells.entries()) {
    const isUnit = /^(?:unit|regiment)s?$/i.test(heading)
    if ((!isUnit && !numberHeading.test(heading)) || hasQuantity()) continue
    const values = sample.map((row) => row.cells[index] ?? '').filter((cell) => cell && cell !== heading)
    const numbers = values.filter((cell) => /^\d+(?:[.,]0?)?$/.test(cell)).map((cell) => parseInt(cell, 10))
    if (!numbers.length || numbers.length * 2 < values.length) continue
    const steps = numbers.slice(1).map((number, row) => number - (numbers[row] ?? 0))
    const runs =
      numbers[0] === 1 &&
      steps[0] !== 0 &&
      steps.every((step, row) => step === 1 || (numbers[row + 1] === 1 && row > 1))
    const rises = numbers.length > 3 && steps.every((step) => step > 0)
    const isPlural = /s$/i.test(heading) && isUnit
    const small = numbers.slice(0, -1).every((number) => number <= 12) && (numbers[0] ?? 0) <= 12
    const counts = isPlural || (!runs && !rises && (!isUnit || (small && numbers.length > 1 && /^unit/i.test(heading))))
    if (counts) cells[index] = 'Quantity'
    if (!isPlural && (counts || isUnit))
      transcript.notice(
        `The numbers under ${quoted(heading)} were read as ${counts ? 'counts of units' : 'names, not as counts'}.`,
      )
  }

  // Beside a Name column, and with no Type, it is the Unit column that holds the types.
  const names = cells.flatMap((cell, index) => (headingIn(cell, commonHeadings) === 'Unit' ? [index] : []))
  const proper = names.find((index) => plainWord(cells[index] ?? '') === 'unit')
  if (names.length > 1 && proper !== undefined && !cells.some(isTypeHeading)) cells[proper] = 'Type'

  const settled = { ...header, cells }
  const games = new Map<RuleSet, Places>()
  return {
    common: placesOf(settled, commonHeadings),
    hasTypes: cells.some(isTypeHeading),
    placesFor(rules) {
      const places = games.get(rules) ?? placesOf(settled, gameHeadings(rules))
      games.set(rules, places)
      return places
    },
  }
}
