import type { Period } from '#shared/views/rules.ts'
import type { UnitType, Weapon } from './words.ts'

export const swordsAndShields = 'swords-and-shields'
export const pikeAndShot = 'pike-and-shot'
export const horseAndMusket = 'horse-and-musket'
export const modern = 'modern'

export const periods: readonly Period[] = [
  {
    id: swordsAndShields,
    name: 'Swords and Shields',
    picture: 'knight',
    blurb: 'Knights, archers and walls of shields',
  },
  { id: pikeAndShot, name: 'Pike and Shot', picture: 'pikeman', blurb: 'Long pikes and smoky muskets' },
  {
    id: horseAndMusket,
    name: 'Horse and Musket',
    picture: 'cannon',
    blurb: 'Drums, cannon and dashing cavalry',
  },
  { id: modern, name: 'Modern', picture: 'tank', blurb: 'Tanks, trucks and machine guns' },
]

/** The two early periods share a movement chart. */
export function isEarly(period: string): boolean {
  return period === swordsAndShields || period === pikeAndShot
}

export function typesIn(period: string): readonly UnitType[] {
  if (period === swordsAndShields) return ['missile', 'light-cavalry', 'heavy-cavalry', 'infantry', 'foot-artillery']
  if (period === pikeAndShot) return ['foot-artillery', 'light-cavalry', 'infantry']
  if (period === modern)
    return ['heavy-weapons', 'anti-tank-infantry', 'anti-tank-gun', 'truck', 'half-track', 'tank', 'infantry']
  return ['foot-artillery', 'horse-artillery', 'heavy-cavalry', 'light-cavalry', 'light-infantry', 'infantry']
}

const gunpowder: readonly Weapon[] = ['carbine', 'musket', 'rifle', 'light-cannon', 'medium-cannon', 'heavy-cannon']

export function weaponsIn(period: string): readonly Weapon[] {
  if (period === swordsAndShields)
    return ['hand-weapon', 'pike', 'sling', 'short-bow', 'long-bow', 'cross-bow', 'ballista']
  if (period !== modern) return ['hand-weapon', 'pike', ...gunpowder]
  const machineGuns = ['submachine-gun', 'light-machine-gun', 'medium-machine-gun', 'heavy-machine-gun'] as const
  return ['rifle', ...machineGuns, 'mortar', 'bazooka', 'light-gun', 'medium-gun', 'heavy-gun']
}
