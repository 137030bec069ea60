import type { Database } from 'better-sqlite3'
import { isAboutContents } from './failures.ts'
import { blankDatabase, tablesOf } from './open.ts'

type Row = [key: number, ...values: unknown[]]

/** The rest of a table is given up when this many keys in a row are unreadable. */
const longestGap = 1_000_000
/** A gap is crossed key by key for this long, and then in growing strides. */
const shortGap = 100

/** False if the file's contents were in the way. */
function managed(work: () => void): boolean {
  try {
    work()
    return true
  } catch (error) {
    if (isAboutContents(error)) return false
    throw error
  }
}

/** Reads a table in the order of `key`, and steps over the keys that lie in ruined pages. */
function readableRows(db: Database, table: string, key: string, columns: string): { rows: Row[]; whole: boolean } {
  const rows: Row[] = []
  let next = 0
  let whole = true
  const readOn = (): void => {
    const select = db.prepare<[number], Row>(
      `SELECT ${key}, ${columns} FROM ${table} WHERE ${key} >= ? ORDER BY ${key}`,
    )
    for (const row of select.raw().iterate(next)) rows.push(row)
  }
  for (let gap = 0; gap < longestGap && !managed(readOn);) {
    const last = rows.at(-1)?.[0] ?? -1
    if (last >= next) [next, gap] = [last, 0]
    // Rows that share a key are the parts of one record, and some of them would pass for all of them.
    while (key !== 'rowid' && rows.at(-1)?.[0] === next) rows.pop()
    const stride = 1 + Math.floor(gap / shortGap)
    next += stride
    gap += stride
    whole = false
  }
  return { rows, whole }
}

function keyOf(db: Database, table: string): string {
  const firstOfKey = db.prepare<[string], string>(
    'SELECT info.name FROM pragma_table_list(?) list, pragma_table_info(list.name) info WHERE wr AND pk = 1',
  )
  return firstOfKey.pluck().get(table) ?? 'rowid'
}

/** Copies every row that can still be read into a sound database in memory, and names the tables that lost some. */
export function salvage(damaged: Database, version: number): { db: Database; incomplete: string[] } {
  const db = blankDatabase(version)
  db.pragma('foreign_keys = OFF')
  const incomplete: string[] = []
  for (const [table, columns] of tablesOf(db)) {
    const { rows, whole } = readableRows(damaged, table, keyOf(db, table), columns.join())
    const insert = db.prepare(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`)
    const refused = rows.filter(([, ...values]) => !managed(() => insert.run(values)))
    if (!whole || refused.length) incomplete.push(table)
  }
  return { db, incomplete }
}
