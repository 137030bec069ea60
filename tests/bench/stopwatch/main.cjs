// Loaded ahead of either app, to put the same stopwatch in its page.
const { join } = require('node:path')
const { app } = require('electron')

process.argv.splice(process.argv.indexOf('-r'), 2)
app.on('session-created', (session) =>
  session.registerPreloadScript({ type: 'frame', filePath: join(__dirname, 'preload.cjs') }),
)
