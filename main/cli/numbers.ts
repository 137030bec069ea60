import { refuse } from '#shared/refusal.ts'
import { quoted } from '../files/vocabulary.ts'

/** `when` says what the limit depends on, such as " for a PDF". */
export function wholeNumber(flag: string, given: string, most: number, when = ''): number {
  const number = /^\d+$/.test(given) ? Number(given) : 0
  return number >= 1 && number <= most
    ? number
    : refuse(`${flag} is a whole number from 1 to ${most}${when}, not ${quoted(given)}.`)
}
