import { repeated } from '#shared/lists.ts'
import type { PictureName } from '#shared/pictures.ts'
import type { UnitLook } from '#shared/views/army.ts'
import type { Troops } from './game.ts'
import { gunOf, hasLances, isCrew, startsSkirmishing } from './troops.ts'
import { arms, guns } from './words.ts'

export function pictureOf(troops: Troops): PictureName {
  if (isCrew(troops)) return guns[gunOf(troops)].picture
  if (hasLances(troops)) return 'knight'
  if (startsSkirmishing(troops)) return troops.arm === 'foot' ? 'skirmisher' : 'cavalry'
  return troops.arm === 'foot' ? 'musketeer' : arms[troops.arm].picture
}

function typeText(troops: Troops): string {
  if (isCrew(troops)) return `${guns[gunOf(troops)].label} gun crew`
  if (hasLances(troops)) return startsSkirmishing(troops) ? 'Skirmishing lancers' : 'Lancers'
  return `${arms[troops.arm].label}${startsSkirmishing(troops) ? ' skirmishers' : ''}`
}

export function look(troops: Troops): UnitLook {
  const picture = pictureOf(troops)
  return {
    picture,
    type: typeText(troops),
    quality: `MMG ${troops.mmg}`,
    stands: repeated(troops.castings, { label: 'Casting', short: '', picture }),
  }
}
