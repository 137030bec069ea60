import { chmodSync, chownSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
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

const nobody = 65534

/** Runs `work` as an ordinary user who owns these folders, since permissions do not hold root back. */
export function asOwnerOf(folders, work) {
  if (process.geteuid?.() !== 0) return work()
  for (const folder of folders)
    for (const name of ['', ...readdirSync(folder, { recursive: true })]) chownSync(join(folder, name), nobody, nobody)
  process.seteuid(nobody)
  try {
    return work()
  } finally {
    process.seteuid(0)
  }
}

/** Runs `work` while a file or folder has this mode. */
export function withMode(path, mode, work) {
  const before = statSync(path).mode
  chmodSync(path, mode)
  try {
    return work()
  } finally {
    chmodSync(path, before)
  }
}

export const awkwardName = `Zoë's "A&B" <1st>, 3" guns 🍪`
