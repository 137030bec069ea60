import type { RuleSet } from '#engine/rule-set.ts'
import { type Phrase, wordList } from '#engine/spreadsheet.ts'
import { periodNamed, periods } from '#rules/index.ts'
import { at } from '#shared/lists.ts'
import { capitalized } from '#shared/words.ts'
import { closest, plainWord, plainWords } from '../vocabulary.ts'
import type { Typed } from './cells.ts'

/** What some words say about a unit. */
export type Description = {
  /** The types that it may be, likeliest first. Null when the words leave that open. */
  readonly types: readonly string[] | null
  /** Whether a type was named, rather than only suited. */
  readonly named: boolean
  readonly cells: Typed
  readonly notes: readonly string[]
}

export const saysNothing: Description = { types: null, named: false, cells: {}, notes: [] }

export function withNote(description: Description, note: string): Description {
  return { ...description, notes: [...description.notes, note] }
}

const commonPhrases: readonly Phrase[] = [
  {
    words: wordList(
      `unit, regiment, battalion, company, squadron, platoon, squad, section, team, troop, crew, of, with, in, and, a,
      an, the, armed, each, all, both, quality, morale, type, weapon`,
    ),
  },
  { words: ['# pts', '# points'], note: 'Points are not used, and were left out.' },
]

const longestText = 200
const longestPhrase = 8
const remembered = 5000

function tokensOf(text: string): string[] {
  return plainWords(text.replace(/(\d)(?!st\b|nd\b|rd\b|th\b)(?=\p{L})|\b(x)(?=\d)/giu, '$1$2 '))
}

/** The words of one period: its game's phrases, and those that every game has. */
export class Dialect {
  readonly rules: RuleSet
  readonly period: string
  readonly choices: readonly string[]
  readonly #phrases = new Map<string, Phrase>()
  readonly #words: readonly string[]
  readonly #known = new Map<string, Description | null>()

  constructor(rules: RuleSet, period: string) {
    this.rules = rules
    this.period = period
    this.choices = rules.spreadsheet.choices(period)
    const all = [...rules.spreadsheet.phrases(period), ...commonPhrases, { words: rules.terms.unit }]
    for (const phrase of all.toReversed())
      for (const words of phrase.words) this.#phrases.set(words.split('#').map(plainWord).join('#'), phrase)
    this.#words = [...new Set(all.flatMap(({ words }) => words.flatMap((text) => text.toLowerCase().split(' '))))]
  }

  /** Both at once, or null if they cannot be one unit. */
  merged(a: Description, b: Description): Description | null {
    const [first, second] = b.named && !a.named ? [b.types, a.types] : [a.types, b.types]
    const types = first && second ? first.filter((type) => second.includes(type)) : (first ?? second)
    if (types?.length === 0) return null
    const cells = { ...a.cells }
    for (const [column, cell] of Object.entries(b.cells)) {
      const before = cells[column]
      if (before && column === this.rules.spreadsheet.listColumn) cells[column] = `${before}, ${cell}`
      else if (before && before !== cell) return null
      else cells[column] = cell
    }
    return { types, named: a.named || b.named, cells, notes: [...a.notes, ...b.notes] }
  }

  /** Null unless every word is known, and they agree. */
  describe(text: string): Description | null {
    if (text.length > longestText) return null
    let description = this.#known.get(text)
    if (description === undefined) {
      if (this.#known.size > remembered) this.#known.clear()
      const tokens = tokensOf(text)
      description = tokens.length ? this.#describeTokens(tokens) : null
      // A player's own kind may have any name at all.
      if (this.choices.includes(text)) description ??= { ...saysNothing, types: [text], named: true }
      this.#known.set(text, description)
    }
    return description
  }

  #describeTokens(tokens: readonly string[]): Description | null {
    let whole: Description | null = saysNothing
    for (let start = 0; whole && start < tokens.length;) {
      const found = this.#phraseAt(tokens, start)
      if (!found) return null
      whole = this.merged(whole, found.description)
      start = found.end
    }
    return whole
  }

  #phraseAt(tokens: readonly string[], start: number): { description: Description; end: number } | undefined {
    for (let end = Math.min(tokens.length, start + longestPhrase); end > start; end--) {
      const words = tokens.slice(start, end)
      const phrase =
        this.#phrases.get(words.map((word) => (/^\d+$/.test(word) ? '#' : word)).join('')) ??
        this.#phrases.get(words.join(''))
      if (!phrase) continue
      const number = words.find((word) => /^\d+$/.test(word)) ?? ''
      const cells = Object.entries(phrase.cells ?? {}).map(([column, cell]) => [column, cell.replace('#', number)])
      const description = {
        types: phrase.is ?? phrase.suits ?? null,
        named: Boolean(phrase.is),
        cells: Object.fromEntries(cells) as Typed,
        notes: phrase.note ? [phrase.note] : [],
      }
      return { description, end }
    }
    return undefined
  }

  /** Whether the text is one phrase, whatever punctuation is in it. */
  isPhrase(text: string): boolean {
    return this.#phrases.has(plainWord(text.slice(0, longestText)))
  }

  mentionsType(text: string): boolean {
    const tokens = tokensOf(text.slice(0, longestText))
    return tokens.some((_, start) => this.#phraseAt(tokens, start)?.description.types)
  }

  /** The text with its slips mended, if that makes every word known. */
  corrected(text: string): string | undefined {
    const words = text.split(' ')
    if (words.length > longestPhrase || text.length > longestText) return undefined
    const mended = words.map((word) =>
      this.isPhrase(word) || /\d/.test(word) ? word : (closest(word, this.#words) ?? word),
    )
    const meaning = this.describe(mended.join(' '))
    return meaning && (meaning.types || Object.keys(meaning.cells).length) ? capitalized(mended.join(' ')) : undefined
  }

  /** The cells that a description fills in. */
  cellsFor({ types, cells }: Description): Typed {
    return types ? { ...cells, [this.rules.spreadsheet.typeColumn]: at(types, 0) } : cells
  }
}

const dialects = new Map<string, Dialect>()

export function dialectOf(period: string): Dialect {
  const dialect = dialects.get(period) ?? new Dialect(periodNamed(period).rules, period)
  dialects.set(period, dialect)
  return dialect
}

/** For telling a unit from other text before the period is known. */
export function everyDialect(): Dialect[] {
  return periods.map(({ id }) => dialectOf(id))
}
