import type { Database } from 'better-sqlite3'
import { isJsonObject, type JsonObject, sameJson } from '#shared/json.ts'
import { searchText } from '../search-text.ts'

/** Version 3's changes to the tables of the library. */
export function growLibrary(db: Database): void {
  db.function('search_text', (json) => searchText(String(json)))
  db.exec(`
    UPDATE armies SET search = search_text(json);
    ALTER TABLE armies ADD COLUMN search_has_types INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX armies_without_types ON armies (id) WHERE NOT search_has_types;

    CREATE TABLE deeds (
      number INTEGER PRIMARY KEY AUTOINCREMENT,
      way TEXT NOT NULL CHECK (way IN ('undo', 'redo')),
      text TEXT NOT NULL
    ) STRICT;
    CREATE TABLE deed_changes (
      deed INTEGER NOT NULL REFERENCES deeds (number) ON DELETE CASCADE,
      kind TEXT NOT NULL,
      record TEXT NOT NULL,
      other ANY
    ) STRICT;
    CREATE INDEX deed_changes_by_deed ON deed_changes (deed);
    CREATE INDEX deed_changes_by_record ON deed_changes (record, kind);

    CREATE TABLE periods (id TEXT NOT NULL UNIQUE, json TEXT NOT NULL, deleted INTEGER NOT NULL DEFAULT 0) STRICT;
    CREATE TABLE photos (key TEXT NOT NULL UNIQUE, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;
  `)
  giveIds(db)
}

type OldArmy = JsonObject & { readonly units: readonly JsonObject[] }

/** A record that is not an army with units is left as it is. */
function oldArmy(json: string): OldArmy | null {
  try {
    const army: unknown = JSON.parse(json)
    return isJsonObject(army) && Array.isArray(army.units) && army.units.every(isJsonObject) ? (army as OldArmy) : null
  } catch {
    return null
  }
}

function giveIds(db: Database): void {
  const current = db.prepare<[string], string>('SELECT json FROM armies WHERE id = ?').pluck()
  const versions = db.prepare<[string, string], { position: number; json: string }>(
    'SELECT position, json FROM army_versions WHERE army = ? AND way = ? ORDER BY position DESC',
  )
  const saveArmy = db.prepare('UPDATE armies SET json = ? WHERE id = ?')
  const saveVersion = db.prepare('UPDATE army_versions SET json = ? WHERE position = ?')

  for (const id of db.prepare<[], string>('SELECT id FROM armies').pluck().all()) {
    let made = 0
    const withIds = (army: OldArmy, neighbour?: OldArmy): OldArmy => {
      const known = sameUnits(army.units, neighbour?.units ?? [])
      const units = army.units.map((unit, index) => ({ id: known.get(index)?.id ?? `${id}-${++made}`, ...unit }))
      return { id, created: null, changed: null, ...army, units }
    }
    const stored = oldArmy(current.get(id) ?? '')
    if (!stored) continue
    const army = withIds(stored)
    saveArmy.run(JSON.stringify(army), id)

    for (const way of ['undo', 'redo']) {
      let neighbour = army
      for (const { position, json } of versions.all(id, way)) {
        const version = oldArmy(json)
        if (!version) continue
        neighbour = withIds(version, neighbour)
        saveVersion.run(JSON.stringify(neighbour), position)
      }
    }
  }
}

/** Versions are one edit apart, so a unit is the one of its name, or else the same troops in the same place, renamed. */
function sameUnits(units: readonly JsonObject[], others: readonly JsonObject[]): Map<number, JsonObject> {
  const tests: ((unit: JsonObject, other: JsonObject, inPlace: boolean) => boolean)[] = [
    (unit, other, inPlace) => inPlace && unit.name === other.name && sameJson(unit.troops, other.troops),
    (unit, other) => unit.name === other.name && sameJson(unit.troops, other.troops),
    (unit, other, inPlace) => inPlace && (unit.name === other.name || sameJson(unit.troops, other.troops)),
  ]
  const found = new Map<number, JsonObject>()
  const free = new Map(others.entries())
  for (const same of tests) {
    for (const [index, unit] of units.entries()) {
      if (found.has(index)) continue
      for (const [place, other] of free) {
        if (!same(unit, other, place === index)) continue
        found.set(index, other)
        free.delete(place)
        break
      }
    }
  }
  return found
}
