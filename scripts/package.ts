// Builds the unpacked app for this system into dist/, around whichever Electron the launcher finds.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build } from 'electron-builder'
import { findRuntime } from '#main/launcher/runtime.ts'

const executable = await findRuntime(dirname(import.meta.dirname))
const electronDist = dirname(executable.replace(/\/Contents\/MacOS\/Electron$/, ''))
const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '')

await build({ dir: true, publish: 'never', config: { electronDist, electronVersion } })
