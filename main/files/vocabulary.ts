import { distance } from 'fastest-levenshtein'
import type { Words } from '#engine/fields.ts'
import { periods } from '#rules/index.ts'
import { at, keysOf } from '#shared/lists.ts'
import { folded } from '#shared/words.ts'

export const periodWords: Words = Object.fromEntries(periods.map(({ id, name, also }) => [id, { label: name, also }]))

const spellings = new Map(
  Object.entries({
    armour: 'armor',
    armoured: 'armored',
    unarmoured: 'unarmored',
    color: 'colour',
    gray: 'grey',
    sabre: 'saber',
    lt: 'light',
    lgt: 'light',
    med: 'medium',
    mdm: 'medium',
    hvy: 'heavy',
    inf: 'infantry',
    cav: 'cavalry',
    art: 'artillery',
    arty: 'artillery',
    wpn: 'weapon',
    mg: 'machinegun',
    n: 'and',
  }),
)

/** The same for every way of typing a word: case, accents, punctuation, plurals and common short forms. */
export function plainWord(text: string): string {
  const words = folded(text)
    .replace(/[&+]/g, ' and ')
    .match(/[\p{L}\d]+/gu)
  const singular = (words ?? []).map((word) => word.replace(/(?<=..)ies$/, 'y').replace(/(?<=.[^s])s$/, ''))
  return singular.map((word) => spellings.get(word) ?? word).join('')
}

const indexes = new WeakMap<Words, Map<string, string>>()

function indexOf<V extends string>(words: Words<V>): Map<string, V> {
  let index = indexes.get(words)
  if (!index) {
    const ids = keysOf(words)
    // A word's own name wins over another's nickname.
    const nicknames = ids.flatMap((id) => (words[id].also ?? []).map((text) => [plainWord(text), id] as const))
    const names = ids.flatMap((id) => [id, words[id].label].map((text) => [plainWord(text), id] as const))
    // Labels are also listed as they are written, which spares our own files the cost of `plainWord`.
    const exact = ids.flatMap((id) =>
      [words[id].label, words[id].label.toLowerCase()].map((text) => [text, id] as const),
    )
    index = new Map([...nicknames, ...exact, ...names])
    indexes.set(words, index)
  }
  return index as Map<string, V>
}

export function matchWord<V extends string>(text: string, words: Words<V>): V | undefined {
  const index = indexOf(words)
  return index.get(text) ?? index.get(plainWord(text))
}

function sortedLetters(word: string): string {
  return [...word].toSorted().join('')
}

/** The closest of the candidates. Swapped letters count as a small slip. */
export function nearest(text: string, candidates: readonly string[]): string {
  const typed = plainWord(text.slice(0, 100))
  const gap = (candidate: string): number =>
    distance(typed, plainWord(candidate)) + distance(sortedLetters(typed), sortedLetters(plainWord(candidate)))
  return at(
    candidates.toSorted((a, b) => gap(a) - gap(b)),
    0,
  )
}

export function nearestLabel(text: string, words: Words): string {
  const entries = Object.values(words)
  const closest = nearest(
    text,
    entries.flatMap(({ label, also = [] }) => [label, ...also]),
  )
  return entries.find(({ label, also }) => label === closest || also?.includes(closest))?.label ?? closest
}

/** A user's text, short enough to go inside a message. */
export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}”`
}
