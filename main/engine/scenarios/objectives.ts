import { span } from '#shared/lists.ts'
import type { Objective, ScenarioId } from '#shared/scenario.ts'
import { scenarioNumbers } from './list.ts'

function numbered(kind: 'cookie' | 'wagon', count: number): Objective[] {
  return span(1, count).map((number) => ({ id: `${kind}-${number}`, kind, name: `${kind} ${number}` }))
}

/**
 * What each scenario is fought over, with or without a plan. Left and right, and the cookies' numbers, are as side 0
 * sees them from its own edge. Wagon 1 leads.
 */
export const objectivesOf: Readonly<Record<ScenarioId, readonly Objective[]>> = {
  'pitched-battle': [],
  'hold-the-hill': [{ id: 'hill', kind: 'place', name: 'the hill' }],
  'river-crossing': [
    { id: 'left-bridge', kind: 'place', name: 'the left bridge' },
    { id: 'right-bridge', kind: 'place', name: 'the right bridge' },
  ],
  'cookie-raid': numbered('cookie', scenarioNumbers.raid.cookies),
  'wagon-train': numbered('wagon', scenarioNumbers.train.wagons),
  rearguard: [{ id: 'exit', kind: 'exit', name: 'the defenders’ edge' }],
}
