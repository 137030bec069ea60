import { isolated } from '#shared/bidi.ts'
import { distanceText } from '#shared/distance.ts'
import { sameJson } from '#shared/json.ts'
import { listed } from '#shared/words.ts'
import { eras } from '../eras.ts'
import { defaults, type OwnKind, type Settings, type Troops } from '../game.ts'
import { issuedStands, weaponsFor } from '../kinds.ts'
import { diceEach } from '../melee-dice.ts'
import { firstMove } from '../movement.ts'
import type { MilkPeriod } from '../periods.ts'
import { armOf } from '../troops.ts'
import { types } from '../words.ts'

// A unit keeps its kind as it was. These compare that with the period as it is.

/** The unit's kind, with just the weapons that these stands carry. */
export function carrying(own: OwnKind, stands: readonly string[], { data }: MilkPeriod): OwnKind {
  return { ...own, weapons: weaponsFor(stands, [...own.weapons, ...data.weapons]) }
}

/** The unit as its kind now is. What the player changed on the unit itself stays. */
export function follow(troops: Troops, period: MilkPeriod, settings: Settings): Troops {
  const was = troops.own
  const now = period.kinds.get(troops.kind ?? '')?.troops(defaults).own
  if (!was || !now) return troops
  const [before, after] = [was.issue, now.issue]
  const unchanged = sameJson([before.stands, before.houseSize], [after.stands, after.houseSize])
  const edited = !sameJson(troops.stands, issuedStands(before, troops.stands.length))
  const stands = unchanged || edited ? troops.stands : issuedStands(after, settings[`${armOf(after)}Stands`])
  return {
    ...troops,
    type: troops.type === before.type ? after.type : troops.type,
    quality: troops.quality === (before.quality ?? 'trained') ? (after.quality ?? 'trained') : troops.quality,
    armor: troops.armor === before.armor ? after.armor : troops.armor,
    stands,
    own: { ...now, weapons: weaponsFor(stands, [...period.data.weapons, ...was.weapons]) },
  }
}

export function changes(troops: Troops, period: MilkPeriod, settings: Settings): string[] {
  const { id, name: periodName } = period.info
  const next = follow(troops, period, settings)
  const [was, now] = [troops.own, next.own]
  if (!was || !now) return []
  const name = `“${isolated(was.name)}”`
  if (!period.kinds.has(troops.kind ?? ''))
    return [`${isolated(periodName)} has no kind called ${name} now. Those units stay as they are.`]

  const move = (one: Troops): number => firstMove(one, id)
  const differences = [
    was.name !== now.name && `the name “${isolated(now.name)}”`,
    was.picture !== now.picture && 'another picture',
    troops.type !== next.type && `the ways of ${types[next.type].label.toLowerCase()}`,
    move(troops) !== move(next) && `a move of ${distanceText(move(next), settings.measure)}`,
    diceEach(troops).ready !== diceEach(next).ready && `melee dice of ${diceEach(next).ready} a stand`,
    troops.armor !== next.armor && `${next.armor === 'none' ? 'no' : next.armor} armor`,
    troops.quality !== next.quality && `${next.quality} troops`,
    !sameJson(troops.stands, next.stands) && 'different stands',
    (was.machineGun ?? true) !== (now.machineGun ?? true) && `${now.machineGun === false ? 'no' : 'a'} machine gun`,
  ].filter((text) => text !== false)
  const altered = was.weapons.filter((old) =>
    now.weapons.some((weapon) => weapon.id === old.id && !sameJson(weapon, old)),
  )
  return [
    ...(was.basedOn === now.basedOn ? [] : [`The period is now based on ${eras[now.basedOn].name}.`]),
    ...(differences.length ? [`${name} now has ${listed(differences)}.`] : []),
    ...altered.map((weapon) => `The weapon “${isolated(weapon.name)}” has changed.`),
  ]
}
