import { type ArmyRow, type Composition, type Kind, type KindTable, restRow } from '#engine/army/composition.ts'
import { rollOnTable } from '#engine/army/table-roll.ts'
import type { Procedure } from '#engine/procedure.ts'
import { counted, ordinal } from '#shared/words.ts'
import type { CivilWar, Troops } from './game.ts'
import { armyNames } from './names.ts'
import { armWith, lossNoun, usualBattery, usualRegiment } from './troops.ts'
import { type Arm, arms, qualities, type Quality, type Weapon, weapons, weaponText } from './words.ts'

function regimentWith(weapon: Weapon): Kind<CivilWar> {
  const arm = armWith(weapon)
  return {
    id: weapon,
    label: `${arms[arm].label}, ${weaponText(weapon)}`,
    picture: weapons[weapon].picture,
    troops: () => ({ ...usualRegiment(arm), weapon }),
  }
}

type Entry = readonly [faces: readonly number[], result: Weapon | KindTable<CivilWar>]

function armory(label: string, question: string, ...entries: Entry[]): KindTable<CivilWar> {
  const results = entries.map(([faces, result]) => ({
    faces,
    result: typeof result === 'string' ? regimentWith(result) : result,
  }))
  return { label, question, origin: 'house', results }
}

const battery: Kind<CivilWar> = {
  id: 'battery',
  label: 'Artillery battery',
  picture: 'cannon',
  troops: () => usualBattery,
}

const cavalry = armory(
  'Cavalry',
  'What do the troopers carry?',
  [
    [1],
    armory('Guns from home', 'What did the troopers bring from home?', [[1, 2, 3, 4], 'shotgun'], [[5, 6], 'pistol']),
  ],
  [[2], 'muzzleloading-carbine'],
  [[3], 'mixed-weapons'],
  [[4], 'other-breechloading-carbine'],
  [[5], 'sharps-carbine'],
  [[6], 'repeating-carbine'],
)

const sharpshooters = armory(
  'Sharpshooters',
  'Which rifles do the sharpshooters have?',
  [[1, 2, 3], 'sharps-rifle'],
  [[4], 'colt-revolving-rifle'],
  [[5, 6], 'repeating-rifle'],
)

const infantry = armory(
  'Infantry',
  'What was the regiment issued?',
  [
    [1],
    armory(
      'Whatever the state could find',
      'What did the state find?',
      [[1, 2, 3], 'flintlock'],
      [[4, 5, 6], 'remington-rifle'],
    ),
  ],
  [[2], 'smoothbore-musket'],
  [[3], 'mixed-muskets'],
  [[4, 5, 6], 'rifle-musket'],
)

const rows: readonly ArmyRow<CivilWar>[] = [
  { noun: ['battery', 'batteries'], min: 0, max: 1, source: battery },
  { noun: ['cavalry regiment', 'cavalry regiments'], min: 1, max: 2, source: cavalry },
  { noun: ['sharpshooter regiment', 'sharpshooter regiments'], min: 0, max: 1, source: sharpshooters },
  restRow(['infantry regiment', 'infantry regiments'], infantry),
]

type Service = { readonly story: string; readonly quality: Quality } & Readonly<Record<Arm, number>>

/** One die, a row to a face, settles both quality and size: the longer a unit has served, the better and the smaller. */
export const services: readonly Service[] = [
  { story: 'Just mustered in', quality: 'green', infantry: 8, cavalry: 6, artillery: 3 },
  { story: 'A winter in camp', quality: 'green', infantry: 7, cavalry: 5, artillery: 2 },
  { story: 'Has seen the elephant', quality: 'veteran', infantry: 6, cavalry: 5, artillery: 3 },
  { story: 'A hard campaign', quality: 'veteran', infantry: 5, cavalry: 4, artillery: 2 },
  { story: 'Worn thin', quality: 'veteran', infantry: 4, cavalry: 3, artillery: 2 },
  { story: 'Pride of the army', quality: 'elite', infantry: 5, cavalry: 4, artillery: 2 },
]

function* finish(troops: Troops): Procedure<Troops> {
  const { arm } = troops
  const options = services.map((value) => ({
    value,
    label: `${value.story}: ${qualities[value.quality].label.toLowerCase()}, ${counted(value[arm], lossNoun(troops))}`,
  }))
  const question = `What has this ${arm === 'artillery' ? 'battery' : 'regiment'} been through?`
  const { quality, [arm]: size } = yield* rollOnTable('service', question, 'house', options)
  return troops.arm === 'artillery' ? { ...troops, quality, sections: size } : { ...troops, quality, figures: size }
}

const mostInBrigade = 5

/** The guns go with the cavalry, and the foot are shared evenly among numbered brigades. */
function groups(troops: readonly Troops[]): string[] {
  const foot = troops.filter(({ arm }) => arm === 'infantry').length
  const brigades = Math.ceil(foot / mostInBrigade)
  const mounted = troops.some(({ arm }) => arm === 'cavalry') ? 'Cavalry Brigade' : 'Artillery Reserve'
  let placed = 0
  return troops.map(({ arm }) =>
    arm === 'infantry' ? `${ordinal(Math.floor((placed++ * brigades) / foot) + 1)} Brigade` : mounted,
  )
}

export const composition: Composition<CivilWar> = {
  origin: 'house',
  rows: () => rows,
  extras: () => [],
  kindOf: (troops) => (troops.arm === 'artillery' ? battery.id : troops.weapon),
  finish,
  groups,
  armyNames,
}
