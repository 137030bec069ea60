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
import { at } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { textSchema } from '#shared/schemas.ts'
import { capitalized, listed } from '#shared/words.ts'
import { emptyBundle, type Reading } from './bundle.ts'
import { cellsOf, type Places, placesOf } from './csv-cells.ts'
import { commonColumns, headingWords, unguarded } from './csv-columns.ts'
import { readSheet, type SheetRow } from './csv-table.ts'
import { periodWords, quoted } from './vocabulary.ts'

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
    colour: cells.word('Colour', colourWords, army.colour),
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

/** `settingsFor` gives the house rules that fill in empty cells. */
export function readCsv(text: string, settingsFor: (rules: RuleSet) => JsonObject): Reading {
  const { header, rows } = readSheet(text)
  const commonPlaces = placesOf(header, headingWords(commonColumns))
  const games = new Map<RuleSet, { places: Places; settings: JsonObject }>()
  const armies = new Map<string, Army>()
  let above: { army: Army; number: string } | undefined

  for (const row of rows) {
    const cells = cellsOf(row, commonPlaces)
    // People often write an army's name and period only on its first row.
    const name = checked(cells, 'Army') || (above?.army.name ?? cells.word('Army', {}))
    const continues = above && sameName(above.army.name, name) ? above : undefined
    const period = cells.word('Period', periodWords, above?.army.period)
    const number = cells.text('Army number') || (continues?.number ?? '')
    const key = JSON.stringify([number, period, plainName(name)])
    const army = armies.get(key) ?? readArmy(cells, name, period, armies.size)
    armies.set(key, army)
    above = { army, number }

    const { rules } = periodNamed(period)
    const game = games.get(rules) ?? {
      places: placesOf(header, headingWords(rules.spreadsheet.columns)),
      settings: settingsFor(rules),
    }
    games.set(rules, game)
    if (cells.text('Unit') || [...game.places.values()].some((index) => row.cells[index])) {
      const troops = rules.units.schema.parse(rules.spreadsheet.read(cellsOf(row, game.places), period, game.settings))
      army.units.push(readUnit(cells, troops, army, rules))
    }
    checkLimits(row, army, armies.size)
  }
  if (!armies.size) refuse('It has headings, but no armies under them.')

  const used = new Set(
    [commonPlaces, ...Array.from(games.values(), ({ places }) => places)].flatMap((places) => [...places.values()]),
  )
  const ignored = header.cells
    .filter((_, index) => !used.has(index) && rows.some(({ cells }) => cells[index]))
    .map((heading) => quoted(heading))
  const notices = ignored.length ? [`Ignored the ${listed(ignored)} ${ignored.length > 1 ? 'columns' : 'column'}.`] : []
  return { ...emptyBundle, armies: [...armies.values()], notices }
}

function plainName(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'")
}

function sameName(a: string, b: string): boolean {
  return plainName(a) === plainName(b)
}

function checkLimits({ number }: SheetRow, army: Army, armies: number): void {
  if (army.units.length > limits.unitsInArmy)
    refuse(`Row ${number}: ${quoted(army.name)} has more than ${limits.unitsInArmy} units, which is the limit.`)
  if (armies > limits.armiesInFile)
    refuse(`Row ${number}: a file can hold at most ${limits.armiesInFile.toLocaleString('en')} armies.`)
}
