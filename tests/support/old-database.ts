import { migrations } from '#db/migrations.ts'
import { openDatabase } from '#db/open.ts'

/** Writes the records of a present-day database into a new file that has had only the first `version` migrations. */
export function writeAsVersion(version, from, file) {
  const old = openDatabase(file, { steps: migrations.slice(0, version) })
  old.prepare('ATTACH ? AS present').run(from)
  for (const table of old
    .prepare("SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'army_search%' ORDER BY rowid")
    .pluck()
    .all()) {
    const columns = old
      .pragma(`main.table_info(${table})`)
      .map(({ name }) => name)
      .join()
    old.exec(`INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM present.${table}`)
  }
  old.close()
}
