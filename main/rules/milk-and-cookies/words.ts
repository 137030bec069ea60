import type { Words } from '#engine/fields.ts'

export const types = {
  missile: { label: 'Missile troops', also: ['missile', 'missile weapon', 'archer'] },
  infantry: { label: 'Infantry', also: ['inf', 'foot', 'line infantry'] },
  'light-infantry': { label: 'Light infantry', also: ['lights'] },
  'light-cavalry': { label: 'Light cavalry', also: ['lc', 'light horse'] },
  'heavy-cavalry': { label: 'Heavy cavalry', also: ['hc', 'heavy horse'] },
  'foot-artillery': { label: 'Foot artillery', also: ['field artillery', 'artillery'] },
  'horse-artillery': { label: 'Horse artillery' },
  'heavy-weapons': { label: 'Heavy weapons', also: ['hw'] },
  'anti-tank-infantry': { label: 'Anti-tank infantry', also: ['at infantry'] },
  'anti-tank-gun': { label: 'Anti-tank gun', also: ['at gun', 'atg'] },
  truck: { label: 'Truck', also: ['lorry'] },
  'half-track': { label: 'Half-track', also: ['apc', 'ht', 'armored personnel carrier'] },
  tank: { label: 'Tank' },
} as const satisfies Words
export type UnitType = keyof typeof types

export const weapons = {
  'hand-weapon': {
    label: 'Hand weapon',
    short: 'Hand',
    picture: 'sword',
    also: ['sword', 'spear', 'saber', 'lance', 'axe'],
  },
  pike: { label: 'Pike', short: 'Pike', picture: 'pikes' },
  sling: { label: 'Sling', short: 'Sling', picture: 'sling' },
  'short-bow': { label: 'Short bow', short: 'S. bow', picture: 'bow', also: ['bow'] },
  'long-bow': { label: 'Long bow', short: 'L. bow', picture: 'bow' },
  'cross-bow': { label: 'Cross bow', short: 'X-bow', picture: 'crossbow', also: ['xbow'] },
  ballista: { label: 'Ballista', short: 'Ballista', picture: 'ballista', also: ['catapult', 'ballistae'] },
  carbine: { label: 'Carbine', short: 'Carbine', picture: 'lever-rifle' },
  musket: { label: 'Musket', short: 'Musket', picture: 'musket', also: ['shot', 'matchlock', 'flintlock'] },
  rifle: { label: 'Rifle', short: 'Rifle', picture: 'rifle' },
  'light-cannon': { label: 'Light cannon', short: 'Light', picture: 'cannon' },
  'medium-cannon': { label: 'Medium cannon', short: 'Med.', picture: 'cannon' },
  'heavy-cannon': { label: 'Heavy cannon', short: 'Heavy', picture: 'cannon' },
  'submachine-gun': { label: 'Submachine gun', short: 'SMG', picture: 'submachine-gun', also: ['smg'] },
  'light-machine-gun': { label: 'Light machine gun', short: 'LMG', picture: 'machine-gun', also: ['lmg', 'light mg'] },
  'medium-machine-gun': {
    label: 'Medium machine gun',
    short: 'MMG',
    picture: 'machine-gun',
    also: ['mmg', 'medium mg'],
  },
  'heavy-machine-gun': { label: 'Heavy machine gun', short: 'HMG', picture: 'machine-gun', also: ['hmg', 'heavy mg'] },
  mortar: { label: 'Mortar', short: 'Mortar', picture: 'mortar' },
  bazooka: { label: 'Bazooka', short: 'Bazooka', picture: 'bazooka', also: ['panzerfaust', 'panzerschreck', 'piat'] },
  'light-gun': { label: 'Light gun', short: 'Light', picture: 'field-gun' },
  'medium-gun': { label: 'Medium gun', short: 'Med.', picture: 'field-gun' },
  'heavy-gun': { label: 'Heavy gun', short: 'Heavy', picture: 'field-gun' },
} as const satisfies Words & Record<string, { short: string }>
export type Weapon = keyof typeof weapons

export const qualities = {
  elite: { label: 'Elite', also: ['crack', 'guard'] },
  veteran: { label: 'Veteran', also: ['vet', 'seasoned', 'experienced', 'hardened'] },
  trained: { label: 'Trained', also: ['regular', 'average', 'normal', 'standard', 'steady', 'line'] },
  untrained: {
    label: 'Untrained',
    also: ['militia', 'green', 'raw', 'levy', 'conscript', 'recruit', 'poor', 'inexperienced'],
  },
} as const satisfies Words
export type Quality = keyof typeof qualities

export const armors = {
  none: { label: 'None', also: ['no armor', 'no', 'unarmored', 'n/a'] },
  light: { label: 'Light', also: ['light armor'] },
  medium: { label: 'Medium', also: ['medium armor'] },
  heavy: { label: 'Heavy', also: ['heavy armor'] },
} as const satisfies Words
export type Armor = keyof typeof armors

export const formations = {
  line: { label: 'Line' },
  column: { label: 'Column' },
  skirmish: { label: 'Skirmish' },
  square: { label: 'Square' },
  limbered: { label: 'Limbered' },
  unlimbered: { label: 'Unlimbered' },
} as const satisfies Words
export type Formation = keyof typeof formations

export const covers = {
  none: { label: 'None' },
  soft: { label: 'Soft' },
  hard: { label: 'Hard' },
  fortification: { label: 'Fort' },
} as const satisfies Words
export type Cover = keyof typeof covers

export const coverNames: Readonly<Record<Cover, string>> = {
  none: 'No cover',
  soft: 'Soft cover',
  hard: 'Hard cover',
  fortification: 'Fortified',
}
