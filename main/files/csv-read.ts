import type * as z from 'zod'
import { unitNamer } from '#engine/army/names.ts'
import { emptyArmy } from '#engine/army/raise.ts'
import type { Words } from '#engine/fields.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import type { Cells } from '#engine/spreadsheet.ts'
import { periodNamed } from '#rules/index.ts'
import { type Army, colourSchema, letterSchema, type Unit } from '#shared/army.ts'
import type { JsonObject } from '#shared/json.ts'
import { limits } from '#shared/limits.ts'
import { at, grouped } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { textSchema } from '#shared/schemas.ts'
import { capitalized, listed, withCommas } from '#shared/words.ts'
import { emptyBundle, type Reading } from './bundle.ts'
import { cellsOf, type Places, placesOf } from './csv-cells.ts'
import { commonColumns, headingWords, unguarded } from './csv-columns.ts'
import { readSheet, type SheetRow } from './csv-table.ts'
import { matchWord, periodWords, quoted } from './vocabulary.ts'

const colourWords = Object.fromEntries(
  colourSchema.options.map((colour) => [colour, { label: capitalized(colour) }]),
) as Words<Army['colour']>

function checked(cells: Cells, column: string, schema: z.ZodType<string> = textSchema): string {
  const parsed = schema.safeParse(unguarded(cells.text(column)))
  return parsed.success ? parsed.data : cells.refuse(column, at(parsed.error.issues, 0).message)
}

function readArmy(cells: Cells, name: string, period: string, place: number): Army {
  const army = emptyArmy(periodNamed(period).rules, period, name, place)
  return {
    ...army,
    label: checked(cells, 'Label'),
    letter: cells.text('Letter') ? checked(cells, 'Letter', letterSchema) : army.letter,
    // A club's own sheet may well have a Colour column that means paint.
    colour: matchWord(cells.text('Colour'), colourWords) ?? army.colour,
  }
}

function readUnit(common: Cells, troops: JsonObject, army: Army, rules: RuleSet): Unit {
  const taken = (): string[] => army.units.map(({ name }) => name)
  return {
    name: checked(common, 'Unit') || unitNamer(rules, army.period, army.name, taken())(troops),
    group: checked(common, 'Group'),
    standIn: common.yesOrNo('Stand-in', false),
    locked: common.yesOrNo('Locked', false),
    troops,
  }
}

function plainName(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'")
}

type Gathered = { readonly army: Army; readonly number: string; readonly rows: SheetRow[] }

/** Sorts the rows into armies, which is quick, and checks the limits. Reading the units comes after. */
function gather(text: string): { header: SheetRow; places: Places; armies: Gathered[] } {
  const armies = new Map<string, Gathered>()
  let found: { header: SheetRow; places: Places } | undefined
  let above: Gathered | undefined

  readSheet(text, (header) => {
    const places = placesOf(header, headingWords(commonColumns))
    found = { header, places }
    // A row may describe the army alone, and an unnamed unit has more to it than the army's own columns.
    const own = new Set(places.values())
    const isUnit = ({ cells }: SheetRow): boolean =>
      cells.some((cell, index) => cell && (index === places.get('Unit') || !own.has(index)))
    return (row) => {
      const cells = cellsOf(row, places)
      // People often write an army's name and period only on its first row.
      const name = checked(cells, 'Army') || (above?.army.name ?? cells.word('Army', {}))
      const continued = above && plainName(above.army.name) === plainName(name) ? above : undefined
      const period = cells.word('Period', periodWords, continued?.army.period)
      const number = cells.text('Army number') || (continued?.number ?? '')
      const key = JSON.stringify([number, period, plainName(name)])

      above = armies.get(key) ?? { army: readArmy(cells, name, period, armies.size), number, rows: [] }
      armies.set(key, above)
      if (isUnit(row) && above.rows.push(row) > limits.unitsInArmy)
        refuse(`Row ${row.number}: ${quoted(name)} has more than ${limits.unitsInArmy} units, which is the limit.`)
      if (armies.size > limits.armiesInFile)
        refuse(`Row ${row.number}: a file can hold at most ${withCommas(limits.armiesInFile)} armies.`)
    }
  })
  return found && armies.size
    ? { ...found, armies: [...armies.values()] }
    : refuse('It has headings, but no armies under them.')
}

/** `settingsFor` gives the house rules that fill in empty cells. */
export function readCsv(text: string, settingsFor: (rules: RuleSet) => JsonObject): Reading {
  const { header, places, armies } = gather(text)
  const used = new Set(places.values())

  for (const [rules, own] of grouped(armies, ({ army }) => periodNamed(army.period).rules)) {
    const gamePlaces = placesOf(header, headingWords(rules.spreadsheet.columns))
    const settings = settingsFor(rules)
    for (const index of gamePlaces.values()) used.add(index)
    for (const { army, rows } of own) {
      for (const row of rows) {
        const common = cellsOf(row, places)
        if (!common.text('Unit') && ![...gamePlaces.values()].some((index) => row.cells[index])) continue
        const troops = rules.units.schema.parse(rules.spreadsheet.read(cellsOf(row, gamePlaces), army.period, settings))
        army.units.push(readUnit(common, troops, army, rules))
      }
    }
  }

  const filled = (index: number): boolean => armies.some(({ rows }) => rows.some(({ cells }) => cells[index]))
  const ignored = header.cells.flatMap((heading, index) =>
    !used.has(index) && filled(index) ? (heading ? quoted(heading) : 'unnamed') : [],
  )
  const notices = ignored.length ? [`Ignored the ${listed(ignored)} ${ignored.length > 1 ? 'columns' : 'column'}.`] : []
  return { ...emptyBundle, armies: armies.map(({ army }) => army), notices }
}
