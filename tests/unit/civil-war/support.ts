import { previewOf } from '#engine/battle/preview.ts'
import { civilWar } from '#rules/civil-war/index.ts'
import { tableOf } from '#tests/support/table.ts'

function regiment(
  usual,
  { formation = 'line', mounted = false, openingVolley = false, cover = '', lost = 0, ...given },
) {
  const troops = { ...usual, quality: 'veteran', ...given }
  const stands = Array.from({ length: troops.figures }, (_, index) =>
    index < troops.figures - lost ? 'ready' : 'lost',
  )
  return { troops, stands, state: { formation, mounted, openingVolley, cover } }
}

/** Six veteran figures in line with rifle-muskets (6 FP, normal range 2"), who have fired before. */
export const infantry = (given = {}) => regiment({ arm: 'infantry', weapon: 'rifle-musket', figures: 6 }, given)

/** Four dismounted veteran figures in line with Sharps carbines (4 FP, normal range 2"), who have fired before. */
export const cavalry = (given = {}) => regiment({ arm: 'cavalry', weapon: 'sharps-carbine', figures: 4 }, given)

export function battery(ranges = [], state = {}) {
  return { troops: { arm: 'artillery', sections: 2, quality: 'veteran', ranges }, state }
}

/** Our side is active. Either side may be one unit or a list. */
export function field(ours, theirs = infantry(), settings = {}) {
  return tableOf('civil-war', [ours].flat(), [theirs].flat(), settings)
}

export function working(battle, order) {
  return previewOf(civilWar, battle, order).working.map(({ text }) => text)
}

export function left({ stands }) {
  return stands.filter((stand) => stand !== 'lost').length
}
