import { kindsFor } from '#engine/army/composition.ts'
import { choiceField, optionsOf } from '#engine/fields.ts'
import type { Field } from '#shared/field.ts'
import { listed } from '#shared/words.ts'
import { composition } from './composition.ts'
import { type Settings, mostStands, type Troops } from './game.ts'
import { periods, swordsAndShields, typesIn, weaponsIn } from './periods.ts'
import { armOf } from './troops.ts'
import { type Armor, armors, qualities, types, type UnitType, weapons } from './words.ts'

function armorsFor(type: UnitType, period: string): readonly Armor[] {
  if (type === 'tank') return ['light', 'medium', 'heavy']
  if (type === 'half-track') return ['light']
  if (period !== swordsAndShields || type === 'missile' || armOf({ type }) === 'artillery') return ['none']
  return ['none', 'light', 'heavy']
}

export function fields({ type, quality, armor, stands }: Troops, period: string): Field[] {
  const allowed = armorsFor(type, period)
  const fixedArmor = allowed.length === 1 && allowed.includes(armor)
  const options = optionsOf(weapons, [...new Set([...weaponsIn(period), ...stands])])
  return [
    choiceField('type', 'Type', type, types, typesIn(period)),
    choiceField('quality', 'Quality', quality, qualities),
    ...(fixedArmor ? [] : [choiceField('armor', 'Armor', armor, armors, allowed)]),
    { kind: 'stands', id: 'stands', label: 'Stands', value: stands, options, max: mostStands },
  ]
}

/** Every way that the army tables make this type of unit, in this period if it has the type. */
export function patternsOf(type: UnitType, period: string, settings: Settings): Troops[] {
  for (const id of [period, ...periods.map((other) => other.id)]) {
    const patterns = kindsFor(composition, id)
      .map((kind) => kind.troops(settings))
      .filter((troops) => troops.type === type)
    if (patterns.length) return patterns
  }
  return []
}

export function tidy(troops: Troops, changed: string, period: string, settings: Settings): Troops {
  if (changed === 'type') return { ...troops, ...patternsOf(troops.type, period, settings)[0], quality: troops.quality }
  if (changed === 'armor' && period === swordsAndShields && armOf(troops) === 'cavalry') {
    return { ...troops, type: troops.armor === 'heavy' ? 'heavy-cavalry' : 'light-cavalry' }
  }
  return troops
}

export function problems(troops: Troops, period: string): string[] {
  const { type, armor, stands } = troops
  const strange = [...new Set(stands)].filter((weapon) => !weaponsIn(period).includes(weapon))
  const strangeNames = strange.map((weapon) => weapons[weapon].label.toLowerCase())
  const allowed = armorsFor(type, period)
  const wears = allowed.map((kind) => (kind === 'none' ? 'no' : kind))
  const misnamed =
    period === swordsAndShields && armOf(troops) === 'cavalry' && (type === 'heavy-cavalry') !== (armor === 'heavy')
  return [
    strange.length > 0 && `This period has no ${listed(strangeNames, 'or')}.`,
    !allowed.includes(armor) &&
      `This type of unit has ${listed(wears, 'or')} armor, not ${armor === 'none' ? 'none' : armor}.`,
    misnamed && 'Cavalry in heavy armor is heavy cavalry, and all other cavalry is light.',
    type === 'horse-artillery' && stands.includes('heavy-cannon') && 'Horse artillery has light or medium cannon.',
  ].filter((problem) => problem !== false)
}
