import { inchesOfYards } from '#shared/distance.ts'
import type { Reach } from '#shared/views/plan.ts'
import type { Troops } from './game.ts'
import { gunRanges, musketRanges } from './tables.ts'
import { isCombatArm, isCrew } from './troops.ts'
import { yardsText } from './words.ts'

function fire(label: string, ranges: readonly number[]): Reach[] {
  return [
    { use: 'Shoot', label, marks: ranges.map((yards) => ({ inches: inchesOfYards(yards), text: yardsText(yards) })) },
  ]
}

/** What a stand has to measure, for the range sticks. No moves are printed. */
export function reaches(troops: Troops): Reach[] {
  if (isCrew(troops)) return fire('Artillery', gunRanges)
  return isCombatArm(troops) ? fire('Musketry', musketRanges) : []
}
