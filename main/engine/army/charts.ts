import type { Chart } from '#shared/views/rules.ts'
import { capitalized } from '#shared/words.ts'
import type { RuleSet } from '../rule-set.ts'
import { allowedText, armySize, isTable, type Kind, type KindTable } from './composition.ts'
import { evenFaces, facesText } from './table-roll.ts'

/** The composition table and its die tables, drawn from the data that the wizard rolls on. */
export function compositionCharts({ composition }: RuleSet, period: string): Chart[] {
  const rows = composition.rows(period)
  const army: Chart = {
    title: `An army of ${armySize}`,
    origin: composition.origin,
    columns: ['Troops', 'How many'],
    rows: rows.map((row) => [capitalized(row.noun[1]), allowedText(row)]),
  }
  return [army, ...rows.flatMap((row) => dieCharts(row.source))]
}

function dieCharts(source: Kind | KindTable | null): Chart[] {
  if (!source || !isTable(source)) return []
  const rows = source.results.map(({ faces, result }, index) => [
    capitalized(result?.label ?? 'nothing'),
    facesText(faces ?? evenFaces(index, source.results.length)),
  ])
  const chart = { title: source.question, origin: source.origin, columns: ['Result', 'Die'], rows }
  return [chart, ...source.results.flatMap(({ result }) => dieCharts(result))]
}
