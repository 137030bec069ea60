import { repeated } from '#shared/lists.ts'
import type { UnitLook } from '#shared/views/army.ts'
import { capitalized } from '#shared/words.ts'
import type { Troops } from './game.ts'
import { lossNoun, sizeOf } from './troops.ts'
import { arms, qualities, weapons, weaponText } from './words.ts'

export function look(troops: Troops): UnitLook {
  const { label, picture } = arms[troops.arm]
  const stand = capitalized(lossNoun(troops)[0])
  const battery = troops.arm === 'artillery'
  return {
    picture: troops.arm === 'infantry' ? 'volunteer' : picture,
    type: battery ? 'Artillery battery' : `${label}, ${weaponText(troops.weapon)}`,
    quality: qualities[troops.quality].label,
    stands: repeated(sizeOf(troops), {
      label: stand,
      short: stand,
      picture: battery ? picture : weapons[troops.weapon].picture,
    }),
  }
}
