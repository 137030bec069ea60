// The yardstick: an Electron window with one React button, which makes one durable SQLite write.
const { join } = require('node:path')
const Sqlite = require('better-sqlite3')
const { app, BrowserWindow, ipcMain } = require('electron')

void app.whenReady().then(() => {
  const db = new Sqlite(join(app.getPath('userData'), 'bare.sqlite'))
  db.pragma('journal_mode = WAL')
  db.pragma('synchronous = FULL')
  db.exec('CREATE TABLE IF NOT EXISTS clicks (number INTEGER PRIMARY KEY)')
  const insert = db.prepare('INSERT INTO clicks DEFAULT VALUES')
  ipcMain.handle('click', () => Number(insert.run().lastInsertRowid))

  const window = new BrowserWindow({
    width: 1400,
    height: 860,
    webPreferences: { preload: join(__dirname, 'preload.cjs') },
  })
  void window.loadFile(join(__dirname, '../../../dist/bare/index.html'))
})
