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

  // In the app, the preview and the Save dialog are on show before the PDF is asked for. The command line has neither.
  const rosters =
    (count, previewed = true) =>
    async () => {
      const job = { armies: ids.slice(0, count), parts: ['roster'], paper: 'a4' }
      if (previewed) await call('print.preview', { job })
      await new Promise((resolve) => setTimeout(resolve, previewed ? 2000 : 0))
      const time = await timed(() => call('print.pdf', { job }))
      await call('print.cancel')
      return time
    }

  const times = await turnAbout(7, {
    plain: () => timed(plainText),
    twelve: rosters(12),
    many: rosters(120),
    cold: rosters(12, false),
  })
  await app.close()
  atMost(
    '12 roster sheets to PDF, against a fresh window printing 12 pages of plain text',
    median(times.twelve),
    median(times.plain),
    2,
  )
  atMost('The same with no preview, so from a fresh window too', median(times.cold), median(times.plain))
  atMost('120 roster sheets, against 12', median(times.many), median(times.twelve), 12)
}
