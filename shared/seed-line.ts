import type { Army } from './army.ts'
import { folded } from './words.ts'

export const sameBox = 'the same figures in the box'
export const samePeriod = 'the same home-made period'
export const sameHouseRules = 'the same house rules'

/** All that a friend needs in order to roll an army again: "Modern, seed amber-otter-1234". Null if it has no seed. */
export function seedLine(
  periodName: string,
  { seed, twinSeed, seedHidden }: Pick<Army, 'seed' | 'twinSeed' | 'seedHidden'>,
): string | null {
  const shown = seed ?? twinSeed
  if (!shown || seedHidden) return null
  // "/1" names the same army, and keeps a seed's own last mark apart from a sentence's.
  const text = /[.,!]$/.test(shown.text) ? `${shown.text}/1` : shown.text
  const needs = shown.needs.length ? `, with ${shown.needs.join(' and ')}` : ''
  return `${periodName}, ${seed ? '' : 'twin of '}seed ${text}${needs}`
}

export type TypedSeed = {
  readonly seed: string
  /** The id of the period, if the text names one. */
  readonly period?: string
  readonly twin: boolean
  readonly needsBox: boolean
}

const wholeLine = /^(.+?)[\s,:·]+(twin of )?seed:?\s+(.+?)(,?\s+with the same .+?)?[.,!]?$/i
/** One of the app's own seeds, copied with the words or the full stop around it. */
const inSentence = /^(?:seed:?\s+)?([a-z]+-[a-z]+-\d{4}(?:\/\d+)?)(,?\s+with the same .+?)?\.?$/i

function letters(text: string): string {
  return folded(text.replace('&', 'and')).replace(/[^\p{L}\p{N}]/gu, '')
}

/** Reads a line that `seedLine` wrote. Any other text is a seed as it stands. */
export function readSeedLine(typed: string, periods: readonly { id: string; name: string }[]): TypedSeed {
  const text = typed.trim()
  const [, named = '', twin, seed, needs = ''] = wholeLine.exec(text) ?? []
  const period = periods.find(({ id, name }) => [id, name].some((word) => letters(word) === letters(named)))
  if (period && seed) return { seed, period: period.id, twin: Boolean(twin), needsBox: needs.includes(sameBox) }
  const [, bare = text, rest = ''] = inSentence.exec(text) ?? []
  return { seed: bare, twin: false, needsBox: rest.includes(sameBox) }
}
