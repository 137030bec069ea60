import { houseOrOwn } from '#engine/rulings.ts'
import { grouped } from '#shared/lists.ts'
import { capitalized, diceText } from '#shared/words.ts'
import type { Fact, FactGroup } from '#shared/views/army.ts'
import { defaults, type Settings, type Troops } from './game.ts'
import { diceEach } from './melee-dice.ts'
import { chargeDice, moveAndFireInches, moveInches } from './movement.ts'
import { armorSave, halfTrackSave } from './saves.ts'
import { skirmishSave, tankSaves } from './tables.ts'
import { armOf, formationsOf, shoots } from './troops.ts'
import { batteries } from './volley.ts'
import { type Weapon, weapons } from './words.ts'

export const noBonus = '+0"'

function plain(label: string, text: string): Fact {
  return { label: capitalized(label), values: [{ text }] }
}

function needs(label: string, on: number): Fact {
  return { label: capitalized(label), values: [{ text: '', on }] }
}

export function moves(troops: Troops, period: string): Fact[] {
  const byDistance = grouped(formationsOf(troops, period), (formation) => moveInches(troops, period, formation))
  const marches = Array.from(byDistance, ([inches, alike]) => plain(alike.join(', '), `${inches}"`))
  const firing = armOf(troops) === 'foot' && shoots(troops) ? moveAndFireInches(troops, period, 'line') : null
  const dice = chargeDice(troops, period)
  return [
    ...(marches.length > 1 ? marches : [plain('Move', `${moveInches(troops, period, null)}"`)]),
    ...(firing ? [plain('Line, firing', `${firing}"`)] : []),
    ...(dice === null ? [] : [plain('Charge', dice ? `+${diceText(dice)}` : noBonus)]),
  ]
}

export function ranges(troops: Troops): Fact[] {
  return batteries(troops).map(({ weapon, stands, dice, ranges: bands }) => ({
    label: weapon.includes('machine') ? weapons[weapon].short : weapons[weapon].label,
    dice: stands * dice,
    values: bands.map(({ inches, on }) => ({ text: `${inches}"`, on })),
    origin: weapon === 'mortar' ? 'house' : undefined,
  }))
}

export function saves(troops: Troops, period: string): Fact[] {
  if (troops.type !== 'tank' && troops.type !== 'half-track') {
    const skirmishing = formationsOf(troops, period).includes('skirmish') ? [needs('Skirmishing', skirmishSave)] : []
    return [...armorSave(troops, period).map(({ label, on }) => needs(label, on)), ...skirmishing]
  }
  const guns: readonly Weapon[] = ['light-gun', 'medium-gun', 'heavy-gun']
  const againstGuns = guns.map((gun) => {
    const on = tankSaves[gun]?.[troops.armor]
    const label = gun === 'light-gun' ? 'Light gun, bazooka' : weapons[gun].label
    return on ? needs(label, on) : plain(label, 'none')
  })
  if (troops.type === 'tank') return [...againstGuns, { ...plain('Others', 'no harm'), origin: 'house' }]
  return [...againstGuns, needs('Others', halfTrackSave)].map((save) => ({ ...save, origin: 'house' }))
}

export function facts(troops: Troops, period: string, settings: Settings): FactGroup[] {
  const { ready } = diceEach(troops)
  const fighting: Fact[] = [
    plain('Each stand', diceText(ready)),
    { ...needs('Hits on', settings.meleeOn), origin: houseOrOwn(settings, defaults, 'meleeOn') },
  ]
  return [
    { title: 'Move', picture: 'boots', facts: moves(troops, period) },
    { title: 'Shoot', picture: 'target', facts: ranges(troops) },
    { title: 'Save', picture: 'shield', facts: saves(troops, period) },
    { title: 'Melee', picture: 'swords', facts: fighting },
  ]
}
