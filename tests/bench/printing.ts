import { join } from 'node:path'
import { launchApp } from '#tests/support/app.ts'
import { atMost, median, timed, turnAbout } from './report.ts'

export async function benchPrinting() {
  const { app, call, chooseFile, data } = await launchApp()
  const { ids } = await call('armies.roll', { period: 'modern', count: 120, seed: 'bench' })
  await chooseFile(join(data, 'out.pdf'))

  const plainText = () =>
    app.evaluate(async ({ BrowserWindow }) => {
      const page = `<p style="break-after: page">${'A line of plain text, as long as a line usually is.<br>'.repeat(45)}</p>`
      const window = new BrowserWindow({ show: false })
      await window.loadURL(`data:text/html,${page.repeat(12)}`)
      await window.webContents.printToPDF({ pageSize: 'A4' })
      window.destroy()
    })

  // As in the app, the preview has been on show for a moment before Save as PDF is pressed.
  const rosters = (count) => async () => {
    const job = { armies: ids.slice(0, count), parts: ['roster'], paper: 'a4' }
    await call('print.preview', { job })
    await new Promise((resolve) => setTimeout(resolve, 1000))
    const time = await timed(() => call('print.pdf', { job }))
    await call('print.cancel')
    return time
  }

  const times = await turnAbout(7, { plain: () => timed(plainText), twelve: rosters(12), many: rosters(120) })
  await app.close()
  atMost('12 roster sheets to PDF, against a fresh window printing 12 pages of plain text', median(times.twelve), median(times.plain), 2)
  atMost('120 roster sheets, against 12', median(times.many), median(times.twelve), 12)
}
