import type { ArmyWithRules } from '#engine/printed.ts'
import { isolated } from '#shared/bidi.ts'
import { at, chunked } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import type { ScenarioId } from '#shared/scenario.ts'
import { counted, withCommas } from '#shared/words.ts'
import { wholeNumber } from './numbers.ts'

export const simulateLimits = { games: 100_000, gamesInAll: 1_000_000, usualGames: 400 }

export type SimulateOrder = { readonly games: number; readonly scenario: ScenarioId }

export function gamesOf(given: string | undefined): number {
  return given === undefined ? simulateLimits.usualGames : wholeNumber('--games', given, simulateLimits.games)
}

/** The first army against the second, the third against the fourth, and so on. */
export function pairsOf(armies: readonly ArmyWithRules[], games: number): ArmyWithRules[][] {
  for (const { army, rules } of armies) {
    if (!rules.tactics)
      refuse(
        `“${isolated(army.name)}” is a ${rules.name} army, and that game cannot be simulated: its sheet leaves out too much.`,
      )
    if (!army.units.length) refuse(`“${isolated(army.name)}” has no units.`)
  }
  if (armies.length % 2 || !armies.length)
    refuse(`Armies fight in pairs, so the file needs an even number of them, and it has ${withCommas(armies.length)}.`)
  const pairs = chunked(armies, 2)
  if (pairs.length * games > simulateLimits.gamesInAll)
    refuse(
      `${counted(pairs.length, 'pair')} of ${counted(games, 'game')} is more than the limit of ${withCommas(simulateLimits.gamesInAll)} games in all.`,
    )
  for (const [index, pair] of pairs.entries()) {
    const [first, second] = [at(pair, 0).army, at(pair, 1).army]
    if (first.period !== second.period)
      refuse(
        `Pair ${index + 1} is of different periods: “${isolated(first.name)}” is ${first.period}, and “${isolated(second.name)}” is ${second.period}.`,
      )
  }
  return pairs
}
