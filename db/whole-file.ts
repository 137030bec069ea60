import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** Makes `file` appear whole or not at all. `write` fills a temporary file beside it. */
export function writeWhole(file: string, write: (partial: string) => void): void {
  const partial = join(dirname(file), `.muster-roll-${process.pid}.partial`)
  const clear = (): void => rmSync(partial, { force: true })
  clear()
  try {
    write(partial)
    const handle = openSync(partial, 'r+')
    fsyncSync(handle)
    closeSync(handle)
    renameSync(partial, file)
  } finally {
    clear()
  }
}
