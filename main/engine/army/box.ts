import type { Army } from '#shared/army.ts'
import type { Box } from '#shared/box.ts'
import type { JsonObject } from '#shared/json.ts'
import { grouped, sum, tallied } from '#shared/lists.ts'
import type { BoxView, Shortage } from '#shared/views/army.ts'
import { capitalized, countedInWords, inWords, listed } from '#shared/words.ts'
import type { RuleSet } from '../rule-set.ts'
import { allowedText, type Kind, kindsIn } from './composition.ts'
import { type Batch, batchNeeds } from './raise.ts'
import { armiesFielded, shortageText, type Stock } from './stock.ts'

/** A box, with the armies that have figures out of it. */
export type OpenBox = {
  readonly rules: RuleSet
  readonly settings: JsonObject
  readonly box: Box
  readonly out: readonly Army[]
}

type Taken = { readonly kind: string; readonly stands: number }

function takenBy(rules: RuleSet, armies: readonly Army[]): Taken[] {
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

/** Rolling never overdraws a box, but editing an army or bringing back a deleted one can. */
export function overdraftOf(open: OpenBox, army: Army): string | null {
  const own = new Set(takenBy(open.rules, [army]).map(({ kind }) => kind))
  const short = unitsLeft(open).flatMap(([{ id, label }, left]) => (left < 0 && own.has(id) ? `“${label}”` : []))
  const shared = open.out.length > 1 ? 'this army and the others that are out of it' : 'this army'
  return short.length ? `${open.box.name} has too few figures of ${listed(short)} for ${shared}.` : null
}

/** What the box lacks for a batch, found before any die is thrown. */
export function shortageOf(open: OpenBox, batch: Pick<Batch, 'count' | 'mirrored'>): Shortage | null {
  const { stock, rolled } = batchNeeds(stockOf(open), batch)
  const rows = open.rules.composition.rows(open.box.period)
  const short = shortageText(rows, stock, rolled)
  if (!short) return null
  const wanted = batch.count === 1 ? 'a legal army' : countedInWords(batch.count, ['legal army', 'legal armies'])
  const can = armiesFielded(rows, stock) * (rolled < batch.count ? 2 : 1)
  return {
    text: `${open.box.name} cannot field ${wanted}. ${rolled < batch.count ? 'Each side of the pairs' : 'It'} is short of ${short}.${can ? ` It has enough for ${inWords(can)}.` : ''}`,
    remedies: sum(stock.values()) >= rolled ? ['smaller', 'stand-ins'] : ['stand-ins'],
    out: open.out.length,
  }
}

export function boxView(open: OpenBox): Pick<BoxView, 'name' | 'countsStands' | 'rows' | 'armies' | 'shortage'> {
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
  }
}
