import type { Photo, Photos as PhotosByKey } from '#shared/pictures.ts'
import type { Connection } from './connection.ts'

/** A photo is never changed or deleted, because armies, battles and deeds to undo all name it by its key. */
export class Photos {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  find(key: string): Photo | null {
    return this.#db.sql<Photo>('SELECT type, bytes FROM photos WHERE key = ?').get(key) ?? null
  }

  addAll(photos: PhotosByKey): void {
    for (const [key, { type, bytes }] of photos)
      this.#db.sql('INSERT OR IGNORE INTO photos (key, type, bytes) VALUES (?, ?, ?)').run(key, type, bytes)
  }
}
