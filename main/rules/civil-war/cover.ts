import type { Reason } from '#engine/procedure.ts'
import type { Field } from '#shared/field.ts'
import { signed } from '#shared/words.ts'
import type { Cover, Settings, Unit } from './game.ts'

/** The players' list, with a name for every row and no name twice. */
export function coversIn({ covers }: Settings): Cover[] {
  const named = covers.map(({ name, modifier }) => ({ name: name || `Cover ${signed(modifier)}`, modifier }))
  return [...new Map(named.map((cover) => [cover.name, cover])).values()]
}

/** Cover that has since been struck from the list counts as none. */
export function coverOf({ state }: Unit, settings: Settings): Cover | undefined {
  return coversIn(settings).find(({ name }) => name === state.cover)
}

/** There is nothing to choose until the players have filled in their list. */
export function coverField(id: string, label: string, value: string, settings: Settings): Field | null {
  const listed = coversIn(settings).map(({ name, modifier }) => ({
    value: name,
    label: `${name} (${signed(modifier)})`,
  }))
  return listed.length
    ? { kind: 'choice', id, label, value, options: [{ value: '', label: 'No cover' }, ...listed] }
    : null
}

export function coverReasons(target: Unit, settings: Settings): Reason[] {
  const cover = coverOf(target, settings)
  if (cover) return [{ text: `Their cover, ${cover.name}: ${signed(cover.modifier)}.`, rule: 'cover' }]
  const unlisted = { text: 'No cover counts until you fill in the cover list on the Rules screen.', rule: 'cover' }
  return settings.covers.length ? [] : [unlisted]
}
