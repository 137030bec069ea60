import { app } from 'electron'
import { refuse } from '#shared/refusal.ts'
import { parseInvocation } from '../cli/arguments.ts'
import { reportingFailure, runCommand } from '../cli/run.ts'
import { runInScratch, scratchSwitch } from '../cli/scratch.ts'
import { servePages } from './pages.ts'
import { createPrinter } from './printer.ts'
import { denyPermissions } from './security.ts'

/** Runs a command inside Electron, with a scratch profile so that the app's own is never touched. */
export async function runHeadless(args: readonly string[]): Promise<void> {
  const scratch = app.commandLine.getSwitchValue(scratchSwitch)
  // Chromium picks its display before our code runs, so the packaged app starts itself again with the right switches.
  if (!scratch) {
    // `app.exit` would let this Chromium carry on starting for a moment, and grumble on standard error.
    const { reallyExit } = process as typeof process & { reallyExit(code: number): never }
    reallyExit(runInScratch(process.execPath, process.argv.slice(1)))
  }

  app.setPath('userData', scratch)
  app.disableHardwareAcceleration()
  app.dock?.hide()
  app.on('window-all-closed', () => undefined)

  const code = await reportingFailure(() => {
    const command = parseInvocation(args.filter((arg) => !arg.startsWith(`--${scratchSwitch}=`)))
    if (command.kind === 'open') refuse('That is not a command. See muster-roll --help.')
    return runCommand(command, async (document) => {
      await app.whenReady()
      denyPermissions()
      servePages()
      return createPrinter({ offscreen: true }).toPdf(document)
    })
  })
  app.exit(code)
}
