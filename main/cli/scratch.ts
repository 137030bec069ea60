import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const scratchSwitch = 'muster-roll-scratch'

/** Runs Electron with no display, no chatter and a throwaway profile, and gives its exit code. */
export function runInScratch(executable: string, args: readonly string[]): number {
  const scratch = mkdtempSync(join(tmpdir(), 'muster-roll-'))
  const display = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
  const switches = [...display, '--log-level=3', `--${scratchSwitch}=${scratch}`]
  const { status } = spawnSync(executable, [...args, ...switches], { stdio: 'inherit' })
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
  return status ?? 1
}
