import type { PictureName } from '#shared/pictures.ts'
import type { UnitLook } from '#shared/views/army.ts'
import type { Troops } from './game.ts'
import { horseAndMusket, pikeAndShot, swordsAndShields } from './periods.ts'
import { armOf } from './troops.ts'
import { armors, qualities, types, type UnitType, weapons } from './words.ts'

const pictures: Readonly<Record<UnitType, PictureName>> = {
  missile: 'archer',
  infantry: 'helmet',
  'light-infantry': 'horn',
  'light-cavalry': 'cavalry',
  'heavy-cavalry': 'knight',
  'foot-artillery': 'cannon',
  'horse-artillery': 'field-gun',
  'heavy-weapons': 'machine-gun',
  'anti-tank-infantry': 'bazooka',
  'anti-tank-gun': 'field-gun',
  truck: 'truck',
  'half-track': 'half-track',
  tank: 'tank',
}

export function pictureOf({ type, armor, stands }: Troops, period: string): PictureName {
  if (stands[0] === 'ballista' || stands[0] === 'sling' || stands[0] === 'cross-bow') return weapons[stands[0]].picture
  if (type === 'tank' && armor === 'heavy') return 'heavy-tank'
  if (type !== 'infantry') return pictures[type]
  if (period === swordsAndShields) return armor === 'heavy' ? 'man-at-arms' : 'swordsman'
  return period === pikeAndShot ? 'pikeman' : period === horseAndMusket ? 'drum' : pictures.infantry
}

function typeText(troops: Troops): string {
  const { type, armor } = troops
  if (armor === 'none') return types[type].label
  if (type === 'tank') return `${armors[armor].label} tank`
  return armOf(troops) === 'vehicle' ? types[type].label : `${types[type].label}, ${armor} armor`
}

export function look(troops: Troops, period: string): UnitLook {
  const picture = pictureOf(troops, period)
  const vehicle = armOf(troops) === 'vehicle'
  return {
    picture,
    type: typeText(troops),
    quality: qualities[troops.quality].label,
    stands: troops.stands.map((weapon) => {
      const { label, short } = weapons[weapon]
      return { label, short, picture: vehicle ? picture : weapons[weapon].picture }
    }),
  }
}
