import { kindsFor } from '#engine/army/composition.ts'
import type { Words } from '#engine/fields.ts'
import type { Cells, Spreadsheet } from '#engine/spreadsheet.ts'
import { at, repeated } from '#shared/lists.ts'
import { composition } from './composition.ts'
import { patternsOf, tidy } from './editing.ts'
import { type Milk, mostStands, type Settings, type Troops } from './game.ts'
import { isEarly, modern, periods } from './periods.ts'
import { armOf, firearms } from './troops.ts'
import { armors, qualities, types, type UnitType, type Weapon, weapons } from './words.ts'

/** Neighbouring stands of one kind are counted together, so their order survives. */
function standsText(stands: readonly Weapon[]): string {
  const starts = stands.flatMap((weapon, index) => (weapon === stands[index - 1] ? [] : [index]))
  return starts
    .map(
      (start, run) => `${(starts[run + 1] ?? stands.length) - start} ${weapons[at(stands, start)].label.toLowerCase()}`,
    )
    .join(', ')
}

/** A type of unit, or a result of the army table, such as "Heavy tank" or "Type II". */
function kindWords(period: string): Words {
  const kinds = kindsFor(composition, period).map(({ id, label }) => [
    `kind ${id}`,
    { label, also: label.split(':', 1) },
  ])
  const cavalry = isEarly(period) && {
    'light-cavalry': { ...types['light-cavalry'], also: [...types['light-cavalry'].also, 'cavalry'] },
  }
  return { ...Object.fromEntries(kinds), ...types, ...cavalry }
}

const kindsByPeriod = new Map(periods.map(({ id }) => [id, kindWords(id)]))

const cannons: Readonly<Partial<Record<Weapon, Weapon>>> = {
  'light-gun': 'light-cannon',
  'medium-gun': 'medium-cannon',
  'heavy-gun': 'heavy-cannon',
}

function readWeapon(cells: Cells, name: string, usual: Troops, period: string): Weapon {
  const own = firearms(usual, usual.stands).find((weapon) => weapon.endsWith('-machine-gun'))
  if (own && /^(machine[ -]?gun|mg)s?$/i.test(name)) return own
  const weapon = cells.wordIn('Stands', name, weapons)
  // The army table calls a cannon a gun.
  return period === modern ? weapon : (cannons[weapon] ?? weapon)
}

/** "3 rifles, 1 LMG", "rifle x3 + LMG", "pike and musket", "4 stands", or nothing. `patterns` gives the usual units of a size. */
function readStands(cells: Cells, patterns: (size?: number) => Troops[], period: string): Weapon[] {
  const text = cells
    .text('Stands')
    .normalize('NFKC')
    .replace(/\s*\b(stands?|bases?)( of)?\b/gi, '')
    .trim()
  const usual = at(patterns(), 0)
  const outOfRange = (): never =>
    cells.refuse('Stands', `“${cells.text('Stands')}” is not from 1 to ${mostStands} stands.`)
  if (/^[-–—]?$/.test(text)) return usual.stands
  if (/^[\d\s.,+-]+$/.test(text))
    return /^[1-8]([.,]0{1,2})?$/.test(text) ? at(patterns(parseInt(text, 10)), 0).stands : outOfRange()

  const parts = text
    .split(/\s*(?:[,;+&/\n]|\band\b)\s*|(?<=[a-z]{2})\s+(?=\d+\s*[a-z])/i)
    .filter(Boolean)
    .map((part) => {
      const [, before, name = part, after] =
        /^(?:(\d+)\s*(?:[×*]|x(?!-?bow))?\s*)?(.+?)(?:\s*[x×*(]\s*(\d+)\)?)?$/i.exec(part) ?? []
      return { weapon: readWeapon(cells, name, usual, period), count: before ?? after }
    })
  if (parts.every(({ count }) => count === undefined)) {
    const named = new Set(parts.map(({ weapon }) => weapon))
    const carries = (troops: Troops): Set<Weapon> => new Set([...troops.stands, ...firearms(troops, troops.stands)])
    const whole = patterns().find(
      (troops) => carries(troops).size === named.size && [...named].every((weapon) => carries(troops).has(weapon)),
    )
    if (whole) return whole.stands
    if (parts.length === 1)
      return named.has('bazooka') && usual.stands.includes('bazooka')
        ? usual.stands
        : repeated(usual.stands.length, at(parts, 0).weapon)
  }
  const stands = parts.flatMap(({ weapon, count = 1 }) => repeated(Math.min(Number(count), mostStands + 1), weapon))
  return stands.length >= 1 && stands.length <= mostStands ? stands : outOfRange()
}

function read(cells: Cells, period: string, settings: Settings): Troops {
  const word = cells.word('Type', kindsByPeriod.get(period) ?? types)
  const kind = kindsFor(composition, period).find(({ id }) => word === `kind ${id}`)
  const type = kind?.troops(settings).type ?? (word as UnitType)
  const worn = /\p{L}/u.test(cells.text('Armor')) ? cells.word('Armor', armors) : undefined

  const patterns = (size?: number): Troops[] => {
    const sized = size ? { ...settings, [`${armOf({ type })}Stands`]: size } : settings
    const all = kind ? [kind.troops(sized)] : patternsOf(type, period, sized)
    return all.toSorted((a, b) => Number(b.armor === worn) - Number(a.armor === worn))
  }
  const stands = readStands(cells, patterns, period)
  const alike = patterns().find((troops) => troops.stands[0] === stands[0]) ?? at(patterns(), 0)
  const troops = {
    type,
    quality: cells.word('Quality', qualities, 'trained'),
    armor: cells.word('Armor', armors, alike.armor),
    stands,
  }
  // "Cavalry" alone is light or heavy by its armor.
  return /^cav(alry)?\W*$/i.test(cells.text('Type')) ? tidy(troops, 'armor', period, settings) : troops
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
