import { closeSync, openSync, writeSync } from 'node:fs'

export function scribble(file, position, length = 8192) {
  const handle = openSync(file, 'r+')
  writeSync(handle, Buffer.alloc(length, 0xab), 0, length, position)
  closeSync(handle)
}

/** Where the pages that hold rows begin, for the tables and indexes whose names are like these. */
export function pagesOf(db, ...patterns) {
  const pages = db.prepare("SELECT pgoffset FROM dbstat WHERE name LIKE ? AND pagetype = 'leaf'").pluck()
  return patterns.flatMap((pattern) => pages.all(pattern))
}
