import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { refuse } from '#shared/refusal.ts'
import { isChromiumSwitch, parseInvocation } from '../cli/arguments.ts'
import { reportingFailure, runCommandLine } from '../cli/run.ts'
import { runInScratch } from '../cli/scratch.ts'
import { findRuntime } from './runtime.ts'
import { checkDisplay, checkLibraries, sandboxSwitches } from './system.ts'

const appFolder = resolve(import.meta.dirname, '../..')

async function electron(): Promise<string> {
  // Editors that are built on Electron leave this set in their terminals.
  delete process.env.ELECTRON_RUN_AS_NODE
  const executable = await findRuntime(appFolder)
  checkLibraries(executable)
  return executable
}

async function openWindow(args: readonly string[]): Promise<number> {
  checkDisplay()
  const child = spawn(await electron(), [appFolder, ...sandboxSwitches(), '--log-level=3', ...args], {
    stdio: 'inherit',
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  const [code] = await once(child, 'exit')
  return typeof code === 'number' ? code : 1
}

/** The `muster-roll` command, in plain Node. Electron is started only for the window or for a PDF. */
export function launch(args: readonly string[]): Promise<number> {
  return reportingFailure(async () => {
    const invocation = parseInvocation(args)
    if (invocation.kind !== 'open') {
      const pdf = 'output' in invocation && invocation.output.format === 'pdf'
      return pdf
        ? runInScratch(await electron(), [appFolder, ...sandboxSwitches(), ...args])
        : runCommandLine(invocation)
    }
    const { files, dataFolder } = invocation
    const missing = files.find((file) => !existsSync(file))
    if (missing !== undefined) refuse(`There is no file or command called “${missing}”. See muster-roll --help.`)
    const data = dataFolder ? [`--user-data-dir=${resolve(dataFolder)}`] : []
    return openWindow([...args.filter(isChromiumSwitch), ...data, ...files.map((file) => resolve(file))])
  })
}
