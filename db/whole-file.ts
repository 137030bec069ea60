import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** Under any names, links included. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : null))
  return Boolean(a && b && a.ino === b.ino && a.dev === b.dev)
}

/** A name for work in progress, which `clearPartials` knows. */
export function partialIn(folder: string): string {
  return join(folder, `.muster-roll-${process.pid}.partial`)
}

/** Removes what a killed run left half-written. Only for a folder that no other run is using. */
export function clearPartials(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (/^\.muster-roll-\d+\.partial/.test(name)) rmSync(join(folder, name), { recursive: true, force: true })
}

/** Makes `file` appear whole or not at all. `write` fills a temporary file beside it. */
export function writeWhole(file: string, write: (partial: string) => void): void {
  const partial = partialIn(dirname(file))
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
