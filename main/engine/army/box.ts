import type { Army } from '#shared/army.ts'
import type { Box } from '#shared/box.ts'
import type { JsonObject } from '#shared/json.ts'
import { sum, tallied } from '#shared/lists.ts'
import type { BoxView, Shortage } from '#shared/views/army.ts'
import { capitalized, countedInWords } from '#shared/words.ts'
import type { RuleSet } from '../rule-set.ts'
import { allowedText, kindsIn } from './composition.ts'
import { type Batch, batchNeeds } from './raise.ts'
import { armiesFielded, shortageText, type Stock, without } from './stock.ts'

/** A box, with the armies that have figures out of it. */
export type OpenBox = {
  readonly rules: RuleSet
  readonly settings: JsonObject
  readonly box: Box
  readonly out: readonly Army[]
}

function kindsOut({ rules, out }: OpenBox): string[] {
  return out.flatMap(({ units, period }) =>
    units.filter((unit) => !unit.standIn).map(({ troops }) => rules.composition.kindOf(troops, period)),
  )
}

export function stockOf(open: OpenBox): Stock {
  const { rules, settings, box } = open
  const kinds = rules.composition.rows(box.period).flatMap((row) => kindsIn(row.source))
  const owned = kinds.map((kind): [string, number] => {
    const { count = 0, per = 'units' } = box.figures[kind.id] ?? {}
    const size = per === 'stands' ? rules.units.look(kind.troops(settings), box.period).stands.length : 1
    return [kind.id, Math.floor(count / size)]
  })
  return without(new Map(owned), kindsOut(open))
}

/** What the box lacks for a batch, found before any die is thrown. */
export function shortageOf(open: OpenBox, batch: Pick<Batch, 'count' | 'mirrored'>): Shortage | null {
  const { stock, rolled } = batchNeeds(stockOf(open), batch)
  const short = shortageText(open.rules.composition.rows(open.box.period), stock, rolled)
  if (!short) return null
  const wanted = batch.count === 1 ? 'a legal army' : countedInWords(batch.count, ['legal army', 'legal armies'])
  const twice = rolled < batch.count ? ', twice over for mirrored pairs' : ''
  return {
    text: `${open.box.name} cannot field ${wanted}. It is short of ${short}${twice}.`,
    remedies: sum(stock.values()) >= rolled ? ['smaller', 'stand-ins'] : ['stand-ins'],
    out: open.out.length,
  }
}

export function boxView(open: OpenBox): Pick<BoxView, 'name' | 'countsStands' | 'rows' | 'armies' | 'shortage'> {
  const { rules, box } = open
  const rows = rules.composition.rows(box.period)
  const stock = stockOf(open)
  const inUse = tallied(kindsOut(open))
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
