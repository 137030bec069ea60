import type { Reach } from '#shared/views/plan.ts'
import { scoreText } from '#shared/words.ts'
import type { Troops } from './game.ts'
import { look } from './look.ts'
import { moveAndFireInches, moveInches } from './movement.ts'
import { armOf, formationsOf, shoots } from './troops.ts'
import { batteries } from './volley.ts'

function moves(troops: Troops, period: string): Reach['marks'] {
  const marches = formationsOf(troops, period).map((formation) => ({
    inches: moveInches(troops, period, formation),
    text: formation,
  }))
  if (new Set(marches.map(({ inches }) => inches)).size < 2)
    return [{ inches: moveInches(troops, period, null), text: '' }]
  const firing = armOf(troops) === 'foot' && shoots(troops) ? moveAndFireInches(troops, period, 'line') : null
  return firing ? [...marches, { inches: firing, text: 'line, and fire' }] : marches
}

/** What a unit has to measure, for the range sticks. */
export function reaches(troops: Troops, period: string): Reach[] {
  return [
    { use: 'Move', label: look(troops, period).type, marks: moves(troops, period) },
    ...batteries(troops).map(({ weapon, ranges }) => ({
      use: 'Shoot',
      label: weapon.label,
      marks: ranges.map(({ inches, on }) => ({ inches, text: `hits on ${scoreText(on)}` })),
    })),
  ]
}
