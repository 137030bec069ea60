import type { Result } from '#shared/battle.ts'
import { isolated } from '#shared/bidi.ts'
import type { Strength } from '#shared/views/battle.ts'
import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { sideName, sideStrength } from './strength.ts'

function lossesIn({ units, unitsAtStart, stands, standsAtStart }: Strength): Result['losses'][number] {
  return { units: unitsAtStart - units, stands: standsAtStart - stands }
}

/** How the battle has ended, or null while it goes on. */
export function resultOf(rules: RuleSet, battle: Battle): Result | null {
  const [first, second] = [sideStrength(rules, battle, 0), sideStrength(rules, battle, 1)]
  if (first.toBreak > 0 && second.toBreak > 0) return null
  const winner = first.toBreak > 0 ? 0 : second.toBreak > 0 ? 1 : null
  return { winner, why: 'beaten', turn: battle.turn.number, losses: [lossesIn(first), lossesIn(second)] }
}

export function resultText(battle: Battle, { winner }: Result): string {
  return winner === null
    ? 'Both sides are beaten: the battle is a draw.'
    : `Victory for ${isolated(sideName(battle, winner))}!`
}

export function outcomeText(rules: RuleSet, battle: Battle): string | null {
  const result = resultOf(rules, battle)
  return result && resultText(battle, result)
}
