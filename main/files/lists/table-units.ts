import { limits } from '#shared/limits.ts'
import { quoted } from '../vocabulary.ts'
import { columnName, isBlank, plainNumber, type Typed } from './cells.ts'
import { countAfter, countBefore } from './counts.ts'
import { type Dialect, withNote } from './dialect.ts'
import { oneLine } from './table-rows.ts'
import { leaveOut, type Transcript } from './transcript.ts'
import { insistOnUnits, unitsIn } from './unit-line.ts'
import type { Wanted } from './unit-words.ts'

export type UnitRow = {
  readonly name: string
  /** This and `quantity` are undefined in a table with no such column. */
  readonly type: string | undefined
  readonly quantity: string | undefined
  readonly details: Typed
  /** As we wrote it, so that its name means only itself. */
  readonly exported: boolean
}

function unitsOfType(type: string, dialect: Dialect, transcript: Transcript): Wanted[] {
  const description = /[\d,;&+]| and /i.test(type) ? null : dialect.describe(type)
  if (description?.types) return [{ name: '', count: null, description }]
  const units = insistOnUnits(oneLine(type), dialect, transcript, { column: dialect.rules.spreadsheet.typeColumn })
  if (units.length > 1) transcript.note(`${quoted(type)} was read as ${units.length} kinds of unit.`)
  return units
}

/** "Cavalry" is heavy if the unit is called the Cuirassiers. */
function narrowed(unit: Wanted, name: string, dialect: Dialect): Wanted {
  const { types } = unit.description
  if (!name || !types || types.length < 2 || dialect.choices.includes(types[0] ?? '')) return unit
  const type = unitsIn(oneLine(name), [dialect])?.[0]?.description.types?.[0]
  if (!type || type === types[0] || !types.includes(type)) return unit
  return {
    ...unit,
    description: withNote({ ...unit.description, types: [type] }, `It was read as ${type.toLowerCase()}, by its name.`),
  }
}

/** A Unit cell is a name, unless it is a count and a type. */
function named(unit: Wanted, name: string, dialect: Dialect, transcript: Transcript): Wanted {
  const words = name.slice(0, limits.nameLength).replace(/ ?\((\d+)\)$/, ' x$1')
  const after = countAfter(words)
  const count = countBefore(words) ?? (after?.bare ? undefined : after)
  const described = count && dialect.describe(count.rest)
  if (!count || !described?.types) return { ...narrowed(unit, name, dialect), name: name || unit.name }
  const both = dialect.merged(unit.description, described)
  // "95 Rifles" is a regiment.
  const isCount = both !== null && (unit.count ?? count.count) === count.count && (!count.bare || count.count <= 12)
  if (!isCount || count.bare)
    transcript.note(`${quoted(name)} was read as ${isCount ? 'a count' : 'a name, not as a count'}.`)
  return isCount ? { ...unit, count: count.count, description: both } : { ...unit, name }
}

function unitsWithoutType(row: UnitRow, dialect: Dialect, transcript: Transcript): Wanted[] {
  const { name, type, details } = row
  const { typeColumn } = dialect.rules.spreadsheet
  const units = unitsIn(oneLine(name), [dialect])
  if (units && type !== undefined) transcript.note(`The ${typeColumn} is empty, so it was taken from ${quoted(name)}.`)
  if (units) return units
  const weapon = dialect.describe(details.Weapon ?? '')
  if (weapon?.types)
    return [
      { name, count: null, description: withNote({ ...weapon, cells: {} }, 'The type was taken from the weapon.') },
    ]
  if (name && type === undefined) return insistOnUnits(oneLine(name), dialect, transcript)

  const { place } = transcript
  const text = `${place}: what type of unit is ${name ? quoted(name) : 'this'}?`
  const answer = transcript.ask(
    { key: `type of ${place}`, text, choices: [...dialect.choices, leaveOut], suggestion: null },
    `${place}, ${columnName(transcript, typeColumn)}: it is empty, but is needed.`,
  )
  return unitsOfType(answer, dialect, transcript).map((unit) => ({ ...unit, name }))
}

function quantityOf(typed: string | undefined, { count }: Wanted, transcript: Transcript): number | null {
  if (typed === '' && count === null) transcript.note('The Quantity is empty, and was read as 1.')
  if (!typed) return count
  const found = countBefore(isBlank(typed) ? '0' : plainNumber(oneLine(typed)))
  const column = columnName(transcript, 'Quantity')
  if (!found || found.rest)
    return transcript.refuse(`${quoted(typed)} is not a whole number from 0 to ${limits.unitsInArmy}.`, column)
  if (count !== null && count !== found.count)
    transcript.refuse(`it says ${found.count}, but the row also counts ${count}.`, column)
  return found.count
}

/** What a row asks for, by its Unit, Type and Quantity. */
export function unitsOfRow(row: UnitRow, dialect: Dialect, transcript: Transcript): Wanted[] {
  const { name, type = '', quantity, exported } = row
  const units = isBlank(type)
    ? unitsWithoutType(row, dialect, transcript)
    : unitsOfType(type, dialect, transcript).map((unit) =>
        exported ? { ...unit, name } : named(unit, name, dialect, transcript),
      )
  return units.map((unit) => ({ ...unit, count: quantityOf(quantity, unit, transcript) }))
}
