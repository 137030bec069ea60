import { CsvError, parse } from 'csv-parse/sync'
import { ruleSets } from '#rules/index.ts'
import { refuse } from '#shared/refusal.ts'
import { commonColumns, headingWords } from './csv-columns.ts'
import { matchWord, quoted } from './vocabulary.ts'

/** `number` is the row's number as a spreadsheet shows it. */
export type SheetRow = { readonly number: number; readonly cells: readonly string[] }
export type Sheet = { readonly header: SheetRow; readonly rows: readonly SheetRow[] }

const headings = [commonColumns, ...ruleSets.map((rules) => rules.spreadsheet.columns)].map(headingWords)
const titleLines = 50

export function isHeading(cell: string): boolean {
  return headings.some((words) => matchWord(cell, words))
}

function split(text: string, delimiter: string): string[][] {
  // Spaces around a quoted cell would otherwise make its quotes part of the text.
  const tight = text.replace(
    new RegExp(`(^|${delimiter})[ \u00a0]*("(?:[^"]|"")*")[ \u00a0]*(?=${delimiter}|$)`, 'gm'),
    '$1$2',
  )
  const rows = parse(tight, { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true })
  return rows.map((cells) => cells.map((cell) => cell.trim()))
}

/** The line and the separator that give the most known headings. Anything above that line is a title. */
function findHeader(text: string): { line: number; delimiter: string } {
  let best = { line: 0, delimiter: ',', known: 0 }
  for (const [line, content] of text.split('\n', titleLines).entries()) {
    for (const delimiter of [',', ';', '\t']) {
      const known = content.slice(0, 5000).split(delimiter).filter(isHeading).length
      if (known > best.known) best = { line, delimiter, known }
    }
  }
  if (best.known < 2)
    refuse('It has no row of headings. A spreadsheet needs Army, Period and Unit, and then columns such as Type.')
  return best
}

export function readSheet(text: string): Sheet {
  const { line, delimiter } = findHeader(text)
  let start = 0
  for (let skipped = 0; skipped < line; skipped++) start = text.indexOf('\n', start) + 1

  let records: string[][]
  try {
    records = split(text.slice(start), delimiter)
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    refuse(
      `Row ${line + Number(error.records) + 1} opens a quotation mark that is never closed. The file may have been cut short.`,
    )
  }

  const [header, ...rest] = records.map((cells, index) => ({ number: line + index + 1, cells }))
  if (!header) return refuse('It is empty.')
  const repeatsHeader = ({ cells }: SheetRow): boolean =>
    header.cells.every((heading, index) => cells[index] === heading)
  const rows = rest.filter((row) => row.cells.some(Boolean) && !repeatsHeader(row))
  checkWidths(header, rows, text.endsWith('\n'))
  return { header, rows }
}

function checkWidths(header: SheetRow, rows: readonly SheetRow[], endsLine: boolean): void {
  const width = header.cells.findLastIndex(Boolean) + 1
  for (const { number, cells } of rows) {
    const stray = cells.slice(width).find(Boolean)
    if (stray)
      refuse(
        `Row ${number} has more cells than there are headings, from ${quoted(stray)}. Put quotation marks around a cell that contains the separator.`,
      )
  }
  const short = rows.filter(({ cells }) => cells.length < width)
  if (!endsLine && rows.length > 1 && short.length === 1 && short[0] === rows.at(-1)) {
    refuse(`Row ${short[0]?.number} stops part of the way through. The file may have been cut short.`)
  }
}
