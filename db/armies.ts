import { type Army, armySchema } from '#shared/army.ts'
import { refuse } from '#shared/refusal.ts'
import { folded } from '#shared/words.ts'
import { checkRevision, type Connection, readRecord } from './connection.ts'
import { searchText } from './search-text.ts'

export type Way = 'undo' | 'redo'

export type SavedArmy = { readonly army: Army; readonly revision: number; readonly deleted: boolean }

type Row = { json: string; revision: number; deleted: number }

type Search = { readonly search: string; readonly deleted: boolean; readonly limit: number; readonly rules?: string }

const versionsKept = 200

export class Armies {
  readonly #db: Connection

  constructor(db: Connection) {
    this.#db = db
  }

  /** The newest first. Every word of the search must occur. */
  search({ search, deleted, limit, rules }: Search): string[] {
    const words = folded(search)
      .split(/[\s\0]+/)
      .filter(Boolean)
    // The index of three-letter runs finds longer words at once. Shorter ones are looked for army by army.
    const phrases = words.filter((word) => [...word].length >= 3).map((word) => `"${word.replaceAll('"', '""')}"`)
    const filters = `deleted = ? AND rules = coalesce(?, rules) ${words.map(() => 'AND instr(armies.search, ?)').join(' ')}`
    const source = phrases.length
      ? `army_search(?) CROSS JOIN armies ON position = army_search.rowid WHERE ${filters} ORDER BY army_search.rowid`
      : `armies INDEXED BY armies_by_search WHERE ${filters} ORDER BY position`
    const values = [...(phrases.length ? [phrases.join(' ')] : []), Number(deleted), rules ?? null, ...words, limit]
    return this.#db
      .sql<{ id: string }>(`SELECT id FROM ${source} DESC LIMIT ?`)
      .all(values)
      .map(({ id }) => id)
  }

  usingBox(box: string): string[] {
    const rows = this.#db
      .sql<{ id: string }>('SELECT id FROM armies INDEXED BY armies_by_box WHERE box = ? AND NOT deleted')
      .all(box)
    return rows.map(({ id }) => id)
  }

  get(id: string): SavedArmy {
    const { json, revision, deleted } = this.#row(id)
    return { army: readRecord('army', armySchema, json), revision, deleted: Boolean(deleted) }
  }

  has(id: string): boolean {
    return this.#db.sql('SELECT 1 FROM armies WHERE id = ?').get(id) !== undefined
  }

  can(id: string, way: Way): boolean {
    return this.#db.sql('SELECT 1 FROM army_versions WHERE army = ? AND way = ?').get(id, way) !== undefined
  }

  add(id: string, army: Army): void {
    const json = JSON.stringify(army)
    this.#db
      .sql('INSERT INTO armies (id, rules, box, json, search) VALUES (?, ?, ?, ?, ?)')
      .run(id, army.rules, army.box, json, searchText(json))
  }

  /** Saves an edit, which can then be undone. */
  change(id: string, revision: number, army: Army): void {
    const json = JSON.stringify(army)
    this.#db.atomically(() => {
      const before = this.#row(id)
      checkRevision(before.revision, revision)
      if (before.json === json) return
      this.#db.sql("DELETE FROM army_versions WHERE army = ? AND way = 'redo'").run(id)
      this.#replace(id, before.json, json, 'undo')
      this.#db
        .sql(
          'DELETE FROM army_versions WHERE position IN (SELECT position FROM army_versions WHERE army = ? ORDER BY position DESC LIMIT -1 OFFSET ?)',
        )
        .run(id, versionsKept)
    })
  }

  undoOrRedo(id: string, revision: number, way: Way): void {
    this.#db.atomically(() => {
      const before = this.#row(id)
      checkRevision(before.revision, revision)
      const version = this.#db
        .sql<{ json: string }>(
          'DELETE FROM army_versions WHERE position = (SELECT max(position) FROM army_versions WHERE army = ? AND way = ?) RETURNING json',
        )
        .get(id, way)
      this.#replace(
        id,
        before.json,
        version?.json ?? refuse(`There is nothing to ${way}.`),
        way === 'undo' ? 'redo' : 'undo',
      )
    })
  }

  setDeleted(id: string, deleted: boolean): void {
    this.#row(id)
    this.#db.sql('UPDATE armies SET deleted = ? WHERE id = ?').run(Number(deleted), id)
  }

  /** Takes back an army that was only just rolled. One that has been edited since is kept, and gives false. */
  withdraw(id: string): boolean {
    return this.#db.sql('DELETE FROM armies WHERE id = ? AND revision = 0').run(id).changes > 0
  }

  #row(id: string): Row {
    const row = this.#db.sql<Row>('SELECT json, revision, deleted FROM armies WHERE id = ?').get(id)
    return row ?? refuse('That army is no longer here.')
  }

  #replace(id: string, before: string, after: string, wayBack: Way): void {
    this.#db.sql('INSERT INTO army_versions (army, way, json) VALUES (?, ?, ?)').run(id, wayBack, before)
    this.#db
      .sql(
        "UPDATE armies SET json = @after, box = @after ->> 'box', search = @search, revision = revision + 1 WHERE id = @id",
      )
      .run({ id, after, search: searchText(after) })
  }
}
