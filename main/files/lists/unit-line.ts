import { askAbout } from './cells.ts'
import { countBefore } from './counts.ts'
import type { Description, Dialect } from './dialect.ts'
import type { Transcript } from './transcript.ts'
import { readUnitWords, type Unread, type Wanted } from './unit-words.ts'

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

/** All the units of a line: "5 infantry, 2 hussars and a cannon", or "Old Guard, infantry, elite, 3 stands". */
export function readUnitLine(text: string, dialect: Dialect, hints: Hints = {}): Wanted[] | Unread {
  const items = itemsOf(text, dialect).map((item) => ({ ...item, alone: readUnitWords(item.text, dialect) }))
  const typed = items.map(({ alone }) => alone).filter(isUnit)
  const named = typed.filter(({ description }) => description.named)
  const nameAndType =
    hints.oneToALine &&
    named.length === 2 &&
    named.every(({ count, name, guessed }) => count === null && (!name || guessed))
  const units: { text: string; read: Wanted | Unread }[] = []

  for (const [index, { text: words, joint, alone }] of items.entries()) {
    const last = units.at(-1)
    const joined = last && `${last.text}${/[,;]/.test(joint) || isUnit(last.read) ? ', ' : joint}${words}`
    const together = joined && joined.length < 400 ? readUnitWords(joined, dialect, hints.section) : undefined
    let separate = !last || !together
    if (last && together && isUnit(alone)) {
      const before = last.read
      const { count, description, name } = alone
      if (!isUnit(before)) separate = count !== null || countBefore(last.text) !== undefined
      else if (nameAndType && /,/.test(joint) && isUnit(together) && named[1] === alone) {
        separate = !before.guessed && !dialect.merged(before.description, description)
      } else if (description.named || name || !isUnit(together)) separate = true
      else if (count === null)
        separate = !before.description.named && !before.name && before.count === null && /[,;]/.test(joint)
      else
        separate =
          before.count !== null &&
          !before.name &&
          (named.length !== 1 || !before.description.named || /^\d+ ?[x×]/i.test(words))
    } else if (last && isUnit(last.read) && 'unread' in alone) {
      // It may be the start of the next unit's name, as in "Ox and Bucks - Infantry".
      const next = items[index + 1]
      separate = Boolean(next && !/[,;]/.test(next.joint) && isUnit(next.alone) && next.alone.name)
      if (!separate && together && isUnit(together) && together.name !== last.read.name) return alone
    }
    if (separate)
      units.push({
        text: words,
        read: hints.section && !isUnit(alone) ? readUnitWords(words, dialect, hints.section) : alone,
      })
    else if (last && together && joined) {
      const isStands = isUnit(alone) && alone.count !== null && isUnit(last.read) && last.read.count !== null
      const notes =
        isUnit(together) && isStands
          ? [...together.description.notes, `“${words}” was read as what each unit has.`]
          : undefined
      Object.assign(last, {
        text: joined,
        read: notes && isUnit(together) ? { ...together, description: { ...together.description, notes } } : together,
      })
    }
  }
  const bad = units.find(({ read }) => !isUnit(read))
  if (bad) return 'unread' in bad.read ? bad.read : { unread: bad.text }
  return units.length ? units.map(({ read }) => read).filter(isUnit) : { unread: text }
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
    if (asked.has(typed) || asked.size > 20 || (dialect.describe(typed) && dialect.mentionsType(mended)))
      transcript.refuse(`“${typed}” does not go with the rest of the unit. Write each unit on a line of its own.`)
    asked.add(typed)
    const suggestion = dialect.corrected(typed)
    const answer = askAbout(transcript, { typed, column: hints.column, suggestion, choices: dialect.choices })
    // A word that is no slip, and has no count, is what the player calls the unit.
    const keepsName = !suggestion && !hints.column && typed === mended
    const place = mended.lastIndexOf(typed)
    mended = keepsName ? `${typed} - ${answer}` : mended.slice(0, place) + answer + mended.slice(place + typed.length)
  }
}
