import { facesText } from '#engine/army/table-roll.ts'
import { keysOf } from '#shared/lists.ts'
import type { Chart } from '#shared/views/rules.ts'
import { diceText, scoreText, signed } from '#shared/words.ts'
import { qualityFaces } from './composition.ts'
import type { Settings } from './game.ts'
import { horseAndMusket, isEarly, modern, swordsAndShields, typesIn, weaponsIn } from './periods.ts'
import * as printed from './tables.ts'
import { armOf } from './troops.ts'
import { armors, qualities, types, weapons } from './words.ts'

function chart(
  title: string,
  columns: readonly string[],
  rows: readonly (readonly string[] | false)[],
  note?: string,
): Chart {
  return { title, origin: 'printed', columns, rows: rows.filter((row) => row !== false), note }
}

function inches(distance: number | undefined): string {
  return distance === undefined ? '–' : `${distance}"`
}

function score(on: number | undefined): string {
  return on === undefined ? 'No save' : scoreText(on)
}

function chargeText(dice: number): string {
  return dice ? `+${diceText(dice)}` : '+0"'
}

function footChart(period: string): Chart {
  const { usual, heavyArmor } = printed.footMoves
  const columns = isEarly(period) ? [usual, heavyArmor] : [usual]
  const row = (label: string, key: 'line' | 'moveAndFire' | 'column' | 'skirmish' | 'square'): string[] => [
    label,
    ...columns.map((moves) => inches(moves[key])),
  ]
  return chart(
    'Moving on foot',
    isEarly(period) ? ['Formation', 'Light or no armor', 'Heavy armor'] : ['Formation', 'Move'],
    [
      row('Line', 'line'),
      row('Line, and firing too', 'moveAndFire'),
      row('Column', 'column'),
      row('Skirmish', 'skirmish'),
      period === horseAndMusket && row('Square', 'square'),
      ['Charge', ...columns.map((moves) => chargeText(moves.chargeDice))],
    ],
  )
}

function mountedChart(period: string): Chart {
  const { cavalryMoves, artilleryMoves, vehicleMove } = printed
  const riders = keysOf(cavalryMoves).filter((type) => typesIn(period).includes(type))
  return chart(
    period === modern ? 'Moving on wheels and tracks' : 'Moving on hooves and wheels',
    ['Troops', 'Move', 'Charge'],
    [
      ...riders.map((type) => [
        types[type].label,
        inches(cavalryMoves[type].inches),
        chargeText(cavalryMoves[type].chargeDice),
      ]),
      period === modern && ['Vehicles', inches(vehicleMove), 'Tanks only (house rule)'],
      ['Artillery, unlimbered', inches(artilleryMoves.unlimbered), '–'],
      ['Artillery, limbered', inches(isEarly(period) ? artilleryMoves.early : artilleryMoves.foot), '–'],
      period === horseAndMusket && ['Horse artillery, limbered', inches(artilleryMoves.horse), '–'],
    ],
  )
}

function fireChart(period: string): Chart {
  const rows = weaponsIn(period).flatMap((weapon) => {
    const fire = printed.fire[weapon]
    if (!fire) return []
    const label = weapons[weapon].label + (weapon === 'mortar' ? ' (house rule)' : '')
    return [[label, String(fire.dice), ...fire.ranges.map((range) => `${range.inches}" on ${scoreText(range.on)}`)]]
  })
  const cannon = weaponsIn(period).includes('light-cannon')
  return chart(
    'Firing',
    ['Weapon', 'Dice', 'Short', 'Long'],
    rows,
    cannon ? 'Cannon fire canister at short range and ball at long.' : undefined,
  )
}

function saveChart(period: string): Chart {
  const { coverSaves, armorSaves } = printed
  return chart(
    'Saving a hit',
    ['Because of', 'Saved on'],
    [
      ['Soft cover, such as trees or a fence', score(coverSaves.soft)],
      ['Hard cover, such as a wall or a house', score(coverSaves.hard)],
      ['Fortifications', score(coverSaves.fortification)],
      ['Skirmishing', score(printed.skirmishSave)],
      ['The firer moved', score(printed.movedSave)],
      period === swordsAndShields && ['Light armor', score(armorSaves.light)],
      period === swordsAndShields && ['Heavy armor', score(armorSaves.heavy)],
    ],
  )
}

function tankChart(): Chart {
  const plates = ['light', 'medium', 'heavy'] as const
  const rows = keysOf(weapons)
    .filter((weapon) => printed.tankSaves[weapon])
    .map((weapon) => [weapons[weapon].label, ...plates.map((armor) => score(printed.tankSaves[weapon]?.[armor]))])
  return chart('Saving a tank', ['Hit by', ...plates.map((armor) => `${armors[armor].label} armor`)], rows)
}

function meleeCharts(period: string): Chart[] {
  const { standDice, unitDice } = printed
  const riders = typesIn(period).some((type) => armOf({ type }) === 'cavalry')
  const stand = (label: string, dice: { ready: number; disorganized: number }): string[] => [
    label,
    `${dice.ready}`,
    `${dice.disorganized}`,
  ]
  const absent = [
    !riders && unitDice.line,
    period !== horseAndMusket && unitDice.square,
    period !== modern && unitDice.tank,
  ]
  const bonuses = Object.values(unitDice).filter((bonus) => absent.every((missing) => missing !== bonus))
  return [
    chart(
      'Melee dice for each stand',
      ['Stand', 'Ready', 'Disorganized'],
      [
        stand(riders ? 'Foot or light cavalry' : 'Foot', standDice.light),
        stand(riders ? 'Heavy cavalry' : 'Tank', standDice.heavy),
        stand('Artillery', standDice.gun),
      ],
    ),
    chart(
      'Extra melee dice for the unit',
      ['When', 'Dice'],
      bonuses.map(({ label, dice }) => [label, signed(dice)]),
    ),
  ]
}

function moraleChart(): Chart {
  const grades = keysOf(qualities).map((quality) => [
    qualities[quality].label,
    signed(printed.moraleModifiers[quality]),
  ])
  return chart(
    'The morale die',
    ['Troops', 'Modifier'],
    [...grades, ['In cover', signed(printed.moraleInCover)]],
    'Low is good.',
  )
}

export function charts(period: string, settings: Settings): Chart[] {
  const qualityRows = qualityFaces.map(([quality, faces]) => [qualities[quality].label, facesText(faces)])
  const rolledQuality: Chart = { ...chart('Rolling for quality', ['Quality', 'Die'], qualityRows), origin: 'house' }
  return [
    footChart(period),
    mountedChart(period),
    fireChart(period),
    saveChart(period),
    ...(period === modern ? [tankChart()] : []),
    ...meleeCharts(period),
    moraleChart(),
    ...(settings.quality === 'rolled' ? [rolledQuality] : []),
  ]
}
