import { facesText } from '#engine/army/table-roll.ts'
import { grouped, keysOf } from '#shared/lists.ts'
import type { Chart } from '#shared/views/rules.ts'
import { signed } from '#shared/words.ts'
import { bandText } from './ranges.ts'
import { steps } from './sequence.ts'
import * as printed from './tables.ts'
import { columns, covers, effects, guns, type Loss, yardsText } from './words.ts'

const { flightYards, leastPounds, meleeModifiers, meleeRows, musketryRows, nearYards, rowText, surrender } = printed

const someCovers = keysOf(covers).filter((cover) => cover !== 'none')

function bandHeads(limits: readonly number[]): string[] {
  return limits.map((_, band) => `${bandText(limits, band)} yd`)
}

const musketry: Chart = {
  title: 'Musketry (% to hit)',
  origin: 'printed',
  columns: ['Firepower', ...bandHeads(printed.musketRanges), 'Skirmish', 'Skirmish effect'],
  rows: musketryRows.map((row) => [
    rowText(musketryRows, row),
    ...[...row.chances, row.skirmish].map(String),
    effects[row.effect].label,
  ]),
  note: `From firepower 7 up, the longest band is better than the one before it. That looks odd, and is kept as printed. A retreat is ${yardsText(flightYards)}.`,
}

const gunRows = {
  light: `${guns.light.label} (1–4 pounds)`,
  medium: `${guns.medium.label} (${leastPounds.medium}–${leastPounds.heavy - 1} pounds)`,
  heavy: `${guns.heavy.label} (${leastPounds.heavy}+ pounds)`,
  siege: guns.siege.label,
  shell: 'Shell',
}

const artillery: Chart = {
  title: 'Artillery (% to hit)',
  origin: 'printed',
  columns: ['Gun', ...bandHeads(printed.gunRanges)],
  rows: keysOf(gunRows).map((gun) => [gunRows[gun], ...printed.gunChances[gun].map(String)]),
  note: 'Shell is the same in the second and third bands, and siege guns are no better than heavy ones in the last: both are kept as printed. No row has the 5-pounder, and there is no longest range.',
}

function byRange(label: string, { near, far }: printed.ByRange): string[] {
  return [label, signed(near), signed(far)]
}

const artilleryModifiers: Chart = {
  title: 'Artillery modifiers',
  origin: 'printed',
  columns: ['Target', `Up to ${nearYards} yd`, `${nearYards + 1}+ yd`],
  rows: [
    byRange('Same as last turn', printed.sameTargetBonus),
    byRange('Mounted, wagon or limbered', printed.largeTargetBonus),
    ...someCovers.map((cover) => byRange(covers[cover].label, printed.gunCover[cover])),
    ['Skirmishing', 'Half', 'Half'],
  ],
  note: 'A chance that falls to 0 or below misses without a roll.',
}

const melee: Chart = {
  title: 'Field melee (% to hit)',
  origin: 'printed',
  columns: ['Melee value', ...keysOf(columns).map((column) => columns[column].label)],
  rows: meleeRows.map((row) => [rowText(meleeRows, row), ...keysOf(columns).map((column) => String(row[column]))]),
  note: 'Charging is against a stand that holds, Holding is against one that charges, and Engaged is for a melee left over from an earlier turn.',
}

const meleeValue: Chart = {
  title: 'Melee value: castings + MMG, and then',
  origin: 'printed',
  columns: ['When', 'Add'],
  rows: [
    ['Mounted', signed(meleeModifiers.mounted)],
    ['Mounted with lances, a further', signed(meleeModifiers.lance)],
    ['Skirmishing', signed(meleeModifiers.skirmishing)],
    ['Against a gun crew', signed(meleeModifiers.enemyCrew)],
    ['Against skirmishers', signed(meleeModifiers.enemySkirmishing)],
    ...someCovers.map((cover) => [
      `Enemy holding ${covers[cover].label.toLowerCase()}`,
      signed(printed.meleeCover[cover]),
    ]),
  ],
}

const lossTexts: Readonly<Record<Loss, string>> = {
  halt: 'Halts: no charge, no counter-charge, no gunfire',
  flee: `Flees ${yardsText(flightYards)}; a crew leaves its guns`,
  'flee+1': `Flees ${yardsText(flightYards)}, one casting fewer`,
  surrender: `Surrenders, when down to ${surrender.castings} castings or fewer with an enemy within ${yardsText(surrender.yards)}; if not, as 9`,
}

const moraleLoss: Chart = {
  title: 'Morale loss',
  origin: 'printed',
  columns: ['d10', 'The stand'],
  rows: keysOf(lossTexts).map((loss) => [facesText(printed.lossFaces[loss].map((face) => face % 10)), lossTexts[loss]]),
}

const turn: Chart = {
  title: 'The turn',
  origin: 'printed',
  columns: ['Phase', 'Steps'],
  rows: Array.from(
    grouped(steps, ({ phase }) => phase),
    ([phase, within]) => [phase, within.map(({ title }, index) => `${index + 1}. ${title}.`).join(' ')],
  ),
  note: 'The sheet sets out the movement steps as 1, 3, 2, 4. They are played here in the order of their numbers.',
}

export const charts = [musketry, artillery, artilleryModifiers, melee, meleeValue, moraleLoss, turn]
