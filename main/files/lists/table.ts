import { refuse } from '#shared/refusal.ts'
import { listed } from '#shared/words.ts'
import { unguarded } from '../csv-columns.ts'
import { matchWord, plainWord, quoted } from '../vocabulary.ts'
import { cellsOf, columnName } from './cells.ts'
import { type Layout, layoutOf, type Places, type Row } from './columns.ts'
import { countAfter, countBefore } from './counts.ts'
import { everyDialect } from './dialect.ts'
import type { Gathering } from './gathering.ts'
import { listLimits } from './limits.ts'
import { bullet } from './markup.ts'
import { isDitto, isRemark } from './prose.ts'
import { TableArmies } from './table-armies.ts'
import { isHeader, oneLine, type OtherRow, otherRow } from './table-rows.ts'
import { unitsOfRow } from './table-units.ts'
import type { Fallback } from './title.ts'
import { placeOf } from './transcript.ts'
import { unitsIn } from './unit-line.ts'

/** `rows` starts with the headings. */
export type Table = { readonly titles: readonly Row[]; readonly rows: Iterable<Row> }

const lookAhead = 200
const nameColumns = ['Army', 'Unit', 'Group', 'Label']

function typedIn(cells: readonly string[], places: Places): Record<string, string> {
  const typed: Record<string, string> = {}
  for (const [column, index] of places) typed[column] = cells[index] ?? ''
  return typed
}

/** Reads a table with a unit, or a count of them, to a row. */
class TableReader {
  readonly #gathering: Gathering
  readonly #armies: TableArmies
  #header: Row
  #layout: Layout
  #cellsAbove: readonly string[] = []
  #groupAbove = ''
  /** The group that a row of its own named. */
  #section = ''
  readonly #used = new Set<number>()
  readonly #filled = new Set<number>()

  constructor(gathering: Gathering, header: Row, layout: Layout, title: Fallback) {
    this.#gathering = gathering
    this.#armies = new TableArmies(gathering, title)
    this.#header = header
    this.#layout = layout
  }

  /** `ahead` is the rows that follow. */
  read(row: Row, ahead: readonly Row[]): string {
    if (isHeader(row)) return this.#readHeader(row, ahead)
    if (this.#isExported(row)) return this.#readUnits(row, row.cells, true)
    const cells = this.#withDittos(row.cells)
    const common = typedIn(cells, this.#layout.common)
    const { above, title } = this.#armies
    const { lexicon } = this.#gathering
    const period = matchWord(common.Period ?? '', lexicon.words) ?? above?.army.period ?? title.period
    const dialects = period ? [lexicon.dialectOf(period)] : lexicon.everyDialect()
    const other = otherRow({ ...row, cells }, common, {
      layout: this.#layout,
      dialects,
      next: ahead[0],
      isFirst: !above,
    })
    return other ? this.#readOther(other) : this.#readUnits(row, cells, false)
  }

  #readHeader(row: Row, ahead: readonly Row[]): string {
    if (row.cells.map(plainWord).join() !== this.#header.cells.map(plainWord).join()) {
      this.finish()
      this.#header = row
      this.#layout = layoutOf(row, ahead, this.#gathering.transcript)
      this.#cellsAbove = []
    }
    return 'Headings'
  }

  /** In a row as we wrote it, a name means only itself, even if it is "Total", "5 x Infantry" or a ditto mark. */
  #isExported({ cells }: Row): boolean {
    const { common } = this.#layout
    const cell = (column: string): string => cells[common.get(column) ?? -1] ?? ''
    const { above } = this.#armies
    const names = nameColumns.map((column) => common.get(column))
    const isMarked =
      cell('Army') !== '' &&
      /^[A-Z]+$/.test(cell('Letter')) &&
      cell('Colour') !== '' &&
      /^\d+$/.test(cell('Army number'))
    const hasDittos =
      (isDitto(cell('Army')) && above?.number === cell('Army number') && above.army.name !== cell('Army')) ||
      cells.some((one, index) => isDitto(one) && !names.includes(index))
    return isMarked && !hasDittos
  }

  #withDittos(cells: readonly string[]): string[] {
    const { transcript } = this.#gathering
    const refuseAt = (index: number): never =>
      transcript.refuse(
        'it has a ditto mark with nothing above it.',
        columnName(transcript, this.#header.cells[index] ?? ''),
      )
    return cells.map((cell, index) => (isDitto(cell) ? (this.#cellsAbove[index] ?? refuseAt(index)) : cell))
  }

  #readOther({ kind, words }: OtherRow): string {
    const { transcript } = this.#gathering
    if (kind === 'group') {
      this.#section = this.#groupAbove = words
      transcript.note(`${quoted(words)} was read as the group of the units under it.`)
      return `The group ${quoted(words)}`
    }
    if (kind !== 'title') return transcript.skip(`a ${kind}`)
    const { name, periods } = this.#gathering.title(words)
    const { title } = this.#armies
    const inherited = this.#layout.common.has('Period') ? undefined : title.period
    this.#armies.title = { name: name || title.name, period: periods.length === 1 ? periods[0] : inherited }
    this.#armies.above = undefined
    this.#section = this.#groupAbove = ''
    return `The army ${quoted(this.#armies.title.name)}`
  }

  #readUnits(row: Row, cells: readonly string[], exported: boolean): string {
    const { transcript } = this.#gathering
    const stray = cells.slice(this.#header.cells.findLastIndex(Boolean) + 1).find(Boolean)
    if (stray)
      refuse(
        `${placeOf(row)} has more cells than there are headings, from ${quoted(stray)}. Put quotation marks around a cell that contains the separator.`,
      )
    const carried = ['Army', 'Period'].map((column) => this.#layout.common.get(column))
    this.#cellsAbove = cells.map((cell, index) => cell || (carried.includes(index) && this.#cellsAbove[index]) || '')

    const common = typedIn(cells, this.#layout.common)
    if (!exported && row.text === common.Army && countBefore(row.text) && unitsIn(oneLine(row.text), everyDialect()))
      transcript.refuse(`${quoted(row.text)} looks like a unit, but is in the Army column.`)
    const before = this.#armies.above?.army
    const army = this.#armies.armyOf(common)
    if (before && army !== before) this.#section = this.#groupAbove = ''
    const continues = !common.Army || common.Army !== typedIn(row.cells, this.#layout.common).Army
    const group = unguarded(common.Group ?? '') || (continues ? this.#groupAbove : this.#section)
    this.#groupAbove = group

    const dialect = this.#gathering.lexicon.dialectOf(army.period)
    const places = this.#layout.placesFor(dialect.rules)
    const { [dialect.rules.spreadsheet.typeColumn]: type, ...details } = typedIn(cells, places)
    for (const index of places.values()) this.#used.add(index)
    for (const [index, cell] of cells.entries()) if (cell) this.#filled.add(index)
    const [name, quantity] = [unguarded(common.Unit ?? ''), common.Quantity]
    if (!name && !type && !quantity && !Object.values(details).some(Boolean))
      return army === before && !common.Group ? transcript.skip('it has no unit') : this.#gathering.armyText(army)

    const marks = cellsOf(common, transcript)
    const alike = {
      group,
      standIn: marks.yesOrNo('Stand-in', false),
      locked: marks.yesOrNo('Locked', false),
      cells: details,
    }
    const units = unitsOfRow({ name, type: type && unguarded(type), quantity, details, exported }, dialect, transcript)
    return this.#gathering.addUnits(
      army,
      units.map((unit) => ({ ...unit, ...alike })),
    )
  }

  finish(): void {
    const used = new Set([...this.#used, ...this.#layout.common.values()])
    const ignored = this.#header.cells.flatMap((heading, index) =>
      !used.has(index) && this.#filled.has(index) ? (heading ? quoted(heading) : 'unnamed') : [],
    )
    if (ignored.length)
      this.#gathering.transcript.notice(`Ignored the ${listed(ignored)} ${ignored.length > 1 ? 'columns' : 'column'}.`)
    this.#used.clear()
    this.#filled.clear()
  }
}

/** What the lines above the headings say of the army, where the table's own columns do not. */
function readTitles(titles: readonly Row[], { common }: Layout, gathering: Gathering, fallback: Fallback): Fallback {
  const { transcript } = gathering
  let name = ''
  let { period } = fallback
  for (const row of titles) {
    transcript.read(row, () => {
      const text = oneLine(row.text).replace(bullet, '')
      const title = gathering.title(text)
      if (
        (countBefore(text) ?? countAfter(text)) &&
        !title.apart &&
        unitsIn(text, everyDialect())?.some(({ guessed }) => !guessed)
      )
        transcript.refuse(`${quoted(text)} looks like a unit, but is above the row of headings.`)
      const isName =
        !common.has('Army') && title.name !== '' && (title.apart || /^army\b/i.test(text) || !(name || isRemark(text)))
      const isPeriod = title.periods.length === 1 && (title.apart || !(period || common.has('Period')))
      if (isName && name) transcript.note(`${quoted(name)} above was not used as the name.`)
      if (isPeriod && !title.apart) transcript.note('The period was taken from these words.')
      name = isName ? title.name : name
      period = isPeriod ? title.periods[0] : period
      const used = [...(isName ? ['name'] : []), ...(isPeriod ? ['period'] : [])]
      return used.length ? `The army’s ${listed(used)}` : transcript.skip('a title')
    })
  }
  return { name: name || fallback.name, period }
}

export function readTable({ titles, rows }: Table, gathering: Gathering, fallback: Fallback): void {
  const { transcript } = gathering
  const source = rows[Symbol.iterator]()
  const ahead: Row[] = []
  function take(): Row | undefined {
    while (ahead.length < lookAhead) {
      const { done, value } = source.next()
      if (done) break
      if (value.cells.findLastIndex(Boolean) >= listLimits.columns)
        refuse(`${placeOf(value)} has more than ${listLimits.columns} columns, which is the limit.`)
      if (value.text) ahead.push({ ...value, cells: value.cells.slice(0, listLimits.columns) })
    }
    return ahead.shift()
  }

  const header = take()
  if (!header) return
  const layout = layoutOf(header, ahead, transcript)
  const reader = new TableReader(gathering, header, layout, readTitles(titles, layout, gathering, fallback))
  transcript.read(header, () => 'Headings')
  for (let row = take(); row; row = take()) {
    const current = row
    transcript.read(current, () => reader.read(current, ahead))
  }
  reader.finish()
}
