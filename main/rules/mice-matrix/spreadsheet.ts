import type { Words } from '#engine/fields.ts'
import type { Cells, Spreadsheet } from '#engine/spreadsheet.ts'
import { type Mice, mostCastings, mostMmg, type Settings, type Troops } from './game.ts'
import { leastPounds } from './tables.ts'
import { usualTroops } from './troops.ts'
import { type Arm, arms, type Gun, guns } from './words.ts'

type Description = Words[string] & { readonly troops: Partial<Troops> & { readonly arm: Arm } }

function plain(arm: Arm): Description {
  return { ...arms[arm], troops: { arm } }
}

function crew(gun: Gun): Description {
  const also = ['gun crew', 'artillery', 'cannon', 'battery'].map((word) => `${gun} ${word}`)
  return { label: `${guns[gun].label} gun`, also, troops: { arm: 'gun-crew', gun } }
}

/** People write what a stand is in one cell, so the Arm column also takes words that settle the later columns. */
const descriptions = {
  foot: plain('foot'),
  mounted: plain('mounted'),
  'gun-crew': plain('gun-crew'),
  wagon: plain('wagon'),
  lancers: { label: 'Lancers', also: ['lance', 'uhlans'], troops: { arm: 'mounted', lance: true } },
  skirmishers: {
    label: 'Skirmishers',
    also: ['foot skirmishers', 'light infantry', 'rifles', 'jagers'],
    troops: { arm: 'foot', skirmishing: true },
  },
  'mounted-skirmishers': { label: 'Mounted skirmishers', troops: { arm: 'mounted', skirmishing: true } },
  'light-gun': crew('light'),
  'medium-gun': crew('medium'),
  'heavy-gun': crew('heavy'),
  'siege-gun': crew('siege'),
} satisfies Record<string, Description>

/** A size, or a weight of shot such as "6 pdr" or "12-pounder". */
function readGun(cells: Cells, usual: Gun | null): Gun | null {
  const text = cells.text('Gun')
  if (/^(?:none|no|n\/a|[-–—])?$/i.test(text)) return usual
  const weight = /^(\d+(?:[.,]\d+)?)[\s-]*(?:(?:pounder|pound|pdr|pr|lb)s?\.?)?$/i.exec(text)?.[1]
  if (!weight) return cells.word('Gun', guns)
  const pounds = Number(weight.replace(',', '.'))
  if (pounds === 0) return usual
  return pounds >= leastPounds.heavy ? 'heavy' : pounds >= leastPounds.medium ? 'medium' : 'light'
}

function read(cells: Cells, _period: string, settings: Settings): Troops {
  const { troops } = descriptions[cells.word('Arm', descriptions)]
  const usual = { ...usualTroops(troops.arm, settings), ...troops }
  return {
    arm: usual.arm,
    castings: cells.number('Castings', 1, mostCastings, usual.castings),
    mmg: cells.number('MMG', 0, mostMmg, usual.mmg),
    gun: readGun(cells, usual.gun),
    lance: cells.yesOrNo('Lances', usual.lance),
    skirmishing: cells.yesOrNo('Skirmishing', usual.skirmishing),
  }
}

export const spreadsheet: Spreadsheet<Mice> = {
  columns: {
    Arm: ['type', 'unit type', 'stand type', 'troop type', 'kind'],
    Castings: ['figures', 'figs', 'strength', 'men'],
    MMG: [],
    Gun: ['gun size', 'poundage', 'pounds', 'calibre'],
    Lances: ['lancers'],
    Skirmishing: ['skirmishers', 'skirmish', 'skirmish order'],
  },
  write: ({ arm, castings, mmg, gun, lance, skirmishing }) => ({
    Arm: arms[arm].label,
    Castings: String(castings),
    MMG: String(mmg),
    Gun: gun ? guns[gun].label : '',
    Lances: lance ? 'Yes' : '',
    Skirmishing: skirmishing ? 'Yes' : '',
  }),
  read,
}
