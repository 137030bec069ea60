import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromiumSwitchesIn } from './mode.ts'

export const scratchSwitch = 'muster-roll-scratch'

const argumentsFile = 'arguments.json'

export type Ending = { readonly status: number | null; readonly signal: NodeJS.Signals | null }

/**
 * Runs a command in Electron with no display, no chatter and a throwaway profile. The user's `args` go in a file, since
 * Electron has its own ideas about them: after `--` it sees no switch, and on Windows it exits if one looks like a URL.
 */
export function runInScratch(executable: string, leading: readonly string[], args: readonly string[]): Ending {
  const scratch = mkdtempSync(join(tmpdir(), 'muster-roll-'))
  try {
    writeFileSync(join(scratch, argumentsFile), JSON.stringify(args))
    const display = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
    const switches = [...chromiumSwitchesIn(args), ...display, '--log-level=3', `--${scratchSwitch}=${scratch}`]
    const { status, signal, error } = spawnSync(executable, [...leading, ...switches], { stdio: 'inherit' })
    if (error) throw error
    return { status, signal }
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
  }
}

export function argumentsIn(scratch: string): string[] {
  return JSON.parse(readFileSync(join(scratch, argumentsFile), 'utf8')) as string[]
}
