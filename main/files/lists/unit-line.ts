import { quoted } from '../vocabulary.ts'
import { askAbout } from './cells.ts'
import { countBefore } from './counts.ts'
import { type Description, type Dialect, withNote } from './dialect.ts'
import type { Transcript } from './transcript.ts'
import { isSize, readUnitWords, type Unread, type Wanted } from './unit-words.ts'

const longestUnit = 400

type Item = { readonly text: string; readonly joint: string }

/** Cuts at commas, semicolons and "and", except inside brackets and quotation marks. */
function itemsOf(text: string, dialect: Dialect): Item[] {
  const items: Item[] = []
  let [start, depth, joint] = [0, 0, '']
  if (dialect.isPhrase(countBefore(text)?.rest ?? text)) return [{ text, joint }]
  for (const { 0: mark, index } of text.matchAll(/[()[\]“”]|"[^"]{1,120}"|[,;] ?(?:and |& )?| (?:and|&|\+|plus) /gi)) {
    if ('([“'.includes(mark)) depth++
    else if (')]”'.includes(mark)) depth = Math.max(0, depth - 1)
    else if (!depth && !mark.startsWith('"')) {
      items.push({ text: text.slice(start, index).trim(), joint })
      ;[start, joint] = [index + mark.length, mark]
    }
  }
  return [...items, { text: text.slice(start).trim(), joint }].filter((item) => item.text)
}

function isUnit(read: Wanted | Unread): read is Wanted {
  return !('unread' in read) && read.description.types !== null
}

type Hints = {
  /** What the heading above says that the units under it are. */
  readonly section?: Description
  /** The list has a unit to a line, so "Hussars, Light cavalry" is a name and a type. */
  readonly oneToALine?: boolean
}

type Read = Wanted | Unread
type Part = Item & { readonly read: Read }

function isCountAlone({ text }: Item): boolean {
  return countBefore(text)?.rest === ''
}

/** Whether `part` starts a unit of its own, or says more about `last`. `together` is how they would read as one. */
function startsUnit(last: Part, part: Part, together: Read, line: readonly Part[], isNameAndType: boolean): boolean {
  const [before, own] = [last.read, part.read]
  const afterComma = /[,;]/.test(part.joint)
  if (!isUnit(own)) {
    // It may be the start of the next unit's name, as in "Ox and Bucks - Infantry".
    const next = line[line.indexOf(part) + 1]
    return (
      isUnit(before) &&
      'unread' in own &&
      next !== undefined &&
      !/[,;]/.test(next.joint) &&
      isUnit(next.read) &&
      next.read.name !== ''
    )
  }
  if (!isUnit(before)) return !isCountAlone(last) && (own.count !== null || countBefore(last.text) !== undefined)
  if (!isUnit(together)) return true
  if (isSize(part.text) || (isNameAndType && afterComma && own.description.named)) return false
  // "Battery B - Artillery, 4 guns"
  if (before.name && together.count === before.count && own.count !== null && together.name === before.name)
    return false
  if (own.description.named || own.name) return true
  // What is left is a weapon: "Infantry, 3 rifles" is one unit, and "2 longbows, 1 crossbow" is three.
  if (before.name) return false
  if (own.count === null) return afterComma && !before.description.named && before.count === null
  const named = line.filter(({ read }) => isUnit(read) && read.description.named)
  return before.count !== null && (named.length > 1 || !before.description.named || !countBefore(part.text)?.bare)
}

/** "Hussars, Light cavalry", "Battery B, 4th US Artillery". */
function holdsNameAndType(parts: readonly Part[], dialect: Dialect, oneToALine = false): boolean {
  const [name, type, other] = parts
    .map(({ read }) => read)
    .filter(isUnit)
    .filter(({ description }) => description.named)
  if (!name || !type || other || name.count !== null || type.count !== null) return false
  if (type.name) return type.guessed === true && name.guessed === true && / [A-Z]$/.test(name.name)
  return (
    name.guessed === true || (oneToALine && !name.name && dialect.merged(name.description, type.description) !== null)
  )
}

/** All the units of a line: "5 infantry, 2 hussars and a cannon", or "Old Guard, infantry, elite, 3 stands". */
export function readUnitLine(text: string, dialect: Dialect, { section, oneToALine }: Hints = {}): Wanted[] | Unread {
  const parts = itemsOf(text, dialect).map((item) => ({ ...item, read: readUnitWords(item.text, dialect) }))
  const isNameAndType = holdsNameAndType(parts, dialect, oneToALine)
  const units: Part[] = []

  for (const part of parts) {
    const last = units.at(-1)
    const joined = last
      ? `${last.text}${/[,;]/.test(part.joint) || isUnit(last.read) ? ', ' : part.joint}${part.text}`
      : ''
    let together = joined && joined.length < longestUnit ? readUnitWords(joined, dialect, section) : undefined
    if (!last || !together || startsUnit(last, part, together, parts, isNameAndType)) {
      const isSure = isUnit(part.read) && !part.read.guessed
      units.push(section && !isSure ? { ...part, read: readUnitWords(part.text, dialect, section) } : part)
      continue
    }
    if (isUnit(last.read) && isUnit(together)) {
      // An unknown word in a row of units is neither a name nor a remark.
      if ('unread' in part.read && !isSize(part.text)) return part.read
      if (isUnit(part.read) && part.read.count !== null && last.read.count !== null)
        together = {
          ...together,
          description: withNote(together.description, 'The later numbers were read as stands in each unit.'),
        }
    }
    units[units.length - 1] = { ...last, text: joined, read: together }
  }
  const bad = units.find(({ read }) => !isUnit(read))
  if (bad) return 'unread' in bad.read ? bad.read : { unread: bad.text }
  return units.length ? units.map(({ read }) => read).filter(isUnit) : { unread: text }
}

/** The units of a line in the first of the dialects that can read it. */
export function unitsIn(text: string, dialects: readonly Dialect[]): Wanted[] | undefined {
  for (const dialect of dialects) {
    const read = readUnitLine(text, dialect)
    if (!('unread' in read)) return read
  }
  return undefined
}

/** Reads a line that must hold units, asking about each part that is not known. */
export function insistOnUnits(
  text: string,
  dialect: Dialect,
  transcript: Transcript,
  hints: Hints & { column?: string } = {},
): Wanted[] {
  const asked = new Set<string>()
  for (let mended = text; ;) {
    const read = readUnitLine(mended, dialect, hints)
    if (!('unread' in read)) return read
    const count = countBefore(read.unread)
    const typed = count?.rest && !dialect.describe(count.rest) ? count.rest : read.unread
    const isKnown = dialect.describe(count?.rest ?? typed) !== null || count?.rest === ''
    if (isKnown && !dialect.mentionsType(mended))
      transcript.refuse(`${quoted(mended)} does not say what type of unit it is.`)
    if (/^\d+[.,–-]\d/.test(typed)) transcript.refuse(`${quoted(typed)} needs one whole number as its count.`)
    if (asked.has(typed) || asked.size > 20 || isKnown)
      transcript.refuse(
        `${quoted(typed)} does not go with the rest of the line. Write each kind of unit on a line of its own.`,
      )
    asked.add(typed)
    const suggestion = dialect.corrected(typed)
    const answer = askAbout(transcript, { typed, column: hints.column, suggestion, choices: dialect.choices })
    // A word that is no slip, and has no count, is what the player calls the unit.
    const keepsName = answer !== suggestion && !hints.column && mended.startsWith(typed) && !countBefore(mended)
    const place = mended.lastIndexOf(typed)
    mended = mended.slice(0, place) + (keepsName ? `“${typed}” ${answer}` : answer) + mended.slice(place + typed.length)
  }
}
