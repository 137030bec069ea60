import { at } from '#shared/lists.ts'
import { plainWord, quoted } from '../vocabulary.ts'
import { type Count, countAfter, countBefore } from './counts.ts'
import { type Description, type Dialect, saysNothing, withNote } from './dialect.ts'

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

/** Alone, "light" would be taken for light infantry. */
export function isSize(text: string): boolean {
  return /^(?:light|medium|heavy|lt|lgt|med|hvy|siege)\.?$/i.test(text)
}

function isFiller({ types, cells, notes }: Description): boolean {
  return !types && !notes.length && !Object.keys(cells).length
}

function pieceOf(text: string, dialect: Dialect, isFirst: boolean): Piece {
  const whole = dialect.describe(text)
  // "4 crew" and "Battalion of 9" are sizes.
  if (whole && (!whole.types || / of \d+$/.test(text))) return { text, words: text, description: whole }
  // So is "4 guns", unless it comes first.
  if (whole && !whole.named && !isFirst) {
    const doubt = `${quoted(text)} was read as part of one unit, not as a count.`
    return { text, words: text, description: countBefore(text)?.bare === false ? withNote(whole, doubt) : whole }
  }
  const counts = [countBefore(text), countAfter(text)].filter((count) => count !== undefined)
  for (const count of counts) {
    const description = count.rest ? dialect.describe(count.rest) : saysNothing
    if (description?.types) return { text, words: count.rest, count, description }
    if (description && isFiller(description) && !(count.rest && text.startsWith(count.rest)))
      return { text, words: '', count: { ...count, bare: count.bare && !count.rest }, description }
  }
  // A name may well end with a number.
  const count = whole ? undefined : counts.find(({ bare, rest }) => !bare || !text.startsWith(rest))
  return { text, words: count?.rest ?? text, count, description: whole }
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

/** A name in quotation marks, and the text without it. Those inside a longer name are part of that name. */
function quotedName(text: string, dialect: Dialect): { name: string; body: string } {
  const [quotation, name = ''] = inQuotes.exec(text) ?? []
  if (!quotation || quotation === text) return { name: '', body: text }
  const before = text.slice(0, text.indexOf(quotation))
  const isName = !/\p{L}{2}/u.test(before) || dialect.mentionsType(before)
  return isName ? { name, body: text.replace(quotation, ' - ') } : { name: '', body: text }
}

/** A unit as it is put together. `main` is the piece that gave its type. */
type Draft = {
  name: string
  description: Description
  readonly main?: Piece
  readonly guessed: boolean
  count?: Count
  /** A bare number, which may be a count or a size. */
  number?: Count
}

function draftOf(pieces: readonly Piece[], dialect: Dialect, section?: Description): Draft {
  const main = typePiece(pieces.length > 1 ? pieces.filter(({ text }) => !isSize(text)) : pieces, dialect)
  const draft = { name: '', description: main?.description ?? saysNothing, main, guessed: false, count: main?.count }
  if (draft.description.named) return draft
  const unknown = pieces.filter(({ description }) => !description)
  for (const piece of unknown.toReversed()) {
    const found = typeInName(piece, dialect)
    if (!found || (section && !dialect.merged(section, found))) continue
    const description = withNote(found, `The type was taken from the name ${quoted(piece.words)}.`)
    return { name: piece.words, description, main: piece, guessed: true, count: piece.count }
  }
  const [first] = pieces
  if (!section || !first || first !== unknown[0] || first.count || dialect.corrected(first.text)) return draft
  const description = withNote(section, 'The type was taken from the heading above.')
  return { name: first.text, description, main: first, guessed: false }
}

function addCount(draft: Draft, count: Count): boolean {
  const slot = count.bare ? 'number' : 'count'
  if (draft[slot]) return false
  draft[slot] = count
  return true
}

function addDetail(draft: Draft, detail: Description | null, dialect: Dialect): boolean {
  const both = detail && dialect.merged(draft.description, detail)
  if (both) draft.description = both
  return both !== null
}

/** "Tank (heavy)" means what "heavy tank" does. */
function addSize(draft: Draft, size: string, dialect: Dialect): boolean {
  const words = draft.main?.words.split(' ') ?? []
  return words.some((_, start) => addDetail(draft, dialect.describe([size, ...words.slice(start)].join(' ')), dialect))
}

/** What comes before the type is the unit's name, which may say more about it, as "Rifles - Light infantry" does. */
function addLead(draft: Draft, piece: Piece, name: string, dialect: Dialect): boolean {
  const { text, count, description } = piece
  // "Cavalry: 2 x Hussars"
  if (description?.named && draft.main?.count && !count) return addDetail(draft, description, dialect)
  if (count && (description || draft.count)) return false
  if (count && !count.bare) return addCount(Object.assign(draft, { name: piece.words }), count)
  const before = JSON.stringify(dialect.cellsFor(draft.description))
  const agrees = addDetail(draft, description, dialect)
  if (count || (description && !agrees))
    draft.description = withNote(draft.description, `${quoted(text)} was read as the unit’s name.`)
  else if (JSON.stringify(dialect.cellsFor(draft.description)) !== before)
    draft.description = withNote(draft.description, `${quoted(text)} was read as its name, and as what it is.`)
  draft.name = name
  return true
}

/** What comes after the type is a detail, a name or a remark. */
function addTail(draft: Draft, { text, count, description }: Piece, dialect: Dialect): boolean {
  const detail = count ? dialect.describe(text) : description
  if (detail && !detail.named) return addDetail(draft, detail, dialect)
  if (count || (!detail && dialect.corrected(text))) return false
  const isAside = !detail && /^\p{Ll}/u.test(text) && !dialect.mentionsType(text)
  if (draft.name && !isAside) return addDetail(draft, detail, dialect)
  if (!isAside) draft.name = text
  if (!addDetail(draft, detail, dialect))
    draft.description = withNote(
      draft.description,
      `${quoted(text)} was ${isAside ? 'left out' : 'read as the unit’s name'}.`,
    )
  return true
}

/** A unit with a name of its own is one unit, so a bare number is its size. */
function finished(draft: Draft, dialect: Dialect): Wanted | Unread {
  const { name, count, number, guessed } = draft
  const isOne = name !== '' && (!guessed || /\d|\b[A-Z]$/.test(name))
  if (!number || !(count || isOne))
    return { name, count: (count ?? number)?.count ?? null, description: draft.description, guessed }
  const { sizeColumn } = dialect.rules.spreadsheet
  const notes = [`${number.count} was read as the number of ${sizeColumn.toLowerCase()}.`]
  return addDetail(draft, { ...saysNothing, cells: { [sizeColumn]: String(number.count) }, notes }, dialect)
    ? { name, count: count?.count ?? null, description: draft.description, guessed }
    : { unread: String(number.count) }
}

/** "Old Guard - Infantry (elite)", "Infantry x5", "2 x Hussars". Its description has no type if the words give none. */
export function readUnitWords(text: string, dialect: Dialect, section?: Description): Wanted | Unread {
  const { name, body } = quotedName(text, dialect)
  const parts = dialect.isPhrase(countBefore(body)?.rest ?? body) ? [body] : body.split(separators)
  const pieces = parts
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part, index) => pieceOf(part, dialect, index === 0))
  const draft = draftOf(pieces, dialect, section)
  const unknown = pieces.findLast(({ description }) => !description)
  if (!draft.main && unknown) return { unread: unknown.words }
  draft.name = name || draft.name

  const place = draft.main ? pieces.indexOf(draft.main) : -1
  let nameStart: number | undefined
  const nameUpTo = ({ text: last }: Piece): string => {
    nameStart ??= body.indexOf(last)
    const upTo = body.slice(nameStart, body.indexOf(last, nameStart) + last.length)
    return upTo.split('(').length > upTo.split(')').length ? `${upTo})` : upTo
  }
  for (const [index, piece] of pieces.entries()) {
    let added = true
    if (index === place) draft.name = draft.guessed && nameStart !== undefined ? nameUpTo(piece) : draft.name
    else if (!piece.words && piece.count) added = addCount(draft, piece.count)
    else if (isSize(piece.text) && draft.main) added = addSize(draft, piece.text, dialect)
    else if (
      index > place ||
      name ||
      (piece.description && (draft.name || /\d/.test(piece.text)) && !piece.description.named)
    )
      added = addTail(draft, piece, dialect)
    else added = addLead(draft, piece, nameUpTo(piece), dialect)
    if (!added) return { unread: piece.text }
  }
  return finished(draft, dialect)
}
