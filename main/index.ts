import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'
import { filesIn, isCommandLine } from './cli/mode.ts'
import { registerScheme } from './desktop/pages.ts'
import { cutOffNetwork } from './desktop/security.ts'

// Outside a packaged app, the first argument that is not a switch is the app's own folder.
const given = process.argv.slice(1)
const appFolder = process.defaultApp ? given.findIndex((arg) => !arg.startsWith('-')) : -1
const args = given.filter((_, index) => index !== appFolder)

registerScheme()
cutOffNetwork()

if (isCommandLine(args)) void import('./desktop/headless.ts').then(({ runHeadless }) => runHeadless(args))
else {
  // Electron has already applied --user-data-dir. The rest is imported only now, so that it comes from the cache.
  enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'))
  void import('./desktop/start.ts').then(({ startApp }) => startApp(filesIn(args)))
}
