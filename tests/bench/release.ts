import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { projectFolder, scratchFolder } from '#tests/support/folders.ts'

/** The last release: its periods are code, and it has no simulator, phones or league. */
const release = 'f83f588'

export function releaseFolder() {
  const folder = scratchFolder()
  const archive = execFileSync('git', ['archive', release], { cwd: projectFolder, maxBuffer: 1e8 })
  execFileSync('tar', ['-x', '-C', folder], { input: archive })
  symlinkSync(join(projectFolder, 'node_modules'), join(folder, 'node_modules'), 'junction')
  return folder
}

/** That release's app, and its own library of ten armies and a battle. */
export async function builtRelease() {
  const app = releaseFolder()
  execFileSync('npm', ['run', 'build'], { cwd: app, stdio: 'pipe' })
  const { smallLibrary } = await import(pathToFileURL(join(app, 'tests/bench/libraries.ts')))
  return { app, library: await smallLibrary() }
}
