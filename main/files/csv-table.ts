import { CsvError, parse } from 'csv-parse/sync'
import { ruleSets } from '#rules/index.ts'
import { refuse } from '#shared/refusal.ts'
import { commonColumns, headingWords } from './csv-columns.ts'
import { matchWord, quoted } from './vocabulary.ts'

/** `number` is the row's number as a spreadsheet shows it. */
export type SheetRow = { readonly number: number; readonly cells: readonly string[] }

const headings = [commonColumns, ...ruleSets.map((rules) => rules.spreadsheet.columns)].map(headingWords)
const titleLines = 50
const longestRow = 100_000

function isHeading(cell: string): boolean {
  return headings.some((words) => matchWord(cell, words))
}

function split(text: string, delimiter: string, onCells: (cells: string[]) => void): void {
  // Spaces around a quoted cell would otherwise make its quotes part of the text.
  const padded = new RegExp(
    `(^|${delimiter})[ \u00a0]*("[^"]{0,999}(?:""[^"]{0,999})*")[ \u00a0]*(?=${delimiter}|$)`,
    'gm',
  )
  parse(text.replace(padded, '$1$2'), {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: longestRow,
    on_record: (cells) => void onCells(cells.map((cell) => cell.trim())),
  })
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

/** Hands over the rows as they are read, so that a file beyond the limits is refused without reading it all. */
export function readSheet(text: string, start: (header: SheetRow) => (row: SheetRow) => void): void {
  const { line, delimiter } = findHeader(text)
  const body = text.slice(text.split('\n', line).reduce((length, title) => length + title.length + 1, 0))
  let number = line
  let sheet: { headings: readonly string[]; onRow(row: SheetRow): void } | undefined
  const widths: number[] = []

  function onCells(cells: string[]): void {
    number++
    if (!sheet) {
      sheet = { headings: cells.slice(0, cells.findLastIndex(Boolean) + 1), onRow: start({ number, cells }) }
      return
    }
    if (!cells.some(Boolean) || sheet.headings.every((heading, index) => cells[index] === heading)) return
    const stray = cells.slice(sheet.headings.length).find(Boolean)
    if (stray)
      refuse(
        `Row ${number} has more cells than there are headings, from ${quoted(stray)}. Put quotation marks around a cell that contains the separator.`,
      )
    widths.push(cells.length)
    sheet.onRow({ number, cells })
  }

  try {
    split(body, delimiter, onCells)
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    if (error.code === 'CSV_MAX_RECORD_SIZE')
      refuse(`Row ${number + 1} is far too long, or opens a quotation mark that is never closed.`)
    refuse(`Row ${number + 1} opens a quotation mark that is never closed. The file may have been cut short.`)
  }
  // People leave off empty cells, but not on the very last row alone.
  const firstShort = widths.findIndex((width) => width < (sheet?.headings.length ?? 0))
  if (!text.endsWith('\n') && firstShort > 0 && firstShort === widths.length - 1) {
    refuse(
      `Row ${number} stops part of the way through, so the file may have been cut short. If it is complete, end that row with a line break.`,
    )
  }
}
