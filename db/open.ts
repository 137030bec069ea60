import Sqlite, { type Database } from 'better-sqlite3'
import { Damaged, TooNew } from './failures.ts'
import { type Migration, migrations } from './migrations.ts'

/** "MSTR", which tells our files from any other SQLite database. */
const applicationId = 0x4d535452

function versionOf(db: Database, known: number): number {
  const version = Number(db.pragma('user_version', { simple: true }))
  const ours = db.pragma('application_id', { simple: true }) === applicationId
  const blank = version === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined
  if (!ours && !blank) throw new Damaged()
  if (version > known) throw new TooNew()
  return version
}

export function checkIntegrity(db: Database): void {
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new Damaged()
}

/** Gives a file's version without writing to it, and throws if it is damaged, foreign or too new. */
export function inspect(file: string, thorough: boolean, known = migrations.length): number {
  const db = new Sqlite(file, { readonly: true })
  try {
    const version = versionOf(db, known)
    if (thorough) checkIntegrity(db)
    return version
  } finally {
    db.close()
  }
}

type Options = {
  readonly steps?: readonly Migration[]
  /** Called before a database that holds anything is migrated. */
  readonly beforeMigrating?: (db: Database) => void
}

export function openDatabase(file: string, { steps = migrations, beforeMigrating }: Options = {}): Database {
  const db = new Sqlite(file)
  try {
    const version = versionOf(db, steps.length)
    db.pragma('journal_mode = WAL')
    // WAL's own default can lose the last commits in a power cut.
    db.pragma('synchronous = FULL')
    db.pragma('fullfsync = ON')
    db.pragma('foreign_keys = ON')
    if (version === steps.length) return db

    if (version > 0) beforeMigrating?.(db)
    db.transaction(() => {
      for (const migrate of steps.slice(version)) migrate(db)
      db.pragma(`application_id = ${applicationId}`)
      db.pragma(`user_version = ${steps.length}`)
    })()
    return db
  } catch (error) {
    db.close()
    throw error
  }
}
