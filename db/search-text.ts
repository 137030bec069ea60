import type { Army } from '#shared/army.ts'
import { folded } from '#shared/words.ts'

/** What a search of the saved armies looks through. An unreadable army matches only the empty search. */
export function searchText(json: string): string {
  try {
    const { name, label, period, units } = JSON.parse(json) as Army
    return folded([name, label, period, ...units.map((unit) => unit.name)].join(' '))
  } catch {
    return ''
  }
}
