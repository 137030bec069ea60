import type { Settings, Troops } from './game.ts'
import type { Arm, Gun } from './words.ts'

const usualGun: Gun = 'medium'

const usualCastings: Readonly<Record<Arm, number>> = { foot: 9, mounted: 6, 'gun-crew': 4, wagon: 2 }

export function usualTroops(arm: Arm, { mmg }: Settings): Troops {
  const gun = arm === 'gun-crew' ? usualGun : null
  return { arm, castings: usualCastings[arm], mmg, gun, lance: false, skirmishing: false }
}

/** Foot and mounted stands: those that fire muskets, skirmish and declare charges. */
export function isCombatArm({ arm }: Troops): boolean {
  return arm === 'foot' || arm === 'mounted'
}

export function isCrew({ arm }: Troops): boolean {
  return arm === 'gun-crew'
}

/** The gun of a gun crew. */
export function gunOf({ gun }: Troops): Gun {
  return gun ?? usualGun
}

export function hasLances({ arm, lance }: Troops): boolean {
  return arm === 'mounted' && lance
}

export function startsSkirmishing(troops: Troops): boolean {
  return isCombatArm(troops) && troops.skirmishing
}
