import type { Troops } from './game.ts'
import { horseAndMusket } from './periods.ts'
import { fire, tankSaves } from './tables.ts'
import type { Formation, UnitType, Weapon } from './words.ts'

export type Arm = 'foot' | 'cavalry' | 'artillery' | 'vehicle'

const arms: Readonly<Partial<Record<UnitType, Arm>>> = {
  'light-cavalry': 'cavalry',
  'heavy-cavalry': 'cavalry',
  'foot-artillery': 'artillery',
  'horse-artillery': 'artillery',
  'anti-tank-gun': 'artillery',
  truck: 'vehicle',
  'half-track': 'vehicle',
  tank: 'vehicle',
}

export function armOf({ type }: Pick<Troops, 'type'>): Arm {
  return arms[type] ?? 'foot'
}

/** The formations that a unit may take. It starts in the first. */
export function formationsOf(troops: Troops, period: string): Formation[] {
  const arm = armOf(troops)
  if (arm === 'vehicle') return []
  if (arm === 'artillery') return ['unlimbered', 'limbered']
  if (arm === 'cavalry') return troops.type === 'light-cavalry' ? ['line', 'column', 'skirmish'] : ['line', 'column']

  const napoleonic = period === horseAndMusket
  const skirmishes = troops.armor !== 'heavy' && !(napoleonic && troops.type === 'infantry')
  if (troops.type === 'missile' && skirmishes) return ['skirmish', 'line', 'column']
  return [
    'line',
    'column',
    ...(skirmishes ? (['skirmish'] as const) : []),
    ...(napoleonic ? (['square'] as const) : []),
  ]
}

/** What these stands shoot with. A tank's stand is named by its gun, and has a machine gun as well. */
export function firearms({ type }: Troops, stands: readonly Weapon[]): Weapon[] {
  const all = type === 'tank' ? [...stands, ...stands.map((): Weapon => 'medium-machine-gun')] : stands
  return all.filter((weapon) => fire[weapon])
}

export function shoots(troops: Troops): boolean {
  return firearms(troops, troops.stands).length > 0
}

export function piercesArmor(weapon: Weapon): boolean {
  return weapon in tankSaves
}
