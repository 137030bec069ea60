import { type Band, bandUpTo } from '#engine/battle/action.ts'
import { tallied } from '#shared/lists.ts'
import type { Settings, Troops, Unit } from './game.ts'
import { type Fire, fire, type Range } from './tables.ts'
import { firearms, piercesArmor } from './troops.ts'
import type { Weapon } from './words.ts'

/** All of a unit's stands that shoot one kind of weapon. */
export type Battery = Fire & { readonly weapon: Weapon; readonly stands: number }

export type Shot = Battery & { readonly range: Range; readonly count: number; readonly halved: boolean }

export function batteries(troops: Troops, stands: readonly Weapon[] = troops.stands): Battery[] {
  return [...tallied(firearms(troops, stands))].flatMap(([weapon, count]) => {
    const printed = fire[weapon]
    return printed ? [{ ...printed, weapon, stands: count }] : []
  })
}

function batteriesOf({ troops, stands }: Unit, only?: 'ready'): Battery[] {
  const firing = troops.stands.filter((_, index) => (only ? stands[index] === only : stands[index] !== 'lost'))
  return batteries(troops, firing)
}

/** Why a unit cannot fire at anything. */
export function whyNoFire(unit: Unit): string | null {
  if (!batteriesOf(unit).length) return 'It has no stand left that can shoot.'
  if (unit.state.formation === 'limbered') return 'Limbered guns do not fire (house rule).'
  return batteriesOf(unit, 'ready').length ? null : 'Disorganized stands do not fire (house rule). Rally first.'
}

/**
 * The dice for a volley. When the rules leave it none, `forbidden` says why, and the shots are what it would roll
 * if that one obstacle were waved away.
 */
export function volley(
  unit: Unit,
  target: Unit,
  inches: number,
  settings: Settings,
): { shots: Shot[]; forbidden: string | null } {
  const ready = batteriesOf(unit, 'ready')
  const able = ready.length ? ready : batteriesOf(unit)
  const harmful = able.filter(({ weapon }) => target.troops.type !== 'tank' || piercesArmor(weapon))
  const aimed = harmful.length ? harmful : able
  const reaching = aimed.filter(({ ranges }) => inches <= ranges[1].inches)

  const halved =
    settings.deepFire === 'half' && (unit.state.formation === 'column' || unit.state.formation === 'square')
  const shots = (reaching.length ? reaching : aimed).map((battery): Shot => {
    const [near, far] = battery.ranges
    const count = Math.ceil((battery.stands * battery.dice) / (halved ? 2 : 1))
    return { ...battery, range: inches <= near.inches ? near : far, count, halved }
  })

  const reach = Math.max(...aimed.map(({ ranges }) => ranges[1].inches))
  const immune = harmful.length ? null : 'Only guns and bazookas can hurt a tank (house rule).'
  return {
    shots,
    forbidden: whyNoFire(unit) ?? immune ?? (reaching.length ? null : `Out of range: they reach ${reach} inches.`),
  }
}

/** A mark on the ruler wherever any of the unit's weapons changes band. */
export function bandsOf(unit: Unit): Band[] {
  const ready = batteriesOf(unit, 'ready')
  const all = ready.length ? ready : batteries(unit.troops)
  const limits = [...new Set(all.flatMap(({ ranges }) => ranges.map(({ inches }) => inches)))].toSorted((a, b) => a - b)
  return limits.map((limit) => {
    const names = new Set(all.flatMap(({ ranges }) => ranges.find(({ inches }) => limit <= inches)?.name ?? []))
    return bandUpTo(names.size > 1 ? 'Mixed' : [...names].join(''), limit, `${limit}"`)
  })
}
