import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export const projectFolder = resolve(import.meta.dirname, '../..')

export function fixture(name) {
  return join(projectFolder, 'tests/fixtures', name)
}

const made = []

export function removeScratchFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}
process.on('exit', removeScratchFolders)

export function scratchFolder() {
  made.push(mkdtempSync(join(tmpdir(), 'muster-roll-test-')))
  return made.at(-1)
}

export const awkwardName = `Zoë's "A&B" <1st>, 3" guns 🍪`
