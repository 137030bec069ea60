import { sum } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { SideView, Strength } from '#shared/views/battle.ts'
import { listed } from '#shared/words.ts'
import { choiceField } from '../fields.ts'
import type { Battle, Fighter, Game, RuleSet } from '../rule-set.ts'
import type { Ruling } from '../rulings.ts'
import { inPlay, standsLeft } from './fighter.ts'

const breakings = {
  'over-half': { label: 'More than half', losses: (units: number): number => Math.floor(units / 2) + 1 },
  half: { label: 'Half', losses: (units: number): number => Math.ceil(units / 2) },
  'two-thirds': { label: 'Two thirds', losses: (units: number): number => Math.ceil((units * 2) / 3) },
  all: { label: 'All', losses: (units: number): number => units },
}

/** How much of an army must be gone for it to be beaten. */
export type Breaking = keyof typeof breakings

export function breakingText(breaking: Breaking): string {
  return `An army is beaten when ${breakings[breaking].label.toLowerCase()} of its units are gone.`
}

/** No sheet says when a battle ends, so every game has this house rule. */
export function victoryRuling<G extends Game & { settings: { breaking: Breaking } }>(): Ruling<G> {
  return {
    id: 'victory',
    topic: 'Winning',
    origin: 'house',
    text: ({ breaking }) => `${breakingText(breaking)} A side loses once all its armies are beaten.`,
    fields: ({ breaking }) => [choiceField('breaking', 'Units gone to be beaten', breaking, breakings)],
    meets: () => true,
  }
}

export function standsOnTable(units: readonly Fighter[]): number {
  return sum(units.map((unit) => (unit.gone === null ? standsLeft(unit) : 0)))
}

export function unitsOf(battle: Battle, side: Side): Fighter[] {
  return battle.units.filter((unit) => unit.side === side)
}

export function armyStrength(rules: RuleSet, battle: Battle, army: number): Strength {
  const units = battle.units.filter((unit) => unit.army === army)
  const left = units.filter(inPlay).length
  const breaksAt = breakings[rules.battle.breaking(battle.settings)].losses(units.length)
  return {
    units: left,
    unitsAtStart: units.length,
    stands: standsOnTable(units),
    standsAtStart: sum(units.map((unit) => unit.stands.length)),
    toBreak: Math.max(0, breaksAt - (units.length - left)),
  }
}

export function sideName({ armies }: Pick<Battle, 'armies'>, side: Side): string {
  const names = armies.filter((army) => army.side === side).map((army) => army.name)
  const name = names.length > 2 ? `${names[0]} and allies` : listed(names)
  const mirrored = names.length === 1 && armies.some((army) => army.side !== side && army.name === name)
  return mirrored ? `${name} (${side === 0 ? 'left' : 'right'})` : name
}

function sideView(rules: RuleSet, battle: Battle, side: Side): SideView {
  const armies = battle.armies.flatMap((army, index) =>
    army.side === side ? [armyStrength(rules, battle, index)] : [],
  )
  const all = (part: keyof Strength): number => sum(armies.map((strength) => strength[part]))
  const strength = {
    units: all('units'),
    unitsAtStart: all('unitsAtStart'),
    stands: all('stands'),
    standsAtStart: all('standsAtStart'),
    toBreak: all('toBreak'),
  }
  const colour = battle.armies.find((army) => army.side === side)?.colour ?? 'slate'
  return { name: sideName(battle, side), colour, strength, beaten: strength.toBreak === 0 }
}

export function sideViews(rules: RuleSet, battle: Battle): [SideView, SideView] {
  return [sideView(rules, battle, 0), sideView(rules, battle, 1)]
}

export function outcomeText([first, second]: readonly [SideView, SideView]): string | null {
  if (first.beaten && second.beaten) return 'Both sides are beaten: the battle is a draw.'
  if (!first.beaten && !second.beaten) return null
  return `Victory for ${(first.beaten ? second : first).name}!`
}
