import { copyFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { refuse } from '#shared/refusal.ts'
import {
  type Backup,
  copyDatabase,
  lastGoodBackup,
  listBackups,
  makeBackup,
  type Reason,
  rotateBackups,
  stamp,
} from './backups.ts'
import { Damaged, isDamage } from './failures.ts'
import { checkIntegrity, inspect, openDatabase } from './open.ts'
import { type Store, storeOn } from './store.ts'
import { writeWhole } from './whole-file.ts'

/** A file this small is checked in full before it is opened. A bigger one is checked once the app is idle. */
const quickToCheck = 4_000_000

/** The saved games in one folder: the live database, and its backups. */
export class Vault {
  readonly file: string
  readonly backups: string
  readonly #folder: string
  readonly #now: () => Date
  #live: { db: Database; store: Store } | null = null
  #changesBackedUp = 0

  constructor(folder: string, now: () => Date = () => new Date()) {
    this.#folder = folder
    this.#now = now
    this.file = join(folder, 'muster-roll.sqlite')
    this.backups = join(folder, 'backups')
  }

  get store(): Store {
    return this.#opened().store
  }

  get db(): Database {
    return this.#opened().db
  }

  /** Throws `TooNew`, or an error that `isDamage`, without having changed the file. */
  open(): void {
    mkdirSync(this.#folder, { recursive: true })
    const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0
    const version = size > 0 ? inspect(this.file, size < quickToCheck) : 0
    if (version === 0 && listBackups(this.backups).length > 0) throw new Damaged()
    this.#connect()
  }

  close(): void {
    this.#live?.db.close()
    this.#live = null
  }

  check(): void {
    checkIntegrity(this.db)
  }

  /** Makes an automatic backup if anything has changed and the last one is at least this old. */
  backUpIfDue(minutes: number): void {
    const changes = this.#changes()
    const [last] = listBackups(this.backups)
    const recent = last && Math.abs(this.#now().getTime() - last.made.getTime()) < minutes * 60_000
    if (changes === this.#changesBackedUp || recent) return
    this.#backUp(this.db, 'automatic')
    this.#changesBackedUp = changes
  }

  backUpTo(file: string): void {
    if (existsSync(file) && statSync(file).ino === statSync(this.file).ino)
      refuse('That is the live file. Choose another name.')
    copyDatabase(this.db, file)
  }

  /** Replaces the saved games with a backup's. What they were is backed up first, for `undoRestore`. */
  restore(file: string): void {
    try {
      if (inspect(file, true) === 0) throw new Damaged()
    } catch (error) {
      if (isDamage(error))
        refuse(`“${basename(file)}” is damaged, or is not a Muster Roll backup. Nothing was changed.`)
      throw error
    }
    makeBackup(this.db, this.backups, 'before-restore', this.#now())
    this.close()
    try {
      writeWhole(this.file, (partial) => copyFileSync(file, partial))
    } finally {
      this.#connect()
    }
    rotateBackups(this.backups)
  }

  undoRestore(): void {
    const before = listBackups(this.backups).find(({ reason }) => reason === 'before-restore')
    this.restore(before?.file ?? refuse('There is no restore to undo.'))
  }

  lastGoodBackup(): Backup | undefined {
    return lastGoodBackup(this.backups)
  }

  /** Moves a damaged database into a folder of its own, which it returns, and starts from a backup or from nothing. */
  recover(backup: Backup | undefined): string {
    this.close()
    const aside = join(this.#folder, `damaged ${stamp(this.#now())}`)
    mkdirSync(aside, { recursive: true })
    for (const part of ['-wal', '-shm', ''].map((suffix) => this.file + suffix)) {
      if (existsSync(part)) renameSync(part, join(aside, basename(part)))
    }
    if (backup) writeWhole(this.file, (partial) => copyFileSync(backup.file, partial))
    this.#connect()
    return aside
  }

  #opened(): { db: Database; store: Store } {
    return this.#live ?? refuse('The saved games are not open.')
  }

  #connect(): void {
    const db = openDatabase(this.file, { beforeMigrating: (old) => this.#backUp(old, 'before-update') })
    this.#live = { db, store: storeOn(db) }
    this.#changesBackedUp = this.#changes()
  }

  #changes(): number {
    return Number(this.db.prepare('SELECT total_changes()').pluck().get())
  }

  #backUp(db: Database, reason: Reason): void {
    makeBackup(db, this.backups, reason, this.#now())
    rotateBackups(this.backups)
  }
}
