import { countStands, standsLeft, withState } from '#engine/battle/unit.ts'
import { remembered } from '#engine/remembered.ts'
import type { Profile } from '#engine/simulation/tactics.ts'
import { at } from '#shared/lists.ts'
import type { Battle, Unit } from '../game.ts'
import { averageBlows, averageShot, inOtherFormations, numbersOf } from './numbers.ts'

/** The engine's grades of cover, in order. */
export const coverGrades = ['none', 'soft', 'hard', 'fortification'] as const

const footings = { charging: 0, charged: 1, sheltered: 2 } as const

/** A unit with nothing about it that depends on where it is or what it has just done. */
function free(unit: Unit): Unit {
  return withState(unit, { cover: 'none', general: false, moved: null, aboard: null, hits: 0, struck: 0, contacts: [] })
}

export function profiler(battle: Battle): (unit: Unit) => Profile {
  const kinds = new Map<string, number>()
  const profiles = new Map<string, Profile>()
  const models: Unit[] = []
  const latest: (Pick<Unit, 'stands' | 'troops'> & { profile: Profile })[] = []

  const kindOf = remembered((troops: Unit['troops']): number => {
    const key = JSON.stringify(troops)
    if (!kinds.has(key)) kinds.set(key, kinds.size)
    return kinds.get(key) ?? 0
  })

  function profileOf(unit: Unit): Profile {
    let key = `${unit.period} ${kindOf(unit.troops)} ${unit.state.formation} `
    for (const stand of unit.stands) key += stand[0]
    let profile = profiles.get(key)
    if (!profile) profiles.set(key, (profile = newProfile(free(unit))))
    return profile
  }

  function newProfile(unit: Unit): Profile {
    const numbers = numbersOf(unit, battle)
    const { bands } = numbers
    // By the enemy's whole profile: its blows for each footing, then its shots for each band, cover and move.
    const against: (number | undefined)[][] = []
    let whole: Profile | undefined
    let reformed: Profile[] | undefined
    return {
      index: models.push(unit) - 1,
      stands: unit.stands.length,
      left: standsLeft(unit),
      ready: countStands(unit, 'ready'),
      ...numbers,
      whole: () => (whole ??= profileOf({ ...unit, stands: unit.stands.map(() => 'ready') })),
      reformed: () => (reformed ??= inOtherFormations(unit, battle).map(profileOf)),
      shot(target, inches, cover, moved) {
        let band = 0
        while (band < bands.length && inches > (bands[band] ?? 0)) band++
        if (band === bands.length) return 0
        const { index } = target.whole()
        return ((against[index] ??= [])[3 + band * 8 + cover * 2 + Number(moved)] ??= averageShot(
          battle,
          unit,
          at(models, index),
          at(bands, band),
          { cover: coverGrades[cover], moved },
        ))
      },
      blows(enemy, footing) {
        const { index } = enemy.whole()
        return ((against[index] ??= [])[footings[footing]] ??= averageBlows(battle, unit, at(models, index), footing))
      },
    }
  }

  return (unit) => {
    const last = latest[unit.id]
    const same = last?.stands === unit.stands && last.troops === unit.troops
    if (same && last.profile.formation === unit.state.formation) return last.profile
    const profile = profileOf(unit)
    latest[unit.id] = { stands: unit.stands, troops: unit.troops, profile }
    return profile
  }
}
