import { type Band, bandUpTo } from '#engine/battle/action.ts'
import { type Measure, shortDistanceText } from '#shared/distance.ts'
import { bandDice, weaponRows } from './tables.ts'
import type { Weapon } from './words.ts'

export type FireBand = Band & { readonly dice: number; readonly close: boolean }

function closeBand(measure: Measure): FireBand {
  const reach = `under ${shortDistanceText(1, measure)}`
  return { label: 'Close', reach, range: 0.5, holds: (range) => range < 1, dice: bandDice.close, close: true }
}

/** A weapon's bands, nearest first. One that close range swallows whole is left out. */
export function bandsOf(weapon: Weapon, measure: Measure): FireBand[] {
  const { normal } = weaponRows[weapon]
  const close = closeBand(measure)
  const beyondClose = [
    ['Short', normal / 2, bandDice.short],
    ['Normal', normal, bandDice.normal],
    ['Long', normal * 2, bandDice.long],
  ] as const
  const farther = beyondClose
    .filter(([, limit]) => !close.holds(limit))
    .map(([label, limit, dice]) => ({
      ...bandUpTo(label, limit, shortDistanceText(limit, measure)),
      dice,
      close: false,
    }))
  return [close, ...farther]
}

/** The bands that the rules let it fire in. */
export function usableBands(weapon: Weapon, mounted: boolean, measure: Measure = 'inches'): FireBand[] {
  return mounted || weaponRows[weapon].closeOnly ? [closeBand(measure)] : bandsOf(weapon, measure)
}
