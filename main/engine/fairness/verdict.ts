import { at } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { Verdict } from '#shared/views/fairness.ts'
import { capitalized, counted, countedInWords } from '#shared/words.ts'
import { sideViews, unitsOf } from '../battle/strength.ts'
import { enemyOf } from '../battle/unit.ts'
import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { scenarios } from '../scenarios/list.ts'
import { shareOf, type Tally } from './tally.ts'

/** A verdict sharpens through these numbers of games. */
export const verdictGames = [16, 64, 160, 400] as const

/** The most that the favourite may win of a fair fight. */
const fairShare = 0.6

export function isFair(share: number): boolean {
  return Math.max(share, 1 - share) <= fairShare
}

/** Until all the games are in, what was expected counts as this many of them, so that an early verdict does not swing. */
const expectedGames = 60

/** An army's name may be one or many, and its colour is always one. */
function colourOf({ armies }: Battle, side: Side): string {
  return capitalized(armies.find((army) => army.side === side)?.colour ?? 'nobody')
}

export function chancesText(battle: Battle, share: number): string {
  const inTen = Math.round(10 * Math.max(share, 1 - share))
  if (inTen === 5) return 'Each side wins about 5 games in 10.'
  const name = colourOf(battle, share > 0.5 ? 0 : 1)
  return inTen === 10 ? `${name} wins nearly every game.` : `${name} wins about ${inTen} games in 10.`
}

function whyText(rules: RuleSet, battle: Battle, favourite: Side, { dealt, games }: Tally): string | null {
  const [ours, theirs] = [unitsOf(battle, favourite), unitsOf(battle, enemyOf(favourite))]
  const [name, other] = [colourOf(battle, favourite), colourOf(battle, enemyOf(favourite))]
  const [warning] = rules.battle.warnings(theirs, ours, battle.settings)
  if (warning) return `${other} ${warning}`
  const { even, roles } = scenarios[battle.scenario.id]
  if (!even) return `With these forces, the task of the ${roles[favourite].toLowerCase()} is the easier one.`
  if (ours.length > theirs.length)
    return `${name} has ${countedInWords(ours.length - theirs.length, [`more ${rules.terms.unit[0]}`, `more ${rules.terms.unit[1]}`])}.`

  // The kind of unit that does the most for the favourite, beyond what the same kind does for the other side.
  const leads = new Map<string, number>()
  for (const unit of battle.units) {
    const { type } = rules.units.look(unit.troops, unit.period)
    leads.set(type, (leads.get(type) ?? 0) + (unit.side === favourite ? 1 : -1) * (dealt[unit.id] ?? 0))
  }
  const [type, lead] = at(
    [...leads].toSorted((a, b) => b[1] - a[1]),
    0,
  )
  const stands = Math.round(lead / games)
  return stands < 1
    ? null
    : `The difference is its ${type.toLowerCase()}, worth about ${counted(stands, [`more enemy ${rules.terms.stand[0]}`, `more enemy ${rules.terms.stand[1]}`])} a game.`
}

/** `expected` is side 0's share by the estimate, or a half if there is none. */
export function verdictOf(rules: RuleSet, battle: Battle, tally: Tally, expected: number): Verdict {
  const { games, wins, draws } = tally
  const settled = games >= at(verdictGames, -1)
  const weight = settled ? 0 : expectedGames
  const share = (shareOf(tally) * games + expected * weight) / (games + weight)
  const favourite = share > 0.5 ? 0 : 1
  const fair = isFair(share)
  const [first, second] = sideViews(rules, battle)
  return {
    fair,
    headline: fair ? 'A fair fight' : 'Not quite a fair fight',
    sides: [
      { name: first.name, colour: first.colour },
      { name: second.name, colour: second.colour },
    ],
    chances: chancesText(battle, share),
    why: fair ? null : whyText(rules, battle, favourite, tally),
    wins,
    draws,
    games,
    settled,
  }
}
