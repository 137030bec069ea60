import { type Box, boxSchema } from '#shared/box.ts'
import { refuse } from '#shared/refusal.ts'
import { type Connection, readRecord, unlessUnreadable } from './connection.ts'

export class Boxes {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  list(): { id: string; box: Box }[] {
    const rows = this.#db
      .sql<{ id: string; json: string }>('SELECT id, json FROM boxes WHERE NOT deleted ORDER BY rowid')
      .all()
    return rows.flatMap(
      ({ id, json }) => unlessUnreadable(() => ({ id, box: readRecord('box', boxSchema, json) })) ?? [],
    )
  }

  find(id: string | null): Box | null {
    return this.list().find((saved) => saved.id === id)?.box ?? null
  }

  get(id: string): Box {
    return this.find(id) ?? refuse('That box of figures is no longer here.')
  }

  save(id: string, box: Box): void {
    this.#db
      .sql('INSERT INTO boxes (id, json) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET json = excluded.json')
      .run(id, JSON.stringify(box))
  }

  setDeleted(id: string, deleted: boolean): void {
    this.#db.sql('UPDATE boxes SET deleted = ? WHERE id = ?').run(Number(deleted), id)
  }
}
