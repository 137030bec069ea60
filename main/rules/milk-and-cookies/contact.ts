import { inPlay } from '#engine/battle/fighter.ts'
import type { Table, Unit } from './game.ts'

/** The enemy that a unit is still locked in melee with. Contact ends as soon as either of them breaks it. */
export function inContact(unit: Unit, { units }: Table): Unit | null {
  const other = unit.state.contact && units[unit.state.contact.with]
  return other && inPlay(unit) && inPlay(other) && other.state.contact?.with === unit.id ? other : null
}
