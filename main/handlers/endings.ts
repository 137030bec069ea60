import type { Store } from '#db/store.ts'
import type { Drill } from '#engine/veterans/quality.ts'
import { asEndingsStand } from '#engine/veterans/service.ts'
import type { Army } from '#shared/army.ts'
import type { Ending } from '#shared/veteran.ts'

/** Tells one ending from another that took its place in the log. Null if the library has no such battle. */
export function markAt(store: Store, battle: string, entry: number): string | null {
  const found = store.players.battleAt(battle, entry)
  return found && (found.reached ? `${found.outcome} ${found.at}` : '')
}

/** An army is read through this, so a battle's undo and redo reach its veterans without writing to the library. */
export function asBattlesStand(store: Store, drill: Drill, army: Army): Army {
  if (!army.units.some(({ veteran }) => veteran)) return army
  const marks = new Map<string, string | null>()
  const stands = ({ battle, entry, mark }: Ending): boolean | null => {
    const key = `${battle} ${entry}`
    if (!marks.has(key)) marks.set(key, markAt(store, battle, entry))
    return marks.get(key) === null ? null : marks.get(key) === mark
  }
  return { ...army, units: army.units.map((unit) => asEndingsStand(drill, unit, stands)) }
}
