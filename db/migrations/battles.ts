import type { Database } from 'better-sqlite3'
import { upgradedBattle } from '#shared/upgrades/chain.ts'
import { fieldsOf, isLoose } from '#shared/upgrades/loose.ts'

type Row = { key: number; json: string; pending: string | null; about: string }
type Part = { place: number; json: string }

function parsed(json: string | null): unknown {
  try {
    return JSON.parse(json ?? 'null')
  } catch {
    return null
  }
}

/** Takes every battle, with its log and its open roll, along the chain of upgrades. A row that is not JSON is left as it is. */
export function upgradeBattles(db: Database, from: number, to: number): void {
  const partsOf = (table: string, column: string) => {
    const read = db.prepare<[number], Part>(`SELECT ${column} AS place, json FROM ${table} WHERE battle = ? ORDER BY 1`)
    const write = db.prepare(`UPDATE ${table} SET json = ? WHERE battle = ? AND ${column} = ?`)
    return (key: number) => {
      const rows = read.all(key)
      const save = (values: unknown): void =>
        rows.forEach(({ place }, index) => {
          const value: unknown = Array.isArray(values) ? values[index] : null
          if (isLoose(value)) write.run(JSON.stringify(value), key, place)
        })
      return { values: rows.map(({ json }) => parsed(json)), save }
    }
  }
  const [unitsOf, entriesOf] = [partsOf('battle_units', 'unit'), partsOf('battle_entries', 'number')]
  const write = db.prepare('UPDATE battles SET json = ?, pending = ?, about = ? WHERE key = ?')

  for (const { key, ...row } of db.prepare<[], Row>('SELECT key, json, pending, about FROM battles').all()) {
    const head = parsed(row.json)
    if (!isLoose(head)) continue
    const [units, entries] = [unitsOf(key), entriesOf(key)]
    const old = {
      battle: { ...head, units: units.values },
      entries: entries.values,
      pending: parsed(row.pending),
      about: parsed(row.about),
    }
    const now = upgradedBattle(old, from, to)
    const { units: newUnits, ...newHead } = fieldsOf(now.battle)
    units.save(newUnits)
    entries.save(now.entries)
    const pending = now.pending ? JSON.stringify(now.pending) : row.pending
    write.run(JSON.stringify(newHead), pending, JSON.stringify(now.about), key)
  }
}
