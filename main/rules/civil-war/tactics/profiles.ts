import { standsLeft, withState } from '#engine/battle/unit.ts'
import type { Profile } from '#engine/simulation/tactics.ts'
import { at } from '#shared/lists.ts'
import { addedBy } from '../charge.ts'
import type { Battle, Unit } from '../game.ts'
import { isGoodOrder } from '../troops.ts'
import { coverGrades } from './cover.ts'
import { afterDrill, averageBlows, averageShot, numbersOf, postureOf } from './numbers.ts'

export function profiler(battle: Battle): (unit: Unit) => Profile {
  const covers = coverGrades(battle.settings)
  const profiles = new Map<string, Profile>()
  const models: Unit[] = []
  const clashes = new Map<number, number>()
  const latest: { unit: Unit; profile: Profile }[] = []

  function profileOf(unit: Unit): Profile {
    const { openingVolley, ranges } = unit.state
    const key = JSON.stringify([unit.troops, ranges, postureOf(unit), openingVolley, standsLeft(unit)])
    let profile = profiles.get(key)
    if (!profile) profiles.set(key, (profile = newProfile(unit)))
    return profile
  }

  function clash(own: Unit, enemy: Unit): number {
    // Only the difference between the two sides' totals counts.
    const [ours, theirs] = [addedBy(own, battle.settings), addedBy(enemy, battle.settings)]
    const key = theirs === null ? -Infinity : (ours ?? Infinity) - theirs
    if (!clashes.has(key)) clashes.set(key, averageBlows(battle, own, enemy))
    return clashes.get(key) ?? 0
  }

  function newProfile(unit: Unit): Profile {
    const numbers = numbersOf(unit, battle)
    const { bands } = numbers
    const left = standsLeft(unit)
    const shots: (number | undefined)[] = []
    const blows: (number | undefined)[] = []
    let whole: Profile | undefined
    let reformed: Profile[] | undefined
    return {
      index: models.push(unit) - 1,
      stands: unit.stands.length,
      left,
      ready: isGoodOrder(unit.state.formation) ? left : 0,
      ...numbers,
      whole: () =>
        (whole ??= profileOf({ ...withState(unit, { openingVolley: false }), stands: unit.stands.map(() => 'ready') })),
      reformed: () => (reformed ??= afterDrill(unit).map(profileOf)),
      shot(_target, inches, cover) {
        const band = bands.findIndex((end) => inches <= end)
        if (band < 0 || !left) return 0
        return (shots[band * 4 + cover] ??= averageShot(battle, unit, at(bands, band), at(covers, cover).name))
      },
      blows: ({ index }) => (blows[index] ??= clash(unit, at(models, index))),
    }
  }

  return (unit) => {
    const last = latest[unit.id]
    const same = last?.unit.stands === unit.stands && last.unit.troops === unit.troops
    if (same && last.unit.state === unit.state) return last.profile
    const profile = profileOf(unit)
    latest[unit.id] = { unit, profile }
    return profile
  }
}
