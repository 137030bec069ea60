import { breakingText } from '#engine/battle/breaking.ts'
import { houseOrOwn } from '#engine/rulings.ts'
import type { Lesson } from '#shared/views/rules.ts'
import { defaults, type Settings } from './game.ts'
import { passText } from './rulings.ts'

const fixed: readonly Lesson[] = [
  {
    title: 'Six phases',
    picture: 'hourglass',
    text: 'Both sides go through the turn together: orders and chits, guns, muskets, charge declarations, movement, and last the melees. Skip any step that you do not need.',
    origin: 'printed',
  },
  {
    title: 'Reading a chart',
    picture: 'dice',
    text: 'Find the row and the column, and you have a percentage. 140 means one hit for certain, and a second if the percentile dice show 40 or less. Take off a casting for each hit.',
    origin: 'reading',
  },
  {
    title: 'Volleys',
    picture: 'musket',
    text: 'Count the castings that shoot to find the row, and measure the range for the column. Muskets carry 300 yards, and are deadliest within 60.',
    origin: 'house',
  },
  {
    title: 'Skirmishers',
    picture: 'skirmisher',
    text: 'Skirmishers have one chance at every range, and halt or drive back their target more than they hurt it. Guns find them hard to hit, but they are weak in melee.',
    origin: 'reading',
  },
  {
    title: 'Guns',
    picture: 'cannon',
    text: 'An unlimbered gun uses the row for its size, or the shell row. Staying on last turn’s target helps, as does aiming at horses or wagons. Cover protects, more so at long range.',
    origin: 'reading',
  },
  {
    title: 'Melee',
    picture: 'sabres',
    text: 'Each stand adds its castings, MMG and modifiers to find its row. Who charged sets the column. The one that takes more hits checks morale, and if it stays they fight on next turn.',
    origin: 'house',
  },
]

export function lessons(_period: string, settings: Settings): Lesson[] {
  return [
    ...fixed,
    {
      title: 'Morale',
      picture: 'medal',
      text: `A stand that is hit by guns or a volley, or loses a melee, needs ${passText(settings)}. If it fails, a second d10 says whether it halts, flees or surrenders.`,
      origin: houseOrOwn(settings, defaults, 'moraleBase', 'moraleAddsMmg'),
    },
    {
      title: 'Winning',
      picture: 'trophy',
      text: `${breakingText(settings.breaking)} A stand is gone once it surrenders or has no castings left.`,
      origin: houseOrOwn(settings, defaults, 'breaking'),
    },
  ]
}
