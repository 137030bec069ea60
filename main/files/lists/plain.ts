import type { Army } from '#shared/army.ts'
import { quoted } from '../vocabulary.ts'
import { isHeading } from './columns.ts'
import { countAfter, countBefore } from './counts.ts'
import { type Description, type Dialect, dialectOf, everyDialect } from './dialect.ts'
import { type Gathering } from './gathering.ts'
import type { PlainLine } from './plain-lines.ts'
import { isGroupName, isInCapitals, isRemark, isTotal } from './prose.ts'
import { readTitle } from './title.ts'
import { insistOnUnits, readUnitLine } from './unit-line.ts'
import type { Wanted } from './unit-words.ts'

function unitsIn(words: string, dialects: readonly Dialect[]): Wanted[] | undefined {
  for (const dialect of dialects) {
    const read = readUnitLine(words, dialect)
    if (!('unread' in read)) return read
  }
  return undefined
}

function hasCount(words: string): boolean {
  const count = countBefore(words)
  return (
    (count !== undefined && count.count < 1000) ||
    countAfter(words)?.bare === false ||
    /[(:] ?x?\d{1,2}\)?$/.test(words)
  )
}

export function hasUnits(lines: readonly PlainLine[]): boolean {
  return lines.slice(0, 1000).some(({ words }) => unitsIn(words, everyDialect()) || splitTitle(words, everyDialect()))
}

/** "Red Brigade (Modern): 5 infantry, 2 tanks" is a title and a list. */
function splitTitle(words: string, dialects: readonly Dialect[]): [title: string, units: string] | undefined {
  for (const { index, 0: mark } of [...words.slice(0, 300).matchAll(/: | [-–—] |, |\) /g)].slice(0, 4)) {
    const [title, rest] = [words.slice(0, index + Number(mark === ') ')), words.slice(index + mark.length)]
    const { apart, periods } = readTitle(title)
    const isList = hasCount(rest.split(/[,;]/, 1).join()) || (unitsIn(rest, dialects)?.length ?? 0) > 1
    const namesArmy =
      apart ||
      ((periods.length > 0 || /^: |[-–—]/.test(mark)) &&
        (isGroupName(title) || /[,;]| and /.test(rest)) &&
        mark !== ', ')
    const closed = title.split('(').length === title.split(')').length
    if (
      isList &&
      namesArmy &&
      closed &&
      !hasCount(title) &&
      (apart || !dialects.some((one) => one.describe(title)?.types)) &&
      !isTotal(title)
    )
      return [title, rest]
  }
  return undefined
}

/** Reads a list with a unit or a count to a line, under titles and headings. */
export function readPlainList(
  lines: readonly PlainLine[],
  gathering: Gathering,
  fallback: { name: string; period?: string },
): void {
  const { transcript } = gathering
  /** What the title says. The army itself is made at its first unit, as its period may come on a later line. */
  let title: { name: string; period?: string } = { name: '', period: fallback.period }
  let army: Army | undefined
  let group = ''
  let section: Description | undefined
  let afterUnit = false
  const oneToALine = lines.filter(({ words }, index) => index < 200 && /^[^,]*,[^,]*(,|$)/.test(words)).length > 1
  // A period that is given once, wherever that is, is the whole list's.
  const stated = lines
    .slice(-20)
    .flatMap(({ words }) => (/^(?:period|era) ?:/i.test(words) ? readTitle(words).periods : []))

  const dialects = (): Dialect[] => {
    const period = army?.period ?? title.period
    return period ? [dialectOf(period)] : everyDialect()
  }

  function startTitle(name: string): void {
    title = { name, period: army?.period ?? title.period }
    if (army) transcript.note('This was read as the start of another army.')
    ;[army, group, section] = [undefined, '', undefined]
  }

  function readTitleLine(words: string): string {
    const { name, periods, apart } = readTitle(words)
    const isChat = isRemark(words) && !apart
    if (army) [title, army, group, section] = [{ name: '', period: army.period }, undefined, '', undefined]
    else if (name && title.name && !isChat) transcript.note(`${quoted(title.name)} above was not used as the name.`)
    if (name && !isChat) title.name = name
    if (periods.length) title.period = periods.length > 1 ? undefined : periods[0]
    if (periods.length > 1) title.period = gathering.periodFor(title.name, words)
    if (periods.length && !apart) transcript.note('The period was taken from these words.')
    const period =
      title.period && periods.length
        ? dialectOf(title.period).rules.periods.find(({ id }) => id === title.period)?.name
        : ''
    return [name && !isChat && `The army ${quoted(name)}`, period].filter(Boolean).join(', ') || 'The game'
  }

  function readUnits(line: PlainLine, words: string): string {
    const name = title.name || fallback.name
    const into = (army ??= gathering.addArmy(name, title.period ?? stated[0] ?? gathering.periodFor(name)))
    const units = insistOnUnits(words.replace(/(?<=[\p{L}\d)]{2})\.$/u, ''), dialectOf(into.period), transcript, {
      section,
      oneToALine,
    })
    if (line.doubt) transcript.note(line.doubt)
    if (oneToALine && units.length > 1 && units.every(({ count }) => count === null))
      transcript.note(`This line was read as ${units.length} units.`)
    return units.map((unit) => gathering.addUnits(into, { ...unit, group })).join('; ')
  }

  /** Whether its layout sets a line above the next. */
  function heads(line: PlainLine, next: PlainLine | undefined): boolean {
    if (!next || hasCount(line.words)) return false
    if (line.heading) return !next.heading || line.text.endsWith(':') || next.gapBefore
    return (
      (!line.item && next.item) || next.indent > line.indent || (isInCapitals(line.words) && !isInCapitals(next.words))
    )
  }

  function readHeading(words: string, line: PlainLine): string {
    const described = dialects()
      .map((dialect) => dialect.describe(words))
      .find((one) => one?.types)
    if (
      described ||
      (army && !isGroupName(words) && !(line.gapBefore && /\b(?:army|force|legion|host)\b/i.test(words)))
    ) {
      section = described ?? undefined
      return transcript.skip('a heading')
    }
    if (!army && !title.name) return readTitleLine(words)
    const isSibling =
      army &&
      !group &&
      line.gapBefore &&
      title.name !== '' &&
      /\b(?:brigade|army|force|legion|host)\b/i.test(words) &&
      !/^\d/.test(words)
    if (isSibling || (army && !isGroupName(words))) {
      startTitle(words)
      return `The army ${quoted(words)}`
    }
    if (!isGroupName(words)) return transcript.skip('a heading')
    ;[group, section] = [words, undefined]
    return `The group ${quoted(words)}`
  }

  function readLine(line: PlainLine, next: PlainLine | undefined): string {
    const { words, item } = line
    const [, label = '', value = ''] = /^(army(?: name)?|name|period|era|brigade|group) ?: ?(.+)$/i.exec(words) ?? []
    if (/^(?:brigade|group)$/i.test(label)) return readHeading(isGroupName(value) ? value : `${value} ${label}`, line)
    if (/^(?:period|era)$/i.test(label)) {
      const period = gathering.periodFor(title.name, value)
      if (army && army.period !== period) startTitle('')
      title.period = period
      return 'The army’s period'
    }
    const split = splitTitle(words, dialects())
    if (split) {
      const [head, rest] = split
      const isTitle = readTitle(head).periods.length > 0 || (!army && !title.name)
      const reading =
        isRemark(head) && !readTitle(head).periods.length ? '' : isTitle ? readTitleLine(head) : readHeading(head, line)
      return [reading, readUnits(line, rest)].filter(Boolean).join('; ')
    }
    if (label) return readTitleLine(words)

    const units = unitsIn(words, dialects())
    const isSure = units?.every(({ guessed }) => !guessed) ?? false
    const counted = hasCount(words)
    const { periods, apart } = counted && units ? { periods: [], apart: false } : readTitle(words)
    const samePeriod = periods[0] === (army?.period ?? title.period)
    if (apart && !(units && samePeriod && (item || !line.gapBefore))) {
      const { name } = readTitle(words)
      if (/,.*,/.test(words) && name.split(',').some((part) => dialectOf(periods[0] ?? '').describe(part)?.named))
        transcript.refuse(
          'it looks like a row of a table, but there is no row of headings such as Army, Period, Unit and Type.',
        )
      return readTitleLine(words)
    }
    if (isTotal(words) && !isSure) return transcript.skip('a total')
    if (isHeading(words) && !units) return transcript.skip('a heading')
    if (!army && !isSure && !item && !counted) {
      if (periods.length && !title.period) return readTitleLine(words)
      const standsApart =
        !next || next.gapBefore || heads(line, next) || hasCount(next.words) || readTitle(next.words).apart
      const mayBeUnit = units ?? (dialects().some((one) => one.corrected(words)) || / [-–—] /.test(words))
      if (
        !title.name &&
        !isRemark(words) &&
        (!mayBeUnit || (standsApart && next && !dialects().some((one) => one.corrected(words))))
      )
        return readTitleLine(words)
    }

    const isBare = !units || units.every(({ name, guessed }) => !name || guessed)
    const narrowedNext = (): boolean => {
      const [own] = units ?? []
      const [below] = (next && !next.gapBefore && unitsIn(next.words, dialects())) || []
      const types = own?.description.types ?? []
      return (
        !item &&
        (line.gapBefore || !army) &&
        types.length > 1 &&
        below?.count !== null &&
        types.includes(below?.description.types?.[0] ?? '')
      )
    }
    if (
      isBare &&
      !counted &&
      (units?.length ?? 1) === 1 &&
      (heads(line, next) || narrowedNext()) &&
      !(isRemark(words) && !units)
    )
      if (line.heading || !units?.[0]?.guessed) return readHeading(words, line)
    if (units && (isSure || !isRemark(words))) return readUnits(line, words)
    if (
      !item &&
      !counted &&
      isRemark(line.text.startsWith('*') ? line.text : words) &&
      !/^[^ ]+(?: [^ ]+){0,4} [-–—] /.test(words)
    )
      return transcript.skip('a remark')
    if (
      item &&
      !counted &&
      (/^[*†]\S/.test(line.text) || isRemark(words)) &&
      !dialects().some((one) => one.mentionsType(words))
    )
      return transcript.skip('a remark')
    if (!item && !counted && isGroupName(words) && next) return readHeading(words, line)
    const looksLikeUnit =
      item ||
      counted ||
      (afterUnit && !line.gapBefore) ||
      (section && !line.gapBefore) ||
      / [-–—] /.test(words) ||
      dialects().some((one) => one.mentionsType(words) || one.corrected(words))
    const leadsUnits = next && !next.gapBefore && unitsIn(next.words, dialects())
    if (!looksLikeUnit && leadsUnits && line.gapBefore) return readHeading(words, line)
    return looksLikeUnit || leadsUnits ? readUnits(line, words) : transcript.skip('a remark')
  }

  for (const [index, line] of lines.entries()) {
    transcript.read(line, () => {
      const before = army?.units.length
      try {
        return readLine(line, lines[index + 1])
      } finally {
        afterUnit = army !== undefined && army.units.length !== before
      }
    })
  }
}
