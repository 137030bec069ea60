import { type Army, storedArmySchema } from '#shared/army.ts'
import { refuse } from '#shared/refusal.ts'
import type { Way } from '#shared/views/library.ts'
import { searchable } from '#shared/words.ts'
import { checkRevision, type Connection, readRecord } from './connection.ts'
import { searchText } from './search-text.ts'
import { opposite, type Deeds, deedsKept } from './deeds.ts'

export type SavedArmy = { readonly army: Army; readonly revision: number; readonly deleted: boolean }

type Row = { json: string; revision: number; deleted: number }

type Search = { readonly search: string; readonly deleted: boolean; readonly limit: number; readonly rules?: string }

/** The store knows no rules, so `types`, the words for an army's kinds of unit, are given to it for searching. */
export class Armies {
  readonly #db: Connection
  readonly #deeds: Deeds

  constructor(db: Connection, deeds: Deeds) {
    this.#db = db
    this.#deeds = deeds
  }

  /** The newest first. Every word of the search must occur. */
  search({ search, deleted, limit, rules }: Search): string[] {
    const words = searchable(search)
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

  /** The armies whose types a search does not look through yet. */
  withoutTypes(): string[] {
    const rows = this.#db.sql<{ id: string }>('SELECT id FROM armies WHERE NOT search_has_types').all()
    return rows.map(({ id }) => id)
  }

  setTypes(id: string, types: string): void {
    this.#db
      .sql('UPDATE armies SET search = ?, search_has_types = 1 WHERE id = ?')
      .run(searchText(this.#row(id).json, types), id)
  }

  usingBox(box: string): string[] {
    const rows = this.#db
      .sql<{ id: string }>('SELECT id FROM armies INDEXED BY armies_by_box WHERE box = ? AND NOT deleted')
      .all(box)
    return rows.map(({ id }) => id)
  }

  get(id: string): SavedArmy {
    const { json, revision, deleted } = this.#row(id)
    return { army: readRecord('army', storedArmySchema, json), revision, deleted: Boolean(deleted) }
  }

  has(id: string): boolean {
    return this.#db.sql('SELECT 1 FROM armies WHERE id = ?').get(id) !== undefined
  }

  can(id: string, way: Way): boolean {
    return this.#db.sql('SELECT 1 FROM army_versions WHERE army = ? AND way = ?').get(id, way) !== undefined
  }

  add(id: string, army: Army, types: string): void {
    const json = JSON.stringify(army)
    this.#deeds.note('army deleted', id)
    this.#db
      .sql('INSERT INTO armies (id, rules, box, json, search, search_has_types) VALUES (?, ?, ?, ?, ?, 1)')
      .run(id, army.rules, army.box, json, searchText(json, types))
  }

  /** Saves an edit, which can then be undone. An army is to be changed at most once in a deed. */
  change(id: string, army: Army, types: string): void {
    this.#db.atomically(() => {
      this.#deeds.note('army', id)
      this.#db.sql("DELETE FROM army_versions WHERE army = ? AND way = 'redo'").run(id)
      this.#replace(id, JSON.stringify(army), 'undo', types)
      this.#db
        .sql(
          'DELETE FROM army_versions WHERE position IN (SELECT position FROM army_versions WHERE army = ? ORDER BY position DESC LIMIT -1 OFFSET ?)',
        )
        .run(id, deedsKept)
    })
  }

  /** Takes this army alone one edit back or forward. */
  undoOrRedo(id: string, revision: number, way: Way, text: string): void {
    this.#db.atomically(() => {
      checkRevision(this.#row(id).revision, revision)
      if (!this.turnOver(id, way)) refuse(`There is nothing to ${way}.`)
      this.#deeds.follow(id, way, text)
    })
  }

  /** False when there is no version that way. */
  turnOver(id: string, way: Way): boolean {
    const version = this.#db
      .sql<{ json: string }>(
        'DELETE FROM army_versions WHERE position = (SELECT max(position) FROM army_versions WHERE army = ? AND way = ?) RETURNING json',
      )
      .get(id, way)
    if (version) this.#replace(id, version.json, opposite(way))
    return version !== undefined
  }

  setDeleted(id: string, deleted: boolean): void {
    this.#row(id)
    this.#deeds.note('army deleted', id)
    this.#db.sql('UPDATE armies SET deleted = ? WHERE id = ?').run(Number(deleted), id)
  }

  /** Takes back an army that was only just rolled. One that has been edited since is kept, and gives false. */
  withdraw(id: string): boolean {
    const withdrawn = this.#db.sql('DELETE FROM armies WHERE id = ? AND revision = 0').run(id).changes > 0
    if (withdrawn) this.#deeds.forget(id)
    return withdrawn
  }

  #row(id: string): Row {
    const row = this.#db.sql<Row>('SELECT json, revision, deleted FROM armies WHERE id = ?').get(id)
    return row ?? refuse('That army is no longer here.')
  }

  #replace(id: string, json: string, wayBack: Way, types?: string): void {
    this.#db
      .sql('INSERT INTO army_versions (army, way, json) SELECT id, ?, json FROM armies WHERE id = ?')
      .run(wayBack, id)
    this.#db
      .sql(
        `UPDATE armies SET json = @json, box = @json ->> 'box', search = @search, search_has_types = @hasTypes,
         revision = revision + 1 WHERE id = @id`,
      )
      .run({ id, json, search: searchText(json, types), hasTypes: Number(types !== undefined) })
  }
}
