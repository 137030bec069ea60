import { stringify } from 'csv-stringify/sync'
import { periodName } from '#engine/army/check.ts'
import { rulesNamed } from '#rules/index.ts'
import type { Army } from '#shared/army.ts'
import { capitalized } from '#shared/words.ts'
import { type CommonColumn, guarded } from './csv-columns.ts'

type Row = Partial<Record<CommonColumn, string>>

function rowsOf(army: Army, index: number): Row[] {
  const rules = rulesNamed(army.rules)
  const head: Row = {
    Army: guarded(army.name),
    Period: periodName(rules, army.period),
    Label: guarded(army.label),
    Letter: army.letter,
    Colour: capitalized(army.colour),
    'Army number': String(index + 1),
  }
  const units = army.units.map((unit) => ({
    ...head,
    ...rules.spreadsheet.write(unit.troops),
    Unit: guarded(unit.name),
    Group: guarded(unit.group),
    'Stand-in': unit.standIn ? 'Yes' : '',
    Locked: unit.locked ? 'Yes' : '',
  }))
  return units.length ? units : [head]
}

/** The byte-order mark is what makes Excel read it as UTF-8. */
export const csvOptions = { header: true, bom: true, record_delimiter: 'windows', quoted_match: /[;\t]/ }

/** One row a unit. */
export function writeCsv(armies: readonly Army[]): string {
  const rows = armies.flatMap(rowsOf)
  const games = [...new Set(armies.map((army) => army.rules))].map(rulesNamed)
  const own = new Set(games.flatMap((rules) => Object.keys(rules.spreadsheet.columns)))
  const used = (['Group', 'Stand-in', 'Locked', 'Label'] as const).filter((column) => rows.some((row) => row[column]))
  const columns = ['Army', 'Period', 'Unit', ...own, ...used, 'Letter', 'Colour', 'Army number']
  return stringify(rows, { columns, ...csvOptions })
}
