import type { Words } from '#engine/fields.ts'

export const arms = {
  infantry: { label: 'Infantry', picture: 'volunteer', also: ['inf', 'foot'] },
  cavalry: { label: 'Cavalry', picture: 'cavalry', also: ['cav', 'horse', 'mounted', 'dismounted cavalry'] },
  artillery: { label: 'Artillery', picture: 'cannon', also: ['art', 'arty', 'battery', 'batteries', 'bty', 'gun'] },
} as const satisfies Words
export type Arm = keyof typeof arms

export const infantryWeapons = {
  'rifle-musket': {
    label: 'Rifle-muskets',
    picture: 'rifle',
    also: ['r/m', 'rm', 'rifle', 'rifled musket', 'springfield', 'enfield'],
  },
  'smoothbore-musket': {
    label: 'Smoothbore muskets',
    picture: 'musket',
    also: ['smoothbore', 'sb', 'sb musket', 'sm'],
  },
  'mixed-muskets': { label: 'Mixed muskets', picture: 'musket', also: ['mm'] },
  'repeating-rifle': {
    label: 'Repeating rifles',
    picture: 'lever-rifle',
    also: ['rpt rifle', 'spencer rifle', 'henry rifle', 'henry', 'spencer/henry'],
  },
  'colt-revolving-rifle': {
    label: 'Colt revolving rifles',
    picture: 'rifle',
    also: ['colt rifle', 'revolving rifle', 'crr'],
  },
  'sharps-rifle': { label: 'Sharps rifles', picture: 'rifle', also: ['sharps b/l rifle', 'sharps bl rifle'] },
  'remington-rifle': { label: 'Remington rifles', picture: 'rifle', also: ['remington'] },
  flintlock: { label: 'Flintlocks', picture: 'musket', also: ['old flintlock', 'flintlock musket'] },
} as const satisfies Words

export const cavalryWeapons = {
  'mixed-weapons': { label: 'Mixed weapons', picture: 'sabres', also: ['mw', 'mixed arms'] },
  shotgun: { label: 'Shotguns', picture: 'shotgun', also: ['sg'] },
  'repeating-carbine': {
    label: 'Repeating carbines',
    picture: 'lever-rifle',
    also: ['rpt carbine', 'spencer carbine'],
  },
  'sharps-carbine': { label: 'Sharps carbines', picture: 'rifle', also: ['sharps bl carbine', 'sharps b/l carbine'] },
  'other-breechloading-carbine': {
    label: 'Other breechloading carbines',
    picture: 'rifle',
    also: ['other bl carbine', 'bl carbine', 'breechloading carbine', 'blc', 'burnside', 'smith'],
  },
  'muzzleloading-carbine': {
    label: 'Muzzleloading carbines',
    picture: 'musket',
    also: ['ml carbine', 'mlc', 'musketoon'],
  },
  pistol: { label: 'Pistols', picture: 'pistol', also: ['revolver'] },
} as const satisfies Words

export const weapons = { ...infantryWeapons, ...cavalryWeapons }
export type Weapon = keyof typeof weapons

export const qualities = {
  elite: { label: 'Elite', also: ['e', 'crack'] },
  veteran: { label: 'Veteran', also: ['v', 'vet', 'regular', 'average', 'trained', 'seasoned', 'experienced'] },
  green: { label: 'Green', also: ['g', 'raw', 'recruit', 'militia', 'untrained', 'conscript'] },
} as const satisfies Words
export type Quality = keyof typeof qualities

/** `phrase` follows "is" in a sentence. */
export const formations = {
  line: { label: 'Line', phrase: 'in line' },
  'extended-line': { label: 'Extended line', phrase: 'in extended line' },
  skirmishers: { label: 'Skirmishers', phrase: 'skirmishing' },
  'attack-column': { label: 'Attack column', phrase: 'in attack column' },
  'road-column': { label: 'Road column', phrase: 'in road column' },
  disorder: { label: 'Disorder', phrase: 'in disorder' },
  shaken: { label: 'Shaken', phrase: 'shaken' },
  routed: { label: 'Routed', phrase: 'routed' },
} as const
export type Formation = keyof typeof formations

export const terrains = {
  road: { label: 'Road', phrase: 'along the road' },
  trail: { label: 'Trail', phrase: 'along the trail' },
  open: { label: 'Open', phrase: 'over open ground' },
  broken: { label: 'Broken', phrase: 'over broken ground' },
  'light-woods': { label: 'Light woods', phrase: 'through light woods' },
  'heavy-woods': { label: 'Heavy woods', phrase: 'through heavy woods' },
  rough: { label: 'Rough', phrase: 'over rough ground' },
} as const
export type Terrain = keyof typeof terrains

/** A number that can fall below zero, with a true minus sign. */
export function numberText(value: number): string {
  return String(value).replace('-', '−')
}

/** A weapon's name inside a sentence, where only a maker keeps its capital. */
export function weaponText(weapon: Weapon): string {
  const { label } = weapons[weapon]
  return /^(Colt|Sharps|Remington) /.test(label) ? label : label.toLowerCase()
}
