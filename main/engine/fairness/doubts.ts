import { mean } from '#shared/lists.ts'
import { deploy } from '../battle/begin.ts'
import type { Newcomer } from '../battle/join.ts'
import type { Search } from '../search.ts'
import { tacticsOf } from '../simulation/fight.ts'
import type { Profile } from '../simulation/tactics.ts'
import { harm } from '../simulation/values.ts'
import type { Period } from './estimate.ts'

// All the ways of playing are one tactician's. People get more or less than it does out of speed, or range, or a charge,
// so two armies are the more surely fair the nearer they come to having as much of each, in whatever units.

/** Log odds: how far out a usual kind's worth may be. It is about as far as the ways of playing differ. */
const doubtOfKind = 0.12

const shotAt = (unit: Profile, enemy: Profile, inches: number): number =>
  Math.max(...[unit, ...unit.reformed()].map((form) => harm(enemy, form.shot(enemy, inches, 0, false))))

const rangeOf = (unit: Profile): number => Math.max(0, ...[unit, ...unit.reformed()].flatMap(({ bands }) => bands))

/** What a unit can do to an enemy, and have done to it. */
const abilities: readonly ((unit: Profile, enemy: Profile) => number)[] = [
  ({ move }) => move,
  rangeOf,
  (unit, enemy) => shotAt(unit, enemy, 1),
  (unit, enemy) => shotAt(unit, enemy, rangeOf(enemy)),
  (unit, enemy) => (unit.charge.length ? harm(enemy, unit.blows(enemy, 'charging')) : 0),
  (unit, enemy) => shotAt(enemy, unit, 1),
  (unit, enemy) => (enemy.charge.length ? harm(unit, enemy.blows(unit, 'charging')) : 0),
]

/** For each ability: how far each kind is above the rest, in log odds that this may be worth. `sample` has a unit of each. */
export function* doubtsAbout({ rules, period, settings }: Period, sample: readonly Newcomer[]): Search<number[][]> {
  const tactics = tacticsOf(rules)
  const army = { name: 'Sample', period, letter: 'A', colour: 'red', units: sample } as const
  const battle = deploy(rules, [{ army, side: 0, player: '' }], tactics.unattended?.(settings) ?? settings)
  const profiles = battle.units.map(tactics.profiler(battle))
  const doubts: number[][] = []
  for (const ability of abilities) {
    const amounts: number[] = []
    for (const unit of profiles) {
      amounts.push(mean(profiles.map((enemy) => ability(unit, enemy))))
      yield 1
    }
    const usual = mean(amounts)
    const spread = Math.sqrt(abilities.length * mean(amounts.map((amount) => (amount - usual) ** 2)))
    if (spread > 1e-6) doubts.push(amounts.map((amount) => (doubtOfKind * (amount - usual)) / spread))
  }
  return doubts
}
