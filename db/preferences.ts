import type * as z from 'zod'
import { type Connection, readRecord, unlessUnreadable } from './connection.ts'

/** Small things kept by name: house rules, the wizard in progress, the window's size. */
export class Preferences {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  get<T>(key: string, schema: z.ZodType<T>): T | null {
    const row = this.#db.sql<{ json: string }>('SELECT json FROM preferences WHERE key = ?').get(key)
    return row ? unlessUnreadable(() => readRecord('preference', schema, row.json)) : null
  }

  set(key: string, value: unknown): void {
    this.#db.sql('INSERT OR REPLACE INTO preferences VALUES (?, ?)').run(key, JSON.stringify(value))
  }
}
