import * as z from 'zod'
import type { SavedArmy } from '#db/armies.ts'
import { Unreadable, unlessUnreadable } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import type { OpenBox } from '#engine/army/box.ts'
import type { ArmyWithRules } from '#engine/printed.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import { changedSettings, settingsOf } from '#engine/rulings.ts'
import { periodNamed, ruleSets } from '#rules/index.ts'
import type { Army } from '#shared/army.ts'
import { type JsonObject, sameJson } from '#shared/json.ts'
import { jsonObjectSchema } from '#shared/schemas.ts'

// The store knows no rules, so this is where its records are matched with their games.

export function houseRules(store: Store, rules: RuleSet): JsonObject {
  return settingsOf(rules, store.preferences.get(`house rules: ${rules.id}`, jsonObjectSchema) ?? {})
}

export function saveHouseRules(store: Store, rules: RuleSet, settings: JsonObject): void {
  store.preferences.set(`house rules: ${rules.id}`, changedSettings(rules, settings))
}

export function loadArmy(store: Store, id: string): SavedArmy & ArmyWithRules {
  const saved = store.armies.get(id)
  const { period, units } = saved.army
  const rules = ruleSets.find(
    (game) => game.id === saved.army.rules && game.periods.some((known) => known.id === period),
  )
  if (!rules || units.some(({ troops }) => !rules.units.schema.safeParse(troops).success)) throw new Unreadable('army')
  return { ...saved, rules, settings: houseRules(store, rules) }
}

/** `except` is an army whose figures count as being back in the box. */
export function openBox(
  store: Store,
  id: string,
  except?: string | null,
): OpenBox & { readonly outIds: readonly string[] } {
  const box = store.boxes.get(id)
  const { rules } = periodNamed(box.period)
  const out = store.armies
    .usingBox(id)
    .filter((army) => army !== except)
    .flatMap((army) => unlessUnreadable(() => ({ id: army, army: loadArmy(store, army).army })) ?? [])
  return {
    rules,
    box,
    settings: houseRules(store, rules),
    out: out.map(({ army }) => army),
    outIds: out.map((one) => one.id),
  }
}

const letters = 26

/** The first of `count` places in the alphabet, carrying on from the last army so that neighbours differ. */
export function takePlaces(store: Store, count: number, opponent?: Army): number {
  const next = opponent
    ? opponent.letter.charCodeAt(0) - 64
    : (store.preferences.get('next place', z.int().nonnegative()) ?? 0)
  const first = next + count > letters ? 0 : next
  store.preferences.set('next place', first + count)
  return first
}

/** The other army of a mirrored pair, for as long as both are in the library with the same troops. */
export function twinOf(store: Store, { twin, units }: Army): Pick<Army, 'name' | 'letter'> | null {
  const other = twin && store.armies.has(twin) ? unlessUnreadable(() => store.armies.get(twin)) : null
  if (!other || other.deleted) return null
  const troopsIn = (all: Army['units']): string[] => all.map(({ troops }) => JSON.stringify(troops)).toSorted()
  const { name, letter } = other.army
  return sameJson(troopsIn(units), troopsIn(other.army.units)) ? { name, letter } : null
}
