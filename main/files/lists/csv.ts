import { CsvError, parse } from 'csv-parse/sync'
import { refuse } from '#shared/refusal.ts'
import { headingScore, type Row } from './columns.ts'
import { listLimits } from './limits.ts'
import { isDecoration, linesOf, unquoted, withoutMarkup } from './markup.ts'
import { isRemark, isTotal } from './prose.ts'
import type { Table } from './table.ts'
import type { Line } from './transcript.ts'

const chunkLength = 200_000

function rowOf(number: number, cells: readonly string[], noun = 'Row'): Row {
  return { noun, number, cells, text: cells.filter(Boolean).join(', ') }
}

/** A part at a time, so that a file beyond the limits is refused without reading it all. */
function* csvRows(text: string, delimiter: string, firstRow: number): Generator<Row> {
  // Spaces around a quoted cell would otherwise make its quotes part of the text.
  const padded = new RegExp(
    `(^|${delimiter})[ \u00a0]*("[^"]{0,999}(?:""[^"]{0,999})*")[ \u00a0]*(?=${delimiter}|$)`,
    'gm',
  )
  // A ditto mark typed into a text editor is a quotation mark that opens nothing.
  const ditto = new RegExp(`(?<=^|${delimiter})"(?=${delimiter}|$)`, 'gm')
  const width = text.split('\n', 1).join().split(delimiter).length
  const onlyDittos = (line: string): boolean =>
    !line.replace(ditto, '').includes('"') && line.split(delimiter).length === width
  const empty = new RegExp(`^[ \t\u00a0${delimiter}]+$`, 'gm')
  let number = firstRow - 1

  for (let [start, length] = [0, chunkLength]; start < text.length;) {
    const end = text.indexOf('\n', start + length) + 1 || text.length
    const chunk = text.slice(start, end).replace(empty, '')
    const mended =
      chunk.search(ditto) < 0
        ? chunk
        : chunk.replace(/^.+$/gm, (line) => (onlyDittos(line) ? line.replace(ditto, '〃') : line))
    const rows: Row[] = []
    let reached = number
    try {
      parse(mended.replace(padded, '$1$2'), {
        delimiter,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        // To the parser a blank line is a row of the wrong width, and it builds an error for each of those.
        skip_empty_lines: true,
        max_record_size: listLimits.rowLength,
        on_record: (cells, { records, empty_lines }) => {
          reached = number + records + empty_lines
          rows.push(
            rowOf(
              reached,
              cells.map((cell) => cell.trim()),
            ),
          )
          return cells
        },
      })
    } catch (error) {
      if (!(error instanceof CsvError)) throw error
      if (error.code === 'CSV_QUOTE_NOT_CLOSED' && end < text.length) {
        length = end - start + listLimits.rowLength
        continue
      }
      yield* rows
      const row = number + Number(error.records) + Number(error.empty_lines) + 1
      if (error.code === 'CSV_MAX_RECORD_SIZE')
        refuse(`Row ${row} is far too long, or opens a quotation mark that is never closed.`)
      refuse(`Row ${row} opens a quotation mark that is never closed. The file may have been cut short.`)
    }
    yield* rows
    let blanks = 0
    while (mended[mended.length - 1 - blanks] === '\n') blanks++
    number = reached + blanks - Number(rows.length > 0)
    ;[start, length] = [end, chunkLength]
  }
}

/** A row of a Markdown table, or of a forum's. */
function pipeCells(line: string): string[] {
  const text = unquoted(line)
    .replace(/\[t[dh]\]/gi, '|')
    .replace(/\[\/?(?:table|tr)\]|\[\/t[dh]\]/gi, '')
  return text
    .replace(/^\|/, '')
    .split(/(?<!\\)\|/)
    .map((cell) => withoutMarkup(cell.replaceAll('\\|', '|')))
}

const spacedCell = /\S+(?: \S+)*/g

/** A table laid out with spaces. Where a row has fewer cells than the headings, each goes under the nearest. */
function spacedCells(line: string, header: string): string[] {
  const starts = [...header.matchAll(spacedCell)].map(({ index }) => index)
  const found = [...line.matchAll(spacedCell)]
  if (found.length >= starts.length) return found.map(([cell]) => cell)
  const cells = starts.map(() => '')
  for (const { 0: cell, index } of found) {
    const gaps = starts.map((start) => Math.abs(start - index))
    const column = gaps.indexOf(Math.min(...gaps))
    cells[column] = `${cells[column]} ${cell}`.trim()
  }
  return cells
}

const layouts = [',', ';', '\t', '|', ' '] as const

function headerCells(line: string, layout: (typeof layouts)[number]): string[] {
  if (layout === '|') return pipeCells(line)
  return layout === ' ' ? (unquoted(line).match(spacedCell) ?? []) : unquoted(line).split(layout)
}

/** People leave off empty cells, but not on the very last row alone. */
function* checkedForCut(rows: Iterable<Row>, text: string): Generator<Row> {
  let [width, full, short] = [0, 0, 0]
  let last: Row | undefined
  for (const row of rows) {
    if (last) yield last
    width ||= row.cells.findLastIndex(Boolean) + 1
    if (row.cells.length < width) short++
    else full++
    last = row
  }
  const isCut =
    last && last.cells.length > 1 && last.cells.length < width && short === 1 && full > 1 && !text.endsWith('\n')
  if (last && isCut && !isTotal(last.text) && !isRemark(last.text))
    refuse(
      `Row ${last.number} stops part of the way through, so the file may have been cut short. If it is complete, end that row with a line break.`,
    )
  if (last) yield last
}

/** The table in a text, if it has one: the line and the separator that give the most known headings. */
export function findTable(text: string): Table | undefined {
  const lines: Line[] = []
  let best: { line: Line; layout: (typeof layouts)[number]; score: number } | undefined
  for (const line of linesOf(text, listLimits.rowLength)) {
    if (/^[\s,;]*$/.test(line.text)) continue
    for (const layout of layouts) {
      const cells = headerCells(line.text.slice(0, 5000), layout)
      const score = headingScore(cells)
      // A later table's headings must not turn the first table into a title.
      if (
        score > (best?.score ?? 0) &&
        (!best || best.line === line || (best.score < 3 && line.number - best.line.number < 3))
      )
        best = { line, layout, score }
    }
    if (lines.push(line) >= listLimits.titleLines) break
  }
  if (!best) return undefined

  const { line: header, layout } = best
  const titles = lines
    .filter((line) => line.number < header.number && !isDecoration(line.text) && !/^"?sep=.?"?$/i.test(line.text))
    .map((line) =>
      rowOf(line.number, [
        withoutMarkup(
          unquoted(line.text)
            .slice(0, 1000)
            .replace(/^[,;\t]+|[,;\t ]+$/g, '')
            .replace(/^#+ |^"|"$/g, '')
            .replaceAll('","', ', '),
        ),
      ]),
    )
  let start = 0
  for (let line = 1; line < header.number; line++) start = text.indexOf('\n', start) + 1
  const body = text.slice(start)

  if (layout === '|' || layout === ' ') {
    const rows = function* (): Generator<Row> {
      for (const line of linesOf(body)) {
        if (isDecoration(line.text) && !/["〃]/.test(line.text)) continue
        const cells =
          layout === '|'
            ? pipeCells(line.text)
            : spacedCells(
                line.text.replace(/^[> ]*>/, (mark) => ' '.repeat(mark.length)),
                header.text.replaceAll('>', ' '),
              )
        yield rowOf(line.number + header.number - 1, cells, 'Line')
      }
    }
    return { titles: titles.map((row) => ({ ...row, noun: 'Line' })), rows: rows() }
  }
  const bare = (header.text.trimStart().startsWith('>') ? body.replace(/^ *>[> ]*/gm, '') : body).replace(
    /^(?:```|\[\/(?:code|quote)\])$/gim,
    '',
  )
  return { titles, rows: checkedForCut(csvRows(bare, layout, header.number), text) }
}
