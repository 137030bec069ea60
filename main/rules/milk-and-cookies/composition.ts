import { type ArmyRow, type Composition, type Kind, type KindTable, restRow } from '#engine/army/composition.ts'
import { rollOnTable } from '#engine/army/table-roll.ts'
import type { Procedure } from '#engine/procedure.ts'
import { at, span } from '#shared/lists.ts'
import type { Origin } from '#shared/schemas.ts'
import { capitalized } from '#shared/words.ts'
import type { Milk, Settings, Troops } from './game.ts'
import { pictureOf } from './look.ts'
import { armyNames } from './names.ts'
import { horseAndMusket, modern, pikeAndShot, swordsAndShields } from './periods.ts'
import { armOf } from './troops.ts'
import { type Armor, qualities, type Quality, type UnitType, type Weapon, weapons } from './words.ts'

type Source = Kind<Milk> | KindTable<Milk>
type Size = 'light' | 'medium' | 'heavy'

function standCount(type: UnitType, settings: Settings): number {
  return settings[`${armOf({ type })}Stands`]
}

/** `pattern` repeats for as many stands as the house rules ask, so its most telling weapons come first. */
function kind(
  period: string,
  label: string,
  type: UnitType,
  pattern: readonly Weapon[],
  armor: Armor = 'none',
): Kind<Milk> {
  const listing = Object.keys(weapons)
  const withStands = (count: number): Troops => ({
    type,
    quality: 'trained',
    armor,
    stands: span(0, count - 1)
      .map((index) => at(pattern, index % pattern.length))
      .toSorted((a, b) => listing.indexOf(a) - listing.indexOf(b)),
  })
  const sample = withStands(4)
  return {
    id: kindOf(sample, period),
    label,
    picture: pictureOf(sample, period),
    troops: (settings) => withStands(standCount(type, settings)),
  }
}

function kindOf({ type, armor, stands }: Troops, period: string): string {
  const arm = armOf({ type })
  const weapon = at(stands, 0)
  if (type === 'missile')
    return `missile-${(['sling', 'long-bow', 'cross-bow'] as const).find((bow) => bow === weapon) ?? 'short-bow'}`
  if (arm === 'artillery' && period !== swordsAndShields) {
    const size = weapon.startsWith('light')
      ? 'light'
      : weapon.startsWith('heavy') && type !== 'horse-artillery'
        ? 'heavy'
        : 'medium'
    return `${type}-${size}`
  }
  if (type === 'tank') return `tank-${armor === 'none' ? 'light' : armor}`
  if (period === swordsAndShields && arm === 'cavalry') return `cavalry-${armor === 'medium' ? 'light' : armor}`
  if (period === swordsAndShields && type === 'infantry') return `infantry-${armor}`
  if (period === modern && type === 'infantry') {
    return `infantry-${!stands.includes('submachine-gun') ? 1 : stands.includes('rifle') ? 2 : 3}`
  }
  return type
}

function table(label: string, question: string, origin: Origin, results: KindTable<Milk>['results']): KindTable<Milk> {
  return { label, question, origin, results }
}

function evenTable(question: string, results: readonly (Source | null)[]): KindTable<Milk> {
  const even = results.map((result) => ({ result }))
  return table(question, question, 'house', even)
}

function row(min: number, max: number, one: string, source: Source): ArmyRow<Milk> {
  return { min, max, noun: [one, `${one}s`], source }
}

function cannon(period: string, type: 'foot-artillery' | 'horse-artillery', size: Size): Kind<Milk> {
  const label = `${weapons[`${size}-cannon`].label}${type === 'horse-artillery' ? ' (horse)' : ''}`
  return kind(period, label, type, [`${size}-cannon`])
}

function footArtillery(period: string): KindTable<Milk> {
  return table('Foot artillery', 'Which cannon for the foot artillery?', 'printed', [
    { faces: [1, 2], result: cannon(period, 'foot-artillery', 'light') },
    { faces: [3, 4, 5], result: cannon(period, 'foot-artillery', 'medium') },
    { faces: [6], result: cannon(period, 'foot-artillery', 'heavy') },
  ])
}

function swordsRows(period: string): ArmyRow<Milk>[] {
  const bows = (['sling', 'short-bow', 'long-bow', 'cross-bow'] as const).map((bow) =>
    kind(period, `${weapons[bow].label}s`, 'missile', [bow]),
  )
  const riders = [
    kind(period, 'Cavalry with no armor', 'light-cavalry', ['hand-weapon']),
    kind(period, 'Cavalry in light armor', 'light-cavalry', ['hand-weapon'], 'light'),
    kind(period, 'Cavalry in heavy armor', 'heavy-cavalry', ['hand-weapon'], 'heavy'),
  ]
  return [
    row(1, 2, 'missile unit', evenTable('What does the missile unit shoot?', bows)),
    row(1, 2, 'cavalry unit', evenTable('What armor does the cavalry wear?', riders)),
    row(
      6,
      8,
      'heavy-armor infantry unit',
      kind(period, 'Infantry in heavy armor', 'infantry', ['hand-weapon'], 'heavy'),
    ),
    restRow(
      ['light-armor infantry unit', 'light-armor infantry units'],
      kind(period, 'Infantry in light armor', 'infantry', ['hand-weapon'], 'light'),
    ),
  ]
}

const infantryUnits = ['infantry unit', 'infantry units'] as const

function pikeRows(period: string): ArmyRow<Milk>[] {
  return [
    row(0, 1, 'foot artillery unit', footArtillery(period)),
    row(1, 2, 'light cavalry unit', kind(period, 'Light cavalry', 'light-cavalry', ['carbine'])),
    restRow(infantryUnits, kind(period, 'Pike and musket infantry', 'infantry', ['pike', 'musket'])),
  ]
}

function musketRows(period: string): ArmyRow<Milk>[] {
  const horseArtillery = table('Horse artillery', 'Which cannon for the horse artillery?', 'printed', [
    { faces: [1, 2, 3, 4], result: cannon(period, 'horse-artillery', 'light') },
    { faces: [5, 6], result: cannon(period, 'horse-artillery', 'medium') },
  ])
  const either = [null, horseArtillery, kind(period, 'Heavy cavalry', 'heavy-cavalry', ['hand-weapon'])]
  return [
    row(1, 1, 'foot artillery unit', footArtillery(period)),
    row(0, 1, 'horse artillery or heavy cavalry unit', evenTable('Horse artillery, heavy cavalry or neither?', either)),
    row(1, 2, 'light cavalry unit', kind(period, 'Light cavalry', 'light-cavalry', ['carbine'])),
    row(1, 2, 'light infantry unit', kind(period, 'Light infantry', 'light-infantry', ['musket'])),
    restRow(infantryUnits, kind(period, 'Infantry', 'infantry', ['musket'])),
  ]
}

function modernRows(period: string): ArmyRow<Milk>[] {
  const [rifle, smg, lmg, mmg] = ['rifle', 'submachine-gun', 'light-machine-gun', 'medium-machine-gun'] as const
  const gun = (size: Size): Kind<Milk> =>
    kind(period, `${capitalized(size)} anti-tank gun`, 'anti-tank-gun', [`${size}-gun`])
  const tank = (size: Size): Kind<Milk> => kind(period, `${capitalized(size)} tank`, 'tank', [`${size}-gun`], size)

  const antiTank = table('Anti-tank', 'Which anti-tank unit?', 'printed', [
    {
      faces: [1],
      result: kind(period, 'Infantry with a bazooka', 'anti-tank-infantry', ['bazooka', rifle, lmg, rifle]),
    },
    { faces: [2, 3], result: gun('light') },
    { faces: [4, 5], result: gun('medium') },
    { faces: [6], result: gun('heavy') },
  ])
  const vehicles = table('Vehicles', 'Which vehicle?', 'printed', [
    { faces: [1], result: kind(period, 'Truck', 'truck', [mmg]) },
    { faces: [2, 3], result: kind(period, 'Half-track', 'half-track', [mmg], 'light') },
    { faces: [4], result: tank('light') },
    { faces: [5], result: tank('medium') },
    { faces: [6], result: tank('heavy') },
  ])
  const infantry = table('Infantry', 'Which kind of infantry?', 'printed', [
    { faces: [1, 2, 3], result: kind(period, 'Type I: rifles', 'infantry', [rifle, lmg, rifle, rifle]) },
    {
      faces: [4, 5],
      result: kind(period, 'Type II: rifles and submachine guns', 'infantry', [rifle, smg, lmg, rifle]),
    },
    { faces: [6], result: kind(period, 'Type III: submachine guns', 'infantry', [smg, lmg, smg, smg]) },
  ])
  return [
    row(0, 1, 'heavy weapons unit', kind(period, 'Heavy weapons', 'heavy-weapons', [mmg, 'mortar', mmg, mmg])),
    row(1, 2, 'anti-tank unit', antiTank),
    row(1, 4, 'vehicle unit', vehicles),
    restRow(infantryUnits, infantry),
  ]
}

const rows = new Map([
  [swordsAndShields, swordsRows(swordsAndShields)],
  [pikeAndShot, pikeRows(pikeAndShot)],
  [horseAndMusket, musketRows(horseAndMusket)],
  [modern, modernRows(modern)],
])

const ballistas = kind(swordsAndShields, 'Ballistas', 'foot-artillery', ['ballista'])

export const qualityFaces: readonly (readonly [Quality, readonly number[]])[] = [
  ['untrained', [1]],
  ['trained', [2, 3, 4]],
  ['veteran', [5]],
  ['elite', [6]],
]

function* finish(troops: Troops, settings: Settings): Procedure<Troops> {
  if (settings.quality === 'trained') return troops
  const options = qualityFaces.map(([value, faces]) => ({ value, faces, label: qualities[value].label }))
  return { ...troops, quality: yield* rollOnTable('quality', 'How well trained is this unit?', 'house', options) }
}

export const composition: Composition<Milk> = {
  origin: 'printed',
  rows: (period) => rows.get(period) ?? [],
  extras: (period) => (period === swordsAndShields ? [ballistas] : []),
  kindOf,
  finish,
  armyNames,
}
