import type { Army } from '#shared/army.ts'
import { isolated } from '#shared/bidi.ts'
import type { Box } from '#shared/box.ts'
import type { JsonObject } from '#shared/json.ts'
import { grouped, span, sum, tallied } from '#shared/lists.ts'
import type { BoxView, Shortage } from '#shared/views/army.ts'
import { capitalized, counted, countedInWords, inWords, listed } from '#shared/words.ts'
import type { RuleSet } from '../rule-set.ts'
import { allowedText, type ArmyRow, armySize, type Kind, kindsIn } from './composition.ts'
import { lackingForPairs } from './pairs.ts'
import { armiesFielded, lackText, rowStock, shortageText, type Stock } from './stock.ts'

/** A box, with the armies that have figures out of it. */
export type OpenBox = {
  readonly rules: RuleSet
  readonly settings: JsonObject
  readonly box: Box
  readonly out: readonly Taker[]
}

type Taker = Pick<Army, 'name' | 'period' | 'units'>

type Taken = { readonly kind: string; readonly stands: number }

function takenBy(rules: RuleSet, armies: readonly Taker[]): Taken[] {
  return armies.flatMap(({ units, period }) =>
    units
      .filter((unit) => !unit.standIn)
      .map(({ troops }) => ({
        kind: rules.composition.kindOf(troops, period),
        stands: rules.units.look(troops, period).stands.length,
      })),
  )
}

/** Whole units of each kind that are still in the box. It is negative when more are out than the box ever held. */
function unitsLeft({ rules, settings, box, out }: OpenBox): [Kind, number][] {
  const taken = grouped(takenBy(rules, out), ({ kind }) => kind)
  const kinds = rules.composition.rows(box.period).flatMap((row) => kindsIn(row.source))
  return kinds.map((kind) => {
    const { count = 0, per = 'units' } = box.figures[kind.id] ?? {}
    const gone = taken.get(kind.id) ?? []
    if (per === 'units') return [kind, count - gone.length]
    const size = rules.units.look(kind.troops(settings), box.period).stands.length
    return [kind, Math.floor((count - sum(gone.map(({ stands }) => stands))) / size)]
  })
}

export function stockOf(open: OpenBox): Stock {
  return new Map(unitsLeft(open).map(([{ id }, left]) => [id, Math.max(0, left)]))
}

/** Says what the armies that are out use more of than the box holds. With `among`, only the kinds that those have. */
export function overdraftOf(open: OpenBox, among: readonly Taker[] = open.out): string | null {
  const own = new Set(takenBy(open.rules, among).map(({ kind }) => kind))
  const short = unitsLeft(open).filter(([{ id }, left]) => left < 0 && own.has(id))
  if (!short.length) return null
  const kinds = new Set(short.map(([{ id }]) => id))
  const users = open.out.filter((army) => takenBy(open.rules, [army]).some(({ kind }) => kinds.has(kind)))
  const who =
    users.length > 3 ? counted(users.length, ['army', 'armies']) : listed(users.map(({ name }) => isolated(name)))
  const what = short.length > 2 ? '' : ` of ${listed(short.map(([{ label }]) => `“${label}”`))}`
  return `${isolated(open.box.name)} has too few figures${what} for ${who}${users.length > 1 ? ' at once' : ''}.`
}

/** The armies that are asked of a box. `shape` is one army's row for each unit, if it is not the table's size. */
export type Wanted = { readonly count: number; readonly mirrored?: boolean; readonly shape?: readonly number[] }

function lacksFor(rows: readonly ArmyRow[], stock: Stock, { count, mirrored, shape }: Wanted): number[] {
  const pairs = mirrored ? Math.floor(count / 2) : 0
  if (!shape) return lackingForPairs(rows, stock, pairs, count - 2 * pairs)
  const wanted = tallied(shape)
  return rows.map((row, index) => Math.max(0, (wanted.get(index) ?? 0) * count - rowStock(row, stock)))
}

/** What the box lacks, found before any die is thrown. */
export function shortageOf(open: OpenBox, wanted: Wanted): Omit<Shortage, 'out'> | null {
  const { count, mirrored, shape } = wanted
  const stock = stockOf(open)
  const rows = open.rules.composition.rows(open.box.period)
  const lacks = lacksFor(rows, stock, wanted)
  const short = lackText(rows, lacks)
  if (!short) return null

  const armies = count === 1 ? 'a legal army' : countedInWords(count, ['legal army', 'legal armies'])
  const asked = shape ? `an army of ${shape.length}` : `${armies}${mirrored && count > 1 ? ' in mirrored pairs' : ''}`
  const can = span(1, count - 1).findLast((fewer) => sum(lacksFor(rows, stock, { ...wanted, count: fewer })) === 0)
  const inBox = (shape?.length ?? armySize) * count - sum(lacks)
  return {
    text: `${isolated(open.box.name)} cannot field ${asked}. It is short of ${short}.${can ? ` It has enough for ${inWords(can)}.` : ''}`,
    remedies: inBox >= count ? ['smaller', 'stand-ins'] : ['stand-ins'],
  }
}

export function boxView(open: OpenBox): Omit<BoxView, 'id' | 'period' | 'out'> {
  const { rules, box } = open
  const rows = rules.composition.rows(box.period)
  const stock = stockOf(open)
  const inUse = tallied(takenBy(rules, open.out).map(({ kind }) => kind))
  return {
    name: box.name,
    countsStands: rules.terms.tracking === 'stands',
    rows: rows.map((row) => ({
      label: capitalized(row.noun[1]),
      allowed: allowedText(row),
      kinds: kindsIn(row.source).map(({ id, label, picture }) => ({
        id,
        label,
        picture,
        ...(box.figures[id] ?? { count: 0, per: 'units' }),
        inUse: inUse.get(id) ?? 0,
      })),
    })),
    armies: armiesFielded(rows, stock),
    shortage: shortageText(rows, stock, 1),
    overdraft: overdraftOf(open),
  }
}
