import { at } from '#shared/lists.ts'
import { plainWord, quoted } from '../vocabulary.ts'
import { type Count, countAfter, countBefore } from './counts.ts'
import { type Description, type Dialect, saysNothing } from './dialect.ts'

/** One unit, or several alike, as some words ask for them. */
export type Wanted = {
  readonly name: string
  readonly count: number | null
  readonly description: Description
  /** Its type was picked out of its name, as in "2nd Wisconsin Infantry". */
  readonly guessed?: boolean
}

/** The part of a line that could not be read. */
export type Unread = { readonly unread: string }

type Piece = {
  readonly text: string
  /** The text without its count. */
  readonly words: string
  readonly count?: Count
  readonly description: Description | null
}

const separators = / ?(?:(?<!\S)[-–—/=]+(?!\S)|(?<=\p{L})-(?= )|[–—:()[\]|\t,;=@]|\.{2,}|…) ?/u
const inQuotes = /(?<![\p{L}\d])["“‘']([^"“”]+?)["”’'](?![\p{L}\d])/u

function pieceOf(text: string, dialect: Dialect): Piece {
  const counts = [countBefore(text), countAfter(text)].filter((count) => count !== undefined)
  for (const count of counts) {
    const description = count.rest ? dialect.describe(count.rest) : saysNothing
    if (description && (description.types || !count.rest)) return { text, words: count.rest, count, description }
  }
  const description = dialect.describe(text)
  const [first, second] = counts
  // A name may well end with a number.
  const count = description
    ? undefined
    : [first, second].find((one) => one && (!one.bare || !text.startsWith(one.rest)))
  return { text, words: count?.rest ?? text, count, description }
}

function withNote(description: Description, note: string): Description {
  return { ...description, notes: [...description.notes, note] }
}

/** The type at the end of a name such as "7th Hussars", or at the start of one such as "Battery B". */
function typeInName({ words: text, count }: Piece, dialect: Dialect): Description | null {
  const words = text.split(' ')
  if (words.length > 8 || dialect.corrected(text)) return null
  if (/^[A-Z]$/.test(at(words, -1)) && words.length === 2) return dialect.describe(at(words, 0))
  for (let start = 1; start < words.length; start++) {
    const description = dialect.describe(words.slice(start).join(' '))
    if (!description?.types) continue
    const before = words.slice(0, start)
    const proper = (word: string): boolean => /^(\p{Lu}|\d+(st|nd|rd|th|e|d)\b|\d+\/|(of|the|de|von)$)/u.test(word)
    const telling = (word: string): boolean =>
      /^(light|medium|heavy|no|not|or|x|[\d.,–-]+x?)$/i.test(word) || dialect.mentionsType(word)
    if (before.some(telling) || !(count || before.every(proper))) return null
    const said = before.map((word) => (word.length > 2 && dialect.describe(word)) || saysNothing)
    return said.reduce<Description | null>((all, one) => all && dialect.merged(all, one), description)
  }
  return null
}

/** Of "Hussars - Light cavalry" and "Light cavalry - Hussars", the game's own word is the type. */
function typePiece(pieces: readonly Piece[], dialect: Dialect): Piece | undefined {
  const named = pieces.filter(({ description }) => description?.named)
  const official = ({ words }: Piece): boolean => dialect.choices.some((type) => plainWord(type) === plainWord(words))
  if (named.length < 2) return named[0] ?? pieces.findLast(({ description }) => description?.types)
  return named.find(({ count }) => count) ?? named.findLast(official) ?? named.at(-1)
}

/** "Old Guard - Infantry (elite)", "Infantry x5", "2 x Hussars". Its description has no type if the words give none. */
export function readUnitWords(text: string, dialect: Dialect, section?: Description): Wanted | Unread {
  const [quotation = '', quotedName = ''] = inQuotes.exec(text) ?? []
  const leads = quotation !== '' && /^\W*\p{L}/u.test(text) && !text.startsWith(quotation)
  const isName =
    quotation !== '' && quotation !== text && (!leads || dialect.mentionsType(text.split(quotation, 1).join()))
  const body = isName ? text.replace(quotation, ' - ') : text
  const whole = countBefore(body)?.rest ?? body
  const parts = dialect.isPhrase(whole) ? [body] : body.split(separators).map((part) => part.trim())
  const pieces = parts.filter(Boolean).map((part) => pieceOf(part, dialect))

  let name = isName ? quotedName : ''
  let main = typePiece(pieces, dialect)
  let description = main?.description ?? null
  let guessed = false
  if (!description?.named) {
    for (const piece of pieces.filter((one) => !one.description).toReversed()) {
      const found = typeInName(piece, dialect)
      if (!found) continue
      const lead = pieces.slice(0, pieces.indexOf(piece)).every((one) => !one.description && !one.count)
      name ||= lead && !piece.count ? body.slice(0, body.indexOf(piece.text) + piece.text.length) : piece.words
      ;[main, description, guessed] = [
        piece,
        withNote(found, `The type was taken from the name ${quoted(piece.words)}.`),
        true,
      ]
      break
    }
  }
  const [first] = pieces
  if (!main && section && first && !first.description && !first.count && !dialect.corrected(first.text))
    description = withNote(section, 'The type was taken from the heading above.')
  description ??= saysNothing

  let count = main?.count
  let number: Count | undefined
  const place = main ? pieces.indexOf(main) : 1
  for (const [index, piece] of pieces.entries()) {
    if (piece === main) continue
    if (!piece.words && piece.count) {
      if (piece.count.bare ? number : count) return { unread: piece.text }
      if (piece.count.bare) number = piece.count
      else count = piece.count
      continue
    }
    // "Tank (heavy)" means what "heavy tank" does.
    const sized = !piece.description && main && !guessed ? dialect.describe(`${piece.text} ${main.words}`) : null
    if (sized && main?.description === description && !piece.count) {
      description = sized
      continue
    }
    const detail = piece.count ? dialect.describe(piece.text) : piece.description
    const both: Description | null = detail && dialect.merged(description, detail)
    if (detail && !detail.named && (both || index > 0)) {
      if (!both) return { unread: piece.text }
      description = both
    } else if (index < place && (guessed || (detail?.named && main?.count))) description = both ?? description
    else if (piece.count && !piece.count.bare && !count && !name && !piece.description) {
      ;[count, name] = [piece.count, piece.words]
    } else if (index < place && !isName && !(piece.count && (piece.description || count))) {
      name = body.slice(body.indexOf(at(pieces, 0).text), body.indexOf(piece.text) + piece.text.length)
      if (name.split('(').length > name.split(')').length) name += ')'
      if (detail?.named && both && !description.cells.Kind) description = { ...description, types: both.types }
      else if (detail?.named) description = withNote(description, `${quoted(name)} was read as the unit’s name.`)
    } else if (name || piece.count || (!detail && dialect.corrected(piece.text))) return { unread: piece.text }
    else {
      name = piece.text
      description = both ?? withNote(description, `${quoted(name)} was read as the unit’s name.`)
    }
  }
  if (!description.types && name) return { unread: pieces.findLast((one) => !one.description)?.words ?? text }

  // A unit with a name of its own is one unit, so a bare number is its size.
  const single = name !== '' && (!guessed || /\d|\b[A-Z]$/.test(name))
  if (number && (count || single) && description.types) {
    const { sizeColumn } = dialect.rules.spreadsheet
    const sized = dialect.merged(description, { ...saysNothing, cells: { [sizeColumn]: String(number.count) } })
    if (!sized) return { unread: String(number.count) }
    description = withNote(sized, `${number.count} was read as the number of ${sizeColumn.toLowerCase()}.`)
  } else count ??= number
  return { name, count: count?.count ?? null, description, guessed }
}
