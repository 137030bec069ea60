import { app } from 'electron'
import { filesIn, isCommandLine } from './cli/mode.ts'
import { registerScheme } from './desktop/pages.ts'
import { cutOffNetwork } from './desktop/security.ts'
import { startApp } from './desktop/start.ts'

// Outside a packaged app, the first argument that is not a switch is the app's own folder.
const given = process.argv.slice(1)
const args = process.defaultApp
  ? given.toSpliced(
      given.findIndex((arg) => !arg.startsWith('-')),
      1,
    )
  : given

registerScheme()
cutOffNetwork()

if (isCommandLine(args)) void import('./desktop/headless.ts').then(({ runHeadless }) => runHeadless(args))
else startApp(app.commandLine.getSwitchValue('user-data-dir'), filesIn(args))
