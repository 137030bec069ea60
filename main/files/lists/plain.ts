import type { Army } from '#shared/army.ts'
import { quoted } from '../vocabulary.ts'
import { isHeading } from './columns.ts'
import { hasCount } from './counts.ts'
import type { Description, Dialect } from './dialect.ts'
import type { Gathering } from './gathering.ts'
import { type PlainLine, standsOver } from './plain-lines.ts'
import { isAside, isGroupName, isRemark, isSectionName, isTotal } from './prose.ts'
import { type Fallback, readTitle } from './title.ts'
import { insistOnUnits, unitsIn } from './unit-line.ts'
import type { Wanted } from './unit-words.ts'

const nameAndType = /^\S+(?: \S+){0,4} [-–—] /
const armyWord = /\b(?:army|force|legion|host)\b/i

/** "Red Brigade (Modern): 5 infantry, 2 tanks" is a title and a list. */
function splitTitle(words: string, dialects: readonly Dialect[]): [title: string, units: string] | undefined {
  for (const { index, 0: mark } of [...words.slice(0, 300).matchAll(/: | [-–—] |, |\) /g)].slice(0, 4)) {
    const [title, rest] = [words.slice(0, index + Number(mark === ') ')), words.slice(index + mark.length)]
    if (hasCount(title) || isTotal(title) || title.split('(').length !== title.split(')').length) continue
    const hasMany = /[,;]| and /.test(rest)
    const isName =
      /[:–—-]/.test(mark) && (isGroupName(title) || isRemark(title) || hasMany) && !unitsIn(title, dialects)
    if (!isName && !readTitle(title).apart) continue
    const units = unitsIn(rest, dialects)
    const startsWithCount = /^\S+ /.test(rest) && hasCount(rest.split(/[,;]/, 1).join()) && !isTotal(rest)
    if (units ? units.length > 1 || units[0]?.count : startsWithCount && hasMany) return [title, rest]
  }
  return undefined
}

export function hasUnits(lines: readonly PlainLine[], { lexicon }: Gathering): boolean {
  const dialects = lexicon.everyDialect()
  return lines.slice(0, 1000).some(({ words }) => unitsIn(words, dialects) || splitTitle(words, dialects))
}

/** Reads a list with a unit or a count to a line, under titles and headings. */
class PlainReader {
  readonly #gathering: Gathering
  readonly #fallbackName: string
  /** The list has a unit to a line, with commas between its details. */
  readonly #oneToALine: boolean
  /** More than one bare "Infantry" or "Cavalry" stands above a block of lines. */
  readonly #hasSections: boolean
  /** The army is made at its first unit, since its name and period may be on two lines. */
  #army: Army | undefined
  #name = ''
  #period: string | undefined
  #group = ''
  #section: Description | undefined
  #lastUnit: PlainLine | undefined
  /** Under a heading such as "Notes:", until the next blank line. */
  #inNotes = false

  constructor(lines: readonly PlainLine[], gathering: Gathering, fallback: Fallback) {
    const start = lines.slice(0, 200)
    const sections = start.filter(({ words, item }, index) => {
      const next = start[index + 1]
      const isArm = !item && /^(?:infantry|foot|cavalry|horse|mounted|artillery|guns|armou?r)$/i.test(words)
      return isArm && next && !next.gapBefore && /\d| [-–—] |[:(]/.test(next.words)
    })
    const stated = lines.slice(-20).filter(({ words }) => /^(?:period|era) ?:/i.test(words))
    this.#gathering = gathering
    this.#fallbackName = fallback.name
    this.#oneToALine =
      start.filter(({ words }) => words.includes(',') && !isRemark(words) && !gathering.title(words).apart).length > 1
    this.#hasSections = sections.length > 1
    this.#period =
      fallback.period ??
      (stated.length === 1 && stated[0] === lines.at(-1)
        ? gathering.title(stated[0]?.words ?? '').periods[0]
        : undefined)
  }

  get #dialects(): Dialect[] {
    const { lexicon } = this.#gathering
    return this.#period ? [lexicon.dialectOf(this.#period)] : lexicon.everyDialect()
  }

  #skip(as: string): string {
    return this.#gathering.transcript.skip(as)
  }

  #endArmy(): void {
    if (this.#army) [this.#army, this.#name, this.#group, this.#section] = [undefined, '', '', undefined]
  }

  #readTitle(words: string): string {
    const { transcript } = this.#gathering
    const { name, periods, apart } = this.#gathering.title(words)
    const named = apart || !isRemark(words) ? name : ''
    if (this.#army && !apart && !/^army\b/i.test(words)) transcript.note('This was read as the start of another army.')
    this.#endArmy()
    if (named && this.#name) transcript.note(`${quoted(this.#name)} above was not used as the name.`)
    this.#name = named || this.#name
    const period = periods.length > 1 ? this.#gathering.periodFor(this.#name, words) : periods[0]
    this.#period = period ?? this.#period
    if (period && !apart) transcript.note('The period was taken from these words.')
    const parts = [named && `The army ${quoted(named)}`, period && this.#gathering.lexicon.named(period).period.name]
    return parts.filter(Boolean).join(', ') || 'The game'
  }

  #readGroup(name: string): string {
    ;[this.#group, this.#section] = [name, undefined]
    return `The group ${quoted(name)}`
  }

  /** A line that stands over units: a type, a brigade, or the name of an army. */
  #readHeading({ words, gapBefore }: PlainLine): string {
    const [unit] = unitsIn(words, this.#dialects) ?? []
    const isGroup = isGroupName(words)
    if (!isGroup && (isSectionName(words) || (unit && !unit.name))) {
      this.#section = unit?.description
      return this.#skip('a heading')
    }
    if (!this.#army && !this.#name) return this.#readTitle(words)
    // A brigade is another army if the first had units of its own, under no brigade.
    const isSibling = isGroup && !this.#group && /brigade/i.test(words) && /^\D/.test(words) && this.#name !== ''
    if (this.#army && gapBefore && (isSibling || (armyWord.test(words) && !isGroup))) return this.#readTitle(words)
    if (isGroup) return this.#readGroup(words)
    this.#section = undefined
    return this.#skip('a heading')
  }

  #readUnits(line: PlainLine, words = line.words): string {
    const gathering = this.#gathering
    const name = this.#name || this.#fallbackName
    this.#lastUnit = line
    this.#period ??= gathering.periodFor(name)
    this.#army ??= gathering.addArmy(name, this.#period)
    const hints = { section: this.#section, oneToALine: this.#oneToALine }
    const units = insistOnUnits(words, gathering.lexicon.dialectOf(this.#period), gathering.transcript, hints)
    if (line.doubt) gathering.transcript.note(line.doubt)
    if (units.length > 1 && units.some(({ count }) => count === null) && (this.#oneToALine || units.length === 2))
      gathering.transcript.note(`This line was read as ${units.length} kinds of unit.`)
    return gathering.addUnits(
      this.#army,
      units.map((unit) => ({ ...unit, group: this.#group })),
    )
  }

  /** "Army: Red", "Period: Modern", "Brigade: Iron". */
  #readLabelled({ words }: PlainLine): string | undefined {
    const [, label = '', value = ''] = /^(army(?: name)?|name|period|era|brigade|group) ?: ?(.+)$/i.exec(words) ?? []
    if (/^(?:brigade|group)$/i.test(label)) return this.#readGroup(value)
    if (!/^(?:period|era)$/i.test(label)) return label ? this.#readTitle(words) : undefined
    const period = this.#gathering.periodFor(this.#name, value)
    if (period !== this.#period) this.#endArmy()
    this.#period = period
    return 'The army’s period'
  }

  #readTitleAndUnits(line: PlainLine): string | undefined {
    const [head, rest] = splitTitle(line.words, this.#dialects) ?? []
    if (!head || !rest) return undefined
    const { transcript } = this.#gathering
    let reading = ''
    if (this.#gathering.title(head).periods.length || (!this.#army && !this.#name && !isRemark(head)))
      reading = this.#readTitle(head)
    else if (isGroupName(head) || armyWord.test(head)) reading = this.#readHeading({ ...line, words: head })
    else transcript.note(`${quoted(head)} was left out.`)
    return [reading, this.#readUnits(line, rest)].filter(Boolean).join('; ')
  }

  #isTitle(line: PlainLine, next: PlainLine | undefined, units: readonly Wanted[] | undefined): boolean {
    const { words, item, gapBefore } = line
    const isSure = units?.every(({ guessed }) => !guessed)
    if (hasCount(words) && units?.some(({ count }) => count !== null) && this.#period) return false
    const { name, periods, apart } = this.#gathering.title(words)
    // In its own period, "Pike and shot" is a unit too.
    if (apart && units && periods[0] === this.#period && (item || !gapBefore)) return false
    if (
      apart &&
      /,.*,/.test(words) &&
      name.split(',').some((part) => this.#gathering.lexicon.dialectOf(periods[0] ?? '').describe(part)?.named)
    )
      this.#gathering.transcript.refuse(
        'it looks like a row of a table, but there is no row of headings such as Army, Period, Unit and Type.',
      )
    if (apart) return true
    if (this.#army || isSure || item || /^\d+ ?[x×]? /.test(words) || isTotal(words)) return false
    if (periods.length && !this.#period) return true
    if (this.#name || isRemark(words) || !next || this.#dialects.some((dialect) => dialect.corrected(words)))
      return false
    const standsApart =
      next.gapBefore || standsOver(line, next) || hasCount(next.words) || this.#gathering.title(next.words).apart
    return standsApart || !(units || nameAndType.test(words))
  }

  #isHeading(line: PlainLine, next: PlainLine | undefined, units: readonly Wanted[] | undefined): boolean {
    const { words, item, heading } = line
    if (!next || (units && units.length > 1)) return false
    if (!units) {
      if (hasCount(words) && !isGroupName(words)) return false
      const isNamed = !item && (isGroupName(words) || isSectionName(words)) && !nameAndType.test(words)
      return !isRemark(words) && (isNamed || (standsOver(line, next) && (heading || !nameAndType.test(words))))
    }
    const [{ name, count, guessed, description }] = units as [Wanted]
    if (name) return guessed === true && heading && standsOver(line, next)
    const [below] = unitsIn(next.words, this.#dialects) ?? []
    const holdsNext =
      below?.description.named === true && this.#dialects.some((one) => one.merged(description, below.description))
    // "Infantry (5):" only sums up the lines under it.
    if (count !== null) return standsOver(line, next) && (line.text.endsWith(':') || (holdsNext && (heading || !item)))
    return (
      standsOver(line, next) ||
      (this.#hasSections && holdsNext && !item && !next.gapBefore && (below.count !== null || below.name !== ''))
    )
  }

  /** For a line that cannot be read. If it looks like a unit it is an error, and otherwise it is skipped. */
  #looksLikeUnit(line: PlainLine, above: PlainLine | undefined, next: PlainLine | undefined): boolean {
    const { text, words, item, gapBefore } = line
    const hasType = this.#dialects.some(
      (dialect) => dialect.mentionsType(words) || (words.length > 3 && dialect.corrected(words)),
    )
    if (/^\d+ ?[x×]|[x×] ?\d+$|\d ?(?:figs|figures|castings|stands)\W*$/i.test(words)) return true
    if (isRemark(words) || /^[*†][^\s*]/.test(text))
      return hasType && (item || /^\d/.test(words) || nameAndType.test(words)) && !/^[*†][^\s*]/.test(text)
    const adjoins =
      (!gapBefore && (above === this.#lastUnit || this.#section)) ||
      (next && !next.gapBefore && !gapBefore && this.#period && unitsIn(next.words, this.#dialects))
    return (
      item ||
      hasType ||
      /^\d+(?:st|nd|rd|th) /.test(words) ||
      hasCount(words) ||
      nameAndType.test(words) ||
      Boolean(adjoins)
    )
  }

  read(line: PlainLine, above: PlainLine | undefined, next: PlainLine | undefined): string {
    const isNotes = /^(?:notes?|comments?|remarks?)$/i.test(line.words)
    this.#inNotes = isNotes || (this.#inNotes && !line.gapBefore)
    if (this.#inNotes && !unitsIn(line.words, this.#dialects)) return this.#skip('a remark')
    const reading = this.#readTitleAndUnits(line) ?? this.#readLabelled(line)
    if (reading) return reading
    const { words } = line
    const units = unitsIn(words, this.#dialects)
    const isSure = units?.every(({ guessed }) => !guessed)
    if (isTotal(words) && !(isSure && !/^total\b.*[:=]/i.test(words))) return this.#skip('a total')
    if (!units && words.split(/\t|, ?/).every(isHeading)) return this.#skip('a heading')
    if (this.#isTitle(line, next, units)) return this.#readTitle(words)
    if (this.#isHeading(line, next, units)) return this.#readHeading(line)
    if (units ? !isAside(words) && (isSure || line.item || !isRemark(words)) : this.#looksLikeUnit(line, above, next))
      return this.#readUnits(line)
    const leadsUnits = next && !next.gapBefore && !isRemark(words) && unitsIn(next.words, this.#dialects)
    return leadsUnits ? this.#readHeading(line) : this.#skip('a remark')
  }
}

export function readPlainList(lines: readonly PlainLine[], gathering: Gathering, fallback: Fallback): void {
  const reader = new PlainReader(lines, gathering, fallback)
  for (const [index, line] of lines.entries())
    gathering.transcript.read(line, () => reader.read(line, lines[index - 1], lines[index + 1]))
}
