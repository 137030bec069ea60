import type { JsonObject } from '#shared/json.ts'
import { at, span, sum } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { capitalized, counted } from '#shared/words.ts'
import { type Procedure, show } from '../procedure.ts'
import type { RuleSet } from '../rule-set.ts'
import { type ArmyRow, armySize, homeRow, isTable, type Kind, kindsIn, type KindTable } from './composition.ts'
import { lacking, rowStock, type Stock, without } from './stock.ts'
import { rollOnTable } from './table-roll.ts'

export type Recruit = { readonly troops: JsonObject; readonly standIn: boolean }

export type ArmySpec = {
  readonly rules: RuleSet
  readonly period: string
  readonly settings: JsonObject
  /** The figures to keep to, or null for any. */
  readonly stock: Stock | null
  /** How many stand-ins each row may have once its figures run out. */
  readonly standIns?: readonly number[]
  /** How many more legal armies the stock must still be able to field afterwards. */
  readonly others?: number
  /** Leaves enough for one army more than that, if the stock allows: an opponent. */
  readonly spare?: boolean
  /** The row of each unit to roll, for an army that is not to be the table's size. */
  readonly shape?: readonly number[]
  /** Units that the army already has. */
  readonly kept?: readonly JsonObject[]
}

const notInBox = 'Not in the box'

/** Rolls the units that an army still needs, row by row. No result that is offered can lead to a dead end. */
export function* rollUnits(spec: ArmySpec): Procedure<Recruit[]> {
  if (spec.shape) return yield* rollToShape(spec, spec.shape)
  const { rules, period, settings, standIns = [], others = 0 } = spec
  const rows = rules.composition.rows(period)
  const kept = keptByRow(spec, rows)
  const recruits: Recruit[] = []
  const counts: number[] = []
  let stock = spec.stock

  const boundless = rows.map(() => Infinity)
  const supply = rows.map((row, index) => (stock ? rowStock(row, stock) + (standIns[index] ?? 0) : Infinity))
  if (!canKeep(spec)) refuse('The locked units cannot be part of one legal army. Unlock some.')
  if (!canFinish(rows, kept, [], supply, others)) refuse('The box has too few figures left to finish a legal army.')
  const toLeave = spec.spare && stock && canFinish(rows, kept, [], supply, others + 1) ? others + 1 : others

  for (const [index, row] of rows.entries()) {
    const legal = span(row.min, row.max).filter((count) => canFinish(rows, kept, [...counts, count], boundless, 0))
    const inBox = legal.filter((count) => canFinish(rows, kept, [...counts, count], supply, others))
    const fielded = inBox.filter(
      (count) => toLeave === others || canFinish(rows, kept, [...counts, count], supply, toLeave),
    )
    const optional = isTable(row.source) && row.source.results.some(({ result }) => result === null)
    const count = optional ? Math.max(...fielded) : yield* rollCount(row, legal, inBox, fielded)

    let made = at(kept, index)
    for (; made < count; made++) {
      const standIn = stock !== null && rowStock(row, stock) === 0
      const kind = yield* rollKind(row.source, standIn ? null : stock, fielded.includes(0))
      if (!kind) break
      const recruit = { troops: yield* rules.composition.finish(kind.troops(settings), settings), standIn }
      stock &&= without(stock, [kind.id])
      recruits.push(recruit)
      yield* show(recruit)
    }
    counts.push(made)
  }
  return recruits
}

function* rollToShape(spec: ArmySpec, shape: readonly number[]): Procedure<Recruit[]> {
  const recruits: Recruit[] = []
  let { stock } = spec
  for (const row of shape) {
    const recruit = yield* rollOnRow({ ...spec, stock }, row)
    stock &&= without(stock, [spec.rules.composition.kindOf(recruit.troops, spec.period)])
    recruits.push(recruit)
    yield* show(recruit)
  }
  return recruits
}

/** Rolls one unit on a row's table. It is a stand-in if the box has nothing for that row. */
export function* rollOnRow({ rules, period, settings, stock }: ArmySpec, index: number): Procedure<Recruit> {
  const row = at(rules.composition.rows(period), index)
  const standIn = stock !== null && rowStock(row, stock) === 0
  const kind = (yield* rollKind(row.source, standIn ? null : stock, false)) ?? at(kindsIn(row.source), 0)
  return { troops: yield* rules.composition.finish(kind.troops(settings), settings), standIn }
}

/** Whether the table has an army with all the units that are to be kept. */
export function canKeep(spec: ArmySpec): boolean {
  const rows = spec.rules.composition.rows(spec.period)
  return canFinish(
    rows,
    keptByRow(spec, rows),
    [],
    rows.map(() => Infinity),
    0,
  )
}

function keptByRow({ rules, period, kept = [] }: ArmySpec, rows: readonly ArmyRow[]): number[] {
  const homes = kept.map((troops) => homeRow(rules.composition, period, troops))
  return rows.map((_, index) => homes.filter((home) => home === index).length)
}

/** Whether the rows after `counts` can be filled from `supply`, leaving enough for `others` armies more. */
function canFinish(
  rows: readonly ArmyRow[],
  kept: readonly number[],
  counts: readonly number[],
  supply: readonly number[],
  others: number,
): boolean {
  const left = counts.map((count, index) => at(supply, index) - (count - at(kept, index)))
  if (sum(counts) > armySize || counts.some((count, index) => count < at(kept, index) || at(left, index) < 0))
    return false
  const next = rows[counts.length]
  if (!next) return sum(counts) === armySize && (others === 0 || sum(lacking(rows, left, others)) === 0)
  const choices = counts.length === rows.length - 1 ? [armySize - sum(counts)] : span(next.min, next.max)
  return choices.some((count) => canFinish(rows, kept, [...counts, count], supply, others))
}

function rollCount(
  row: ArmyRow,
  legal: readonly number[],
  inBox: readonly number[],
  fielded: readonly number[],
): Procedure<number> {
  const whyNot = (count: number): string =>
    inBox.includes(count) ? 'Leaves too few for an opponent' : 'The box cannot field this'
  const options = legal.map((count) => ({
    value: count,
    label: count ? counted(count, row.noun) : 'None',
    picture: count ? at(kindsIn(row.source), 0).picture : undefined,
    unavailable: fielded.includes(count) ? undefined : whyNot(count),
  }))
  return rollOnTable(`count:${at(kindsIn(row.source), 0).id}`, `How many ${row.noun[1]}?`, 'house', options)
}

function* rollKind(source: Kind | KindTable, stock: Stock | null, mayBeNothing: boolean): Procedure<Kind | null> {
  if (!isTable(source)) return source
  const options = source.results.map(({ faces, result }) => {
    const kinds = kindsIn(result)
    const fielded = result ? !stock || kinds.some(({ id }) => stock.get(id)) : mayBeNothing
    return {
      value: result,
      faces,
      label: capitalized(result?.label ?? 'nothing'),
      picture: kinds[0]?.picture,
      unavailable: fielded ? undefined : result ? notInBox : 'The army needs this unit',
    }
  })
  // A table inside another can start with the same kind, but has fewer.
  const all = kindsIn(source)
  const result = yield* rollOnTable(`kind:${at(all, 0).id}:${all.length}`, source.question, source.origin, options)
  return result && (yield* rollKind(result, stock, false))
}
