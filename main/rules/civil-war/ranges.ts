import { type Band, bandUpTo } from '#engine/battle/action.ts'
import { bandDice, weaponRows } from './tables.ts'
import type { Weapon } from './words.ts'

export type FireBand = Band & { readonly dice: number; readonly close: boolean }

const closeBand: FireBand = {
  label: 'Close',
  reach: 'under 1"',
  range: 0.5,
  holds: (range) => range < 1,
  dice: bandDice.close,
  close: true,
}

/** A weapon's bands, nearest first. One that close range swallows whole is left out. */
export function bandsOf(weapon: Weapon): FireBand[] {
  const { normal } = weaponRows[weapon]
  const beyondClose = [
    ['Short', normal / 2, bandDice.short],
    ['Normal', normal, bandDice.normal],
    ['Long', normal * 2, bandDice.long],
  ] as const
  const farther = beyondClose
    .filter(([, limit]) => !closeBand.holds(limit))
    .map(([label, limit, dice]) => ({ ...bandUpTo(label, limit, `${limit}"`), dice, close: false }))
  return [closeBand, ...farther]
}

/** The bands that the rules let it fire in. */
export function usableBands(weapon: Weapon, mounted: boolean): FireBand[] {
  return mounted || weaponRows[weapon].closeOnly ? [closeBand] : bandsOf(weapon)
}
