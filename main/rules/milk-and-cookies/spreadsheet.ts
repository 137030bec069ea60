import type { Cells, Spreadsheet } from '#engine/spreadsheet.ts'
import { at, repeated } from '#shared/lists.ts'
import { patternsOf } from './editing.ts'
import { defaults, type Milk, mostStands, type Settings, type Troops } from './game.ts'
import { armOf } from './troops.ts'
import { armors, qualities, types, type Weapon, weapons } from './words.ts'

/** Neighbouring stands of one kind are counted together, so their order survives. */
function standsText(stands: readonly Weapon[]): string {
  const starts = stands.flatMap((weapon, index) => (weapon === stands[index - 1] ? [] : [index]))
  return starts
    .map(
      (start, run) => `${(starts[run + 1] ?? stands.length) - start} ${weapons[at(stands, start)].label.toLowerCase()}`,
    )
    .join(', ')
}

/** "3 rifles, 1 LMG", "rifle x3 + LMG", or a weapon alone for a whole unit of them. Null for a bare number. */
function readStands(cells: Cells, usual: number): Weapon[] | null {
  const text = cells.text('Stands')
  if (!text || /^[\d\s.,+-]+$/.test(text)) return null
  const parts = text.split(/\s*(?:[,;+&/\n]|\band\b)\s*/i).filter(Boolean)
  const stands = parts.flatMap((part) => {
    const [, before, name = part, after] =
      /^(?:(\d+)\s*(?:[×*]|x(?!-?bow))?\s*)?(.+?)(?:\s*[x×*(]\s*(\d+)\)?)?$/i.exec(part) ?? []
    const weapon = cells.wordIn('Stands', name.replace(/\s+(stands?|bases?)$/i, ''), weapons)
    const count = Number(before ?? after ?? (parts.length === 1 ? usual : 1))
    return repeated(Math.min(count, mostStands + 1), weapon)
  })
  if (stands.length < 1 || stands.length > mostStands)
    cells.refuse('Stands', `a unit has from 1 to ${mostStands} stands, not “${text}”.`)
  return stands
}

function read(cells: Cells, period: string, settings: Settings): Troops {
  const type = cells.word('Type', types)
  const quality = cells.word('Quality', qualities, 'trained')
  const usual = patternsOf(type, period, settings)
  const given = readStands(cells, at(usual, 0).stands.length)
  const count = given?.length ?? cells.number('Stands', 1, mostStands, at(usual, 0).stands.length)

  const sized = { ...defaults, [`${armOf({ type })}Stands`]: count }
  const patterns = patternsOf(type, period, sized)
  const byWeapon = patterns.find((troops) => troops.stands[0] === given?.[0])
  const armor = cells.word('Armor', armors, (byWeapon ?? at(patterns, 0)).armor)
  const byArmor = patterns.find((troops) => troops.armor === armor) ?? at(patterns, 0)
  return { type, quality, armor, stands: given ?? byArmor.stands }
}

export const spreadsheet: Spreadsheet<Milk> = {
  columns: {
    Type: ['unit type', 'troop type', 'kind'],
    Quality: ['grade', 'training'],
    Armor: [],
    Stands: ['bases', 'weapons'],
  },
  write: ({ type, quality, armor, stands }) => ({
    Type: types[type].label,
    Quality: qualities[quality].label,
    Armor: armors[armor].label,
    Stands: standsText(stands),
  }),
  read,
}
