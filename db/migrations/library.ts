import type { Database } from 'better-sqlite3'
import { searchText } from '../search-text.ts'

/** Version 3's changes to the tables of armies and boxes. */
export function growLibrary(db: Database): void {
  db.function('search_text', (json) => searchText(String(json)))
  db.exec('UPDATE armies SET search = search_text(json)')
}
