import type { SavedBattle, WholeBattle } from '#db/battles.ts'
import { Unreadable } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import type { Battle } from '#engine/game.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import { settingsOf } from '#engine/rulings.ts'
import { ruleSets } from '#rules/index.ts'

export type LoadedBattle = { readonly saved: SavedBattle; readonly rules: RuleSet; readonly battle: Battle }

/** Units are never changed in place, so each needs checking only once. */
const soundUnits = new WeakSet<object>()

export function loadBattle(store: Store, id: string): LoadedBattle {
  const saved = store.battles.get(id)
  const rules = ruleSets.find((game) => game.id === saved.battle.rules)
  if (!rules) throw new Unreadable('battle')
  for (const [index, unit] of saved.battle.units.entries()) {
    if (soundUnits.has(unit)) continue
    const sound =
      rules.units.schema.safeParse(unit.troops).success && rules.battle.stateSchema.safeParse(unit.state).success
    if (!sound || unit.id !== index) throw new Unreadable('battle')
    soundUnits.add(unit)
  }
  return { saved, rules, battle: { ...saved.battle, settings: settingsOf(rules, saved.battle.settings) } }
}

/** A battle with its whole log, for a file. */
export function wholeBattle(store: Store, id: string): WholeBattle {
  const { saved, battle } = loadBattle(store, id)
  const entries = store.battles.entries(saved, 0)
  if (!entries.every((entry) => entry !== null)) throw new Unreadable('battle’s log')
  return { battle, cursor: saved.cursor, pending: saved.pending, entries }
}
