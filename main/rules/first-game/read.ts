import { isolated } from '#shared/bidi.ts'
import { type Toy, type Tub, tubLimits } from '#shared/tub.ts'
import type { TubReading } from '#shared/views/first-game.ts'
import { folded, listed } from '#shared/words.ts'
import { usualPeriod } from './toys.ts'
import { containers, describers, fillers, meaningOf, multipliers, numberWords, periodOfHorses } from './vocabulary.ts'

/** One thing that was listed. `said` is as it was typed, and `words` are ready to look up. */
type Item = { readonly said: string; readonly words: readonly string[] }

const numeral = /^[-−]?\d+(\.\d+)?$/

function isNumber(word: string): boolean {
  return numeral.test(word) || numberWords.has(word) || multipliers.has(word)
}

function startsCount(word: string): boolean {
  return isNumber(word) || word === 'a' || word === 'an'
}

/** Scales such as 1/72 and 54mm stay whole, so that they are not taken for counts. */
function tokensOf(text: string): string[] {
  const spaced = text
    .normalize('NFKC')
    .replace(/(?<=\d),(?=\d{3}\b)|['’]/g, '')
    .replace(/(?<=\b(?:hundred|thousand)) and\b/gi, '')
    .replace(/\b(?:army[ -]?m[ae]n|machine[ -]guns?|half[ -]tracks?)\b/gi, (name) => name.replace(/[ -]/, '_'))
    .replace(/\bx(?=\d)|(?<=\d)x\b/gi, ' ')
    .replace(/(?<=\b\d+)(?=\p{L}{3})/gu, ' ')
  return spaced.match(/\d+[/:]\d+|(?<!\S)[-−]\d+|\d+\.\d+|[\p{L}\p{M}\p{N}\p{Emoji_Presentation}_]+|[,;.+&\n]/gu) ?? []
}

function plain(token: string): string {
  return folded(token)
    .replace(/^machine_gun/, 'gunner')
    .replace('_', '')
}

function itemsIn(text: string): Item[] {
  const lists: string[][] = [[]]
  for (const token of tokensOf(text)) {
    const words = lists.at(-1)?.map(plain) ?? []
    const named = words.findIndex((word) => meaningOf(word)?.toy)
    const counted = words.findIndex(startsCount)
    // With no comma, the next count starts the next item, unless it is that of a mount: "a knight on a horse".
    const whole = words.at(-1) === 'with' || (counted >= 0 && named > counted && words.at(-1) !== 'on')
    if (/^([,;.+&\n]|and|plus)$/i.test(token)) lists.push([])
    else if (whole && startsCount(plain(token))) lists.push([token])
    else lists.at(-1)?.push(token)
  }
  return lists
    .map((tokens) => (tokens.at(-1) === 'with' ? tokens.slice(0, -1) : tokens))
    .map((tokens) => ({ said: tokens.join(' ').replaceAll('_', ' '), words: tokens.map(plain) }))
    .filter(({ words }) => words.some((word) => !fillers.has(word)))
}

/** Null when no number is given, or when two are that do not make one. */
function countIn(words: readonly string[]): number | null {
  let count: number | null = null
  let packs = 1
  for (const [index, word] of words.entries()) {
    const value = numeral.test(word) ? Number(word.replace('−', '-')) : numberWords.get(word)
    const times = multipliers.get(word)
    if (containers.test(word) && words[index + 1] === 'of') [packs, count] = [count ?? 1, null]
    else if (times) count = (count ?? 1) * times * (words.includes('half') ? 0.5 : 1)
    else if (value === undefined) continue
    else if (count === null) count = value
    else if (numberWords.has(word) && count % (value < 10 ? 10 : 100) === 0) count += value
    else return null
  }
  if (count !== null) return count * packs
  return words.some(startsCount) && !words.some((word) => containers.test(word)) ? 1 : null
}

/** The last toy that is named, unless a figure rides or has a bow. Whatever else it is "with" is only what it holds. */
function toyIn(words: readonly string[]): Toy | null {
  const toysOf = (some: readonly string[]): Toy[] => some.flatMap((word) => meaningOf(word)?.toy ?? [])
  const all = toysOf(words)
  const head = toysOf(words.includes('with') ? words.slice(0, words.indexOf('with')) : words).at(-1) ?? null
  if (head !== 'foot' && head !== 'archers') return head
  return all.includes('riders') ? 'riders' : all.includes('archers') ? 'archers' : head
}

function onlyDescribes({ words }: Item): boolean {
  const rest = words.filter((word) => !startsCount(word) && !fillers.has(word))
  return rest.length > 0 && rest.every((word) => describers.has(word))
}

function quoted(items: readonly Item[]): string {
  return listed(items.map(({ said }) => `“${isolated(said)}”`))
}

/** Reads a list such as "a bag of 30 knights, 6 horses and a catapult". The period is that of most of the toys. */
export function readTub(text: string): TubReading {
  const items = itemsIn(text)
  const named = items.map(({ words }) => toyIn(words))
  const toys: Tub['toys'] = {}
  const votes = new Map<string, number>()
  const unknown: Item[] = []
  const uncounted: Item[] = []
  const tooMany: Item[] = []

  for (const [index, item] of items.entries()) {
    const neighbour = item.words.some((word) => /^(ones|more|others)$/.test(word))
      ? named.slice(0, index).findLast(Boolean)
      : (named.slice(index).find(Boolean) ?? named.findLast(Boolean))
    const toy = named[index] ?? (onlyDescribes(item) ? neighbour : null)
    const count = countIn(item.words)
    const period = item.words.map((word) => meaningOf(word)?.period).find(Boolean)
    if (period && count !== 0) votes.set(period, (votes.get(period) ?? 0) + Math.max(1, count ?? 1))

    if (!toy) {
      if (count !== null || !(period || onlyDescribes(item))) unknown.push(item)
    } else if (count === null || count < 0 || !Number.isInteger(count)) uncounted.push(item)
    else {
      const total = (toys[toy] ?? 0) + count
      if (total > tubLimits.ofEach) tooMany.push(item)
      toys[toy] = Math.min(total, tubLimits.ofEach)
    }
  }

  const [favourite] = [...votes].toSorted((a, b) => b[1] - a[1])
  const period = favourite?.[0] ?? (toys.riders || toys.guns ? periodOfHorses : usualPeriod)
  const problems = [
    unknown.length > 0 && `Not understood: ${quoted(unknown)}. Count anything else below, as what it is most like.`,
    uncounted.length > 0 && `How many? Give ${quoted(uncounted)} one whole number. A guess will do.`,
    tooMany.length > 0 && `The most of one toy is ${tubLimits.ofEach}, so not all of ${quoted(tooMany)} are counted.`,
  ]
  return { tub: { period, toys }, problems: problems.filter((problem) => problem !== false) }
}
