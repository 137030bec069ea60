import type { Role } from '#shared/battle.ts'
import type { JsonObject } from '#shared/json.ts'
import { at, grouped, repeated } from '#shared/lists.ts'
import type { ScenarioId } from '#shared/scenario.ts'
import type { Side } from '#shared/schemas.ts'
import { armySize } from '../army/composition.ts'
import { scenarioNumbers } from './list.ts'

const { train, rearguard } = scenarioNumbers

/** Each unit's place when they are taken one of each kind in turn, so that any first few are a mixed force. */
function ranks(units: readonly { readonly troops: JsonObject }[]): number[] {
  const kinds = grouped(units.keys(), (index) => JSON.stringify(units[index]?.troops))
  const spread = [...kinds.values()].flatMap((alike) =>
    alike.map((index, place) => ({ index, share: (place + 0.5) / alike.length })),
  )
  const places = repeated(units.length, 0)
  spread.toSorted((a, b) => a.share - b.share).forEach(({ index }, place) => (places[index] = place))
  return places
}

/** Which of an army's units a scenario uses, and when they come on. Its numbers are for ten, and scale with the army. */
export function usualRoles(
  scenario: ScenarioId,
  side: Side,
  units: readonly { readonly troops: JsonObject }[],
): Role[] {
  const scaled = (count: number): number => Math.max(1, Math.round((count * units.length) / armySize))
  const starting =
    scenario === 'wagon-train'
      ? scaled(train.units[side])
      : scenario === 'rearguard'
        ? scaled(rearguard.units[side])
        : units.length
  const reserves = scenario === 'rearguard' && side === 0 ? scaled(rearguard.reserves) : 0
  return ranks(units).map((rank): Role => {
    if (rank < starting) return 'on'
    const wave = Math.floor(((rank - starting) * Math.min(reserves, rearguard.reserves)) / reserves)
    return rank < starting + reserves ? { turn: rearguard.arriveFrom + wave, on: null } : 'out'
  })
}

type Cast = { readonly number: number; readonly arrives: Exclude<Role, 'on' | 'out'> | null }

/** The units that take part, each with its number in the whole army and when it arrives. */
export function inRoles<Unit extends object>(units: readonly Unit[], roles: readonly Role[]): (Unit & Cast)[] {
  return units.flatMap((unit, index) => {
    const role = at(roles, index)
    return role === 'out' ? [] : [{ ...unit, number: index + 1, arrives: role === 'on' ? null : role }]
  })
}
