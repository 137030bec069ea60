import type { Words } from '#engine/fields.ts'
import { type Army, colourSchema, letterSchema } from '#shared/army.ts'
import { limits } from '#shared/limits.ts'
import { refuse } from '#shared/refusal.ts'
import { capitalized, listed } from '#shared/words.ts'
import { unguarded } from '../csv-columns.ts'
import { matchWord, periodWords, plainWord, quoted } from '../vocabulary.ts'
import { cellsOf, columnName, isBlank, type Typed } from './cells.ts'
import { headingScore, isHeading, type Layout, layoutOf, type Places, type Row } from './columns.ts'
import { countAfter, countBefore } from './counts.ts'
import { type Dialect, dialectOf, everyDialect } from './dialect.ts'
import { armyText, type Gathering } from './gathering.ts'
import { listLimits } from './limits.ts'
import { isDitto, isGroupName, isInCapitals, isRemark, isTotal } from './prose.ts'
import { readTitle } from './title.ts'
import { leaveOut, placeOf } from './transcript.ts'
import { insistOnUnits, readUnitLine } from './unit-line.ts'
import type { Wanted } from './unit-words.ts'

/** `rows` starts with the headings. */
export type Table = { readonly titles: readonly Row[]; readonly rows: Iterable<Row> }

/** What is known of an army that its list does not name. */
export type Fallback = { readonly name: string; readonly period?: string }

const colourWords = Object.fromEntries(
  colourSchema.options.map((colour) => [colour, { label: capitalized(colour) }]),
) as Words<Army['colour']>

const lookAhead = 200
const nameColumns = ['Army', 'Unit', 'Group', 'Label']

function plainName(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'")
}

function typedIn(cells: readonly string[], places: Places): Record<string, string> {
  const typed: Record<string, string> = {}
  for (const [column, index] of places) typed[column] = cells[index] ?? ''
  return typed
}

function isHeader({ cells }: Row): boolean {
  return cells.every((cell) => !cell || isHeading(cell)) && headingScore(cells) > 0
}

function oneLine(text: string): string {
  return text.slice(0, listLimits.cellLength).replace(/\s+/g, ' ')
}

/** Reads a table with a unit, or a count of them, to a row. */
class TableReader {
  readonly #gathering: Gathering
  #header: Row
  #layout: Layout
  #title: Fallback
  /** The latest army of each name and period, and each army that has a number. */
  readonly #armies = new Map<string, { army: Army; number: string }>()
  #above: { army?: Army; number: string; group: string; cells: readonly string[] } = {
    number: '',
    group: '',
    cells: [],
  }
  /** The group that a heading row named. */
  #section = ''
  readonly #used = new Set<number>()
  readonly #filled = new Set<number>()

  constructor(gathering: Gathering, header: Row, sample: readonly Row[], title: Fallback) {
    this.#gathering = gathering
    this.#header = header
    this.#layout = layoutOf(header, sample, gathering.transcript)
    this.#title = title
  }

  /** `ahead` is the rows that follow. */
  read(row: Row, ahead: readonly Row[]): string {
    const { transcript } = this.#gathering
    if (isHeader(row)) return this.#readHeader(row, ahead)
    const stray = row.cells.slice(this.#header.cells.findLastIndex(Boolean) + 1).find(Boolean)
    const exported = this.#isExported(row)
    const cells = exported ? row.cells : this.#withDittos(row.cells)
    const common = typedIn(cells, this.#layout.common)
    const other = exported ? undefined : this.#readIfNoUnit({ ...row, cells }, common, ahead[0])
    if (other) return other
    if (stray)
      refuse(
        `${placeOf(row)} has more cells than there are headings, from ${quoted(stray)}. Put quotation marks around a cell that contains the separator.`,
      )

    this.#above.cells = cells
    const continues =
      !common.Army || cells[this.#layout.common.get('Army') ?? -1] !== row.cells[this.#layout.common.get('Army') ?? -1]
    const army = this.#armyFor(common)
    const dialect = dialectOf(army.period)
    const places = this.#layout.placesFor(dialect.rules)
    const { [dialect.rules.spreadsheet.typeColumn]: type = '', ...details } = typedIn(cells, places)
    for (const index of places.values()) this.#used.add(index)
    for (const [index, cell] of cells.entries()) if (cell) this.#filled.add(index)

    const group = unguarded(common.Group ?? '') || (continues && !exported ? this.#above.group : '') || this.#section
    this.#above.group = group
    if (!common.Unit && !type && !common.Quantity && !Object.values(details).some(Boolean)) return armyText(army)
    const marks = cellsOf(common, transcript)
    const order = {
      group,
      standIn: marks.yesOrNo('Stand-in', false),
      locked: marks.yesOrNo('Locked', false),
      cells: details,
    }
    return this.#wanted(common, type, details, dialect, exported)
      .map((unit) => this.#gathering.addUnits(army, { ...unit, ...order, count: this.#count(common, unit) }))
      .join('; ')
  }

  #readHeader(row: Row, ahead: readonly Row[]): string {
    if (row.cells.map(plainWord).join() !== this.#header.cells.map(plainWord).join()) {
      this.finish()
      this.#header = row
      this.#layout = layoutOf(row, ahead, this.#gathering.transcript)
      this.#above.cells = []
    }
    return 'Headings'
  }

  /** In a row as we wrote it, a name means only itself, even if it is "Total", "5 x Infantry" or a ditto mark. */
  #isExported({ cells }: Row): boolean {
    const cell = (column: string): string => cells[this.#layout.common.get(column) ?? -1] ?? ''
    if (!cell('Army') || !/^[A-Z]+$/.test(cell('Letter')) || !cell('Colour') || !/^\d+$/.test(cell('Army number')))
      return false
    const names = nameColumns.map((column) => this.#layout.common.get(column))
    const { army, number } = this.#above
    const dittoedArmy = isDitto(cell('Army')) && number === cell('Army number') && army?.name !== cell('Army')
    return !dittoedArmy && !cells.some((one, index) => isDitto(one) && !names.includes(index))
  }

  #withDittos(cells: readonly string[]): string[] {
    const { cells: above } = this.#above
    return cells.map((cell, index) => {
      if (!isDitto(cell)) return cell
      return (
        above[index] ??
        this.#gathering.transcript.refuse(
          'it has a ditto mark with nothing above it.',
          columnName(this.#gathering.transcript, this.#header.cells[index] ?? ''),
        )
      )
    })
  }

  #dialects(common: Typed): Dialect[] {
    const period = matchWord(common.Period ?? '', periodWords) ?? this.#above.army?.period ?? this.#title.period
    return period ? [dialectOf(period)] : everyDialect()
  }

  /** The cell that should say what the row's unit is. */
  #typeCell(cells: readonly string[], { rules }: Dialect): string {
    const index = this.#layout.placesFor(rules).get(rules.spreadsheet.typeColumn) ?? this.#layout.common.get('Unit')
    return oneLine(cells[index ?? -1] ?? '')
  }

  /** Deals with a total, a heading, a title or a footnote, and says which it was. */
  #readIfNoUnit(row: Row, common: Typed, next: Row | undefined): string | undefined {
    const { transcript } = this.#gathering
    const dialects = this.#dialects(common)
    const reads = (text: string): boolean =>
      dialects.some((dialect) => dialect.describe(text)?.types || !('unread' in readUnitLine(text, dialect)))
    const typeCell = dialects.map((dialect) => this.#typeCell(row.cells, dialect)).find(Boolean) ?? ''
    const own = ['Army', 'Period', 'Letter', 'Colour', 'Army number', 'Label', 'Group'].map((column) =>
      this.#layout.common.get(column),
    )
    const filled = row.cells.filter(Boolean).map(oneLine)
    const said =
      filled.length === 1 ? filled : row.cells.filter((cell, index) => cell && !own.includes(index)).map(oneLine)
    const [lone = ''] = said.length === 1 ? said : []
    const below = next?.cells[row.cells.indexOf(lone)] ?? ''
    const bare = lone.replace(/^[\s=*#_–—-]+|[\s=*#_:–—-]+$/g, '')
    const setApart =
      lone !== '' &&
      next !== undefined &&
      (bare !== lone ||
        (isInCapitals(lone) && !isInCapitals(next.text.replace(/\d\w*/g, '')) && !(isInCapitals(below) && typeCell)))
    const hasType = typeCell !== '' && reads(typeCell)
    const beforeHeader = next !== undefined && filled.length === 1 && isHeader(next)
    const title = filled.length === 1 && !countBefore(lone) ? readTitle(lone) : undefined
    if (
      title &&
      !common.Period &&
      (beforeHeader ? !hasType && !isTotal(lone) && !isRemark(lone) : title.apart && !hasType && !isRemark(lone))
    )
      return this.#readTitle(lone, reads(bare))
    if (hasType && !(setApart && filled.length === 1 && next.cells.filter(Boolean).length > 1)) return undefined

    if (filled.some(isTotal) && (!/\p{L}/u.test(typeCell) || isTotal(typeCell) || /^\d+ \p{L}+$/u.test(typeCell)))
      return transcript.skip('a total')
    if (filled.every((cell) => /^[\d\s.,=+-]*$/.test(cell)) && (!next || isHeader(next) || !/\d/.test(row.text)))
      return transcript.skip('a total')
    if (!common.Period?.trim() || !matchWord(common.Period, periodWords) || lone) {
      const isNote =
        isRemark(filled.length === 1 || lone ? lone : (filled[0] ?? '')) && (lone || !typeCell || filled.length < 3)
      if (isNote && !countBefore(lone) && !(setApart && reads(bare))) return transcript.skip('a remark')
    }
    if (!lone || countBefore(lone)?.rest || countAfter(lone)?.bare === false) return undefined

    const isArmyCell = lone === common.Army
    const nextArmy = next?.cells[this.#layout.common.get('Army') ?? -1]
    if (lone === common.Group) return undefined
    if (
      isGroupName(bare) &&
      !(isArmyCell && (!this.#above.army || !nextArmy)) &&
      next &&
      !this.#layout.common.has('Group')
    ) {
      if (isArmyCell && plainName(nextArmy ?? '') === plainName(bare)) return transcript.skip('a heading')
      this.#section = this.#above.group = bare
      transcript.note(`${quoted(bare)} was read as the group of the units under it.`)
      return `The group ${quoted(bare)}`
    }
    const described = dialects.map((dialect) => dialect.describe(bare)).find((one) => one?.types)
    const narrowed = (): boolean =>
      dialects.some((dialect) =>
        dialect
          .describe(next ? this.#typeCell(next.cells, dialect) : '')
          ?.types?.some((type) => described?.types?.includes(type)),
      )
    if (setApart && (described || !isArmyCell || nextArmy)) return transcript.skip('a heading')
    if (described && (isArmyCell || narrowed())) return transcript.skip('a heading')
    if (!isArmyCell) return undefined
    if (!next || nextArmy) return transcript.skip('a remark')
    return this.#readTitle(lone, false)
  }

  #readTitle(text: string, isSection: boolean): string {
    if (isSection) return this.#gathering.transcript.skip('a heading')
    const { name, periods } = readTitle(text)
    const period =
      periods.length === 1 ? periods[0] : this.#layout.common.has('Period') ? undefined : this.#title.period
    this.#title = { name: name || this.#title.name, period }
    this.#above = { number: '', group: '', cells: this.#above.cells }
    this.#section = ''
    return `The army ${quoted(this.#title.name)}`
  }

  #armyFor(common: Typed): Army {
    const gathering = this.#gathering
    const { army: above } = this.#above
    // People often write an army's name and period only on its first row.
    const typed = gathering.checked('Army', unguarded(common.Army ?? ''))
    const titled = typed && !this.#layout.common.has('Period') ? readTitle(typed) : undefined
    const inName = titled?.apart && titled.periods.length === 1 ? titled : undefined
    const name = inName?.name || typed || (above?.name ?? this.#title.name)
    const continued = above && plainName(above.name) === plainName(name) ? above : undefined
    const period = isBlank(common.Period)
      ? (inName?.periods[0] ??
        continued?.period ??
        this.#armies.get(plainName(name))?.army.period ??
        this.#title.period ??
        gathering.periodFor(name))
      : gathering.periodFor(name, common.Period)

    const number = common['Army number'] ?? ''
    const key = JSON.stringify([period, plainName(name)])
    const latest = this.#armies.get(key)
    let found = number ? (this.#armies.get(key + number) ?? (latest?.number ? undefined : latest)) : latest
    if (!found) {
      found = { army: gathering.addArmy(name, period), number }
      found.army.label = gathering.checked('Label', unguarded(common.Label ?? ''))
    }
    const { army } = found
    if (!army.units.length || (number && !found.number)) {
      army.label ||= gathering.checked('Label', unguarded(common.Label ?? ''))
      army.letter = gathering.checked('Letter', common.Letter ?? '', letterSchema) || army.letter
      // A club's own sheet may well have a Colour column that means paint.
      army.colour = matchWord(common.Colour ?? '', colourWords) ?? army.colour
    }
    found.number ||= number
    for (const one of [key, key + found.number, plainName(name)]) this.#armies.set(one, found)
    if (army !== above) {
      this.#above.group = ''
      if (above) this.#section = ''
    }
    Object.assign(this.#above, { army, number: found.number })
    return army
  }

  #wanted(common: Typed, type: string, details: Typed, dialect: Dialect, exported: boolean): Wanted[] {
    const { transcript } = this.#gathering
    const { typeColumn } = dialect.rules.spreadsheet
    const name = unguarded(common.Unit ?? '')
    if (!isBlank(type)) {
      const description = dialect.describe(type)
      const plain = description?.types && !countBefore(type) && !countAfter(type) && !/[,;&+]| and /i.test(type)
      const units = plain
        ? [{ name: '', count: null, description }]
        : insistOnUnits(oneLine(type), dialect, transcript, { column: typeColumn })
      return units.map((unit) => (exported ? { ...unit, name } : this.#named(unit, name, dialect)))
    }

    const fromName = readUnitLine(oneLine(name), dialect)
    const weapon = dialect.describe(details.Weapon ?? '')
    if (!('unread' in fromName)) {
      if (this.#layout.hasTypes) transcript.note(`The ${typeColumn} is empty, so it was taken from ${quoted(name)}.`)
      return fromName
    }
    if (weapon?.types) return [{ name, count: null, description: { ...weapon, cells: {} } }]
    if (name && !this.#layout.hasTypes) return insistOnUnits(oneLine(name), dialect, transcript)
    const question = {
      key: `type of ${transcript.place}`,
      text: `${transcript.place}: what type of unit is ${name ? quoted(name) : 'this'}?`,
      choices: [...dialect.choices, leaveOut],
      suggestion: null,
    }
    const answer = transcript.ask(
      question,
      `${transcript.place}, ${columnName(transcript, typeColumn)}: it is empty, but is needed.`,
    )
    return this.#wanted(common, answer, details, dialect, exported)
  }

  /** A Unit cell is a name, unless it is a count and a type. */
  #named(unit: Wanted, name: string, dialect: Dialect): Wanted {
    const { transcript } = this.#gathering
    const inBrackets = /^(.+?) ?\((\d+)\)$/.exec(name.slice(0, 200))
    const count =
      countBefore(name) ?? countAfter(inBrackets ? `${inBrackets[1]} x${inBrackets[2]}` : name.slice(0, 200))
    const described = count && dialect.describe(count.rest)
    if (!count || !described?.types) return { ...unit, name: name || unit.name }
    const both = dialect.merged(unit.description, described)
    const isCount =
      !count.bare ||
      (!name.startsWith(count.rest) && described.types[0] === unit.description.types?.[0] && count.count <= 12)
    if (both && isCount && unit.count === null) {
      if (count.bare) transcript.note(`${quoted(name)} was read as a count.`)
      return { ...unit, count: count.count, description: both }
    }
    if (!name.startsWith(count.rest) || !count.bare)
      transcript.note(`${quoted(name)} was read as a name, not as a count.`)
    return { ...unit, name }
  }

  #count(common: Typed, { count }: Wanted): number | null {
    const { transcript } = this.#gathering
    const typed = common.Quantity ?? ''
    if (!typed) return count
    const found = isBlank(typed)
      ? { count: 0, rest: '' }
      : countBefore(typed.normalize('NFKC').replace(/[.,]0{1,2}$/, ''))
    const column = columnName(transcript, 'Quantity')
    if (!found || found.rest)
      return transcript.refuse(`${quoted(typed)} is not a whole number from 0 to ${limits.unitsInArmy}.`, column)
    if (count !== null && count !== found.count)
      transcript.refuse(`it says ${found.count}, but the row also counts ${count}.`, column)
    return found.count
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

/** What the lines above the headings say of the army. Whatever the table's own columns say is not needed. */
function readTitles(titles: readonly Row[], header: Row, gathering: Gathering, fallback: Fallback): Fallback {
  const { transcript } = gathering
  const { common } = layoutOf(header, [], transcript)
  let name = ''
  let { period } = fallback
  for (const row of titles) {
    transcript.read(row, () => {
      const text = oneLine(row.text)
      const title = readTitle(text)
      const isUnit =
        (countBefore(text) || !common.has('Army')) &&
        everyDialect().some(
          (dialect) => countBefore(text)?.rest && dialect.describe(countBefore(text)?.rest ?? '')?.types,
        )
      if (isUnit) transcript.refuse(`${quoted(text)} looks like a unit, but is above the row of headings.`)
      const givesName =
        !common.has('Army') && title.name && !isRemark(text) && (!name || title.apart || /^army\b/i.test(text))
      const givesPeriod = title.periods.length === 1 && (title.apart || !period)
      if (givesName && name) transcript.note(`${quoted(name)} above was not used as the name.`)
      if (givesName) name = title.name
      if (givesPeriod) period = title.periods[0]
      if (givesPeriod && !title.apart && !common.has('Period'))
        transcript.note('The period was taken from these words.')
      const used = [givesName && 'name', givesPeriod && !common.has('Period') && 'period'].filter(
        (one) => typeof one === 'string' && one,
      )
      return used.length ? `The army’s ${used.join(' and ')}` : transcript.skip('a title')
    })
  }
  return { name: name || fallback.name, period }
}

export function readTable({ titles, rows }: Table, gathering: Gathering, fallback: Fallback): void {
  const source = rows[Symbol.iterator]()
  const ahead: Row[] = []
  function take(): Row | undefined {
    while (ahead.length < lookAhead) {
      const { done, value } = source.next()
      if (done) break
      if (value.cells.findLastIndex(Boolean) >= listLimits.columns)
        refuse(`${placeOf(value)} has more than ${listLimits.columns} columns, which is the limit.`)
      if (value.text) ahead.push(value)
    }
    return ahead.shift()
  }

  const header = take()
  if (!header) return
  const reader = new TableReader(gathering, header, ahead, readTitles(titles, header, gathering, fallback))
  gathering.transcript.read(header, () => 'Headings')
  for (let row = take(); row; row = take()) {
    const current = row
    gathering.transcript.read(current, () => reader.read(current, ahead))
  }
  reader.finish()
}
