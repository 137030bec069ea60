import type { Regiment } from './game.ts'
import type { Formation, Quality, Weapon } from './words.ts'

/** `normal` is the normal range in inches, and `firepower` runs from two figures to eight. */
type WeaponRow = { readonly normal: number; readonly firepower: readonly number[]; readonly closeOnly?: true }

export const weaponRows: Readonly<Record<Weapon, WeaponRow>> = {
  'rifle-musket': { normal: 2, firepower: [2, 3, 4, 5, 6, 7, 8] },
  'smoothbore-musket': { normal: 1, firepower: [2, 3, 4, 5, 6, 7, 7] },
  'mixed-muskets': { normal: 2, firepower: [2, 3, 4, 5, 5, 6, 6] },
  'repeating-rifle': { normal: 3, firepower: [3, 4, 6, 7, 9, 10, 11] },
  'colt-revolving-rifle': { normal: 2, firepower: [3, 4, 5, 6, 8, 9, 10] },
  'sharps-rifle': { normal: 4, firepower: [3, 4, 5, 6, 7, 8, 9] },
  'remington-rifle': { normal: 3, firepower: [2, 3, 4, 5, 6, 7, 8] },
  flintlock: { normal: 1, firepower: [1, 2, 3, 3, 4, 4, 5] },
  'mixed-weapons': { normal: 2, firepower: [1, 2, 3, 4, 5, 6, 7] },
  shotgun: { normal: 0.5, firepower: [2, 3, 4, 5, 6, 7, 8], closeOnly: true },
  'repeating-carbine': { normal: 2, firepower: [2, 3, 4, 5, 6, 7, 8] },
  'sharps-carbine': { normal: 2, firepower: [2, 3, 4, 5, 6, 7, 7] },
  'other-breechloading-carbine': { normal: 1, firepower: [2, 3, 4, 5, 5, 6, 6] },
  'muzzleloading-carbine': { normal: 1, firepower: [1, 2, 3, 4, 4, 5, 5] },
  pistol: { normal: 0.5, firepower: [1, 1, 2, 2, 3, 3, 4], closeOnly: true },
}

/**
 * Each list of moves has a cell for each terrain, from road to rough, with null where the chart has no such move.
 * The routed row holds dice, not inches, and has no charge modifier because it loses without a roll.
 */
export type FormationRow = {
  readonly cmm: number | null
  readonly onFoot: readonly (number | null)[]
  readonly mounted?: readonly (number | null)[]
}

const na = null

export const infantryRows: Readonly<Record<Formation, FormationRow>> = {
  line: { cmm: 0, onFoot: [na, na, 5, 4, 3, 2, 1] },
  'extended-line': { cmm: 1, onFoot: [na, na, 6, 5, 4, 3, 1] },
  skirmishers: { cmm: 6, onFoot: [na, na, 7, 6, 5, 3, 2] },
  'attack-column': { cmm: -2, onFoot: [na, na, 6, 5, 4, 3, 2] },
  'road-column': { cmm: 3, onFoot: [9, 8, 7, 6, 5, 3, 2] },
  disorder: { cmm: 4, onFoot: [6, 5, 4, 3, 2, 1, 1] },
  shaken: { cmm: 6, onFoot: [5, 4, 3, 3, 2, 1, 1] },
  routed: { cmm: null, onFoot: [3, 2, 2, 2, 2, 1, 1] },
}

export const cavalryRows: Readonly<Record<Exclude<Formation, 'extended-line'>, FormationRow>> = {
  line: { cmm: -2, mounted: [na, na, 8, 6, 4, 2, 1], onFoot: [na, na, 5, 4, 3, 2, 1] },
  skirmishers: { cmm: 5, mounted: [na, na, 10, 9, 7, 5, 3], onFoot: [na, na, 7, 6, 5, 3, 2] },
  'attack-column': { cmm: -4, mounted: [na, na, 9, 7, 5, 3, 1], onFoot: [na, na, 5, 4, 3, 2, 1] },
  'road-column': { cmm: 2, mounted: [14, 12, 10, 8, 6, 4, 2], onFoot: [7, 6, 5, 5, 4, 3, 2] },
  disorder: { cmm: 3, mounted: [9, 7, 6, 5, 4, 3, 2], onFoot: [6, 5, 4, 3, 2, 2, 1] },
  shaken: { cmm: 5, mounted: [7, 6, 5, 4, 3, 2, 1], onFoot: [5, 4, 3, 2, 2, 1, 1] },
  routed: { cmm: null, onFoot: [4, 3, 3, 3, 2, 1, 1] },
}

export const bandDice = { close: 4, short: 3, normal: 2, long: 1 } as const
export const desperationDice = 1

export const qualityModifiers: Readonly<Record<Regiment['arm'], Readonly<Record<Quality, number>>>> = {
  infantry: { elite: 1, veteran: 0, green: -1 },
  cavalry: { elite: 2, veteran: 0, green: -2 },
}
export const formationModifiers: Readonly<Partial<Record<Formation, number>>> = { 'extended-line': -1, skirmishers: -3 }
export const openingVolleyModifiers = { infantry: 2, cavalry: 1, mounted: 0 } as const
export const smoothboreModifier = 2

export const combinedLimits = { regiments: 3, firepower: 16 } as const
