import { sum } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { SideView, Strength } from '#shared/views/battle.ts'
import { listed } from '#shared/words.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { breaksAt } from './breaking.ts'
import { inPlay, standsLeft } from './unit.ts'

export function standsOnTable(units: readonly BattleUnit[]): number {
  return sum(units.map((unit) => (unit.gone === null ? standsLeft(unit) : 0)))
}

export function unitsOf(battle: Battle, side: Side): BattleUnit[] {
  return battle.units.filter((unit) => unit.side === side)
}

export function armyStrength(rules: RuleSet, battle: Battle, army: number): Strength {
  const units = battle.units.filter((unit) => unit.army === army)
  const left = units.filter(inPlay).length
  return {
    units: left,
    unitsAtStart: units.length,
    stands: standsOnTable(units),
    standsAtStart: sum(units.map((unit) => unit.stands.length)),
    toBreak: Math.max(0, breaksAt(rules.battle.breaking(battle.settings), units.length) - (units.length - left)),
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
