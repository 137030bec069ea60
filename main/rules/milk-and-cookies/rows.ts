import type { ArmyRow, Kind, KindTable } from '#engine/army/composition.ts'
import { at } from '#shared/lists.ts'
import type { PeriodData, PeriodResult, PeriodRow } from '#shared/period.ts'
import type { Noun } from '#shared/words.ts'
import type { Milk } from './game.ts'

export function limitsOf({ min = 0, max, rest }: PeriodRow, armySize: number): { min: number; max: number } {
  return { min, max: Math.min(max ?? (rest ? armySize : Math.max(min, 1)), armySize) }
}

/** "Cavalry units" gives "cavalry unit", and "Guns" gives "unit of Guns". */
function nounOf(name: string): Noun {
  if (!name.endsWith(' units')) return [`unit of ${name}`, `units of ${name}`]
  const many = name.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())
  return [many.slice(0, -1), many]
}

/** The army table of a period that has no problems. */
export function rowsFrom(period: PeriodData, kinds: ReadonlyMap<string, Kind<Milk>>, isOwn: boolean): ArmyRow<Milk>[] {
  const resultOf = ({ unit = '', table }: PeriodResult): Kind<Milk> | KindTable<Milk> | null =>
    table ? tableOf(table) : (kinds.get(unit) ?? null)

  const tableOf = ({ name, question, results }: Pick<PeriodRow, 'name' | 'question' | 'results'>): KindTable<Milk> => ({
    label: name,
    question: question || `${name}: which kind?`,
    origin: isOwn ? 'own' : at(results, 0).faces?.length ? 'printed' : 'house',
    results: results.map((result) => ({
      faces: result.faces?.length ? result.faces.toSorted((a, b) => a - b) : undefined,
      result: resultOf(result),
    })),
  })

  return period.rows
    .toSorted((a, b) => Number(Boolean(a.rest)) - Number(Boolean(b.rest)))
    .map((row) => {
      const limits = limitsOf(row, period.armySize)
      return {
        ...limits,
        label: row.name,
        noun: nounOf(row.name),
        rest: row.rest && limits.min === 0 && limits.max === period.armySize,
        source: (row.results.length === 1 && resultOf(at(row.results, 0))) || tableOf(row),
      }
    })
}
