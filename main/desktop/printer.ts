import { BrowserWindow } from 'electron'
import { Refusal, refuse } from '#shared/refusal.ts'
import type { PrintDocument, PrintProgress } from '#shared/views/print.ts'
import type { Desk } from '../handlers/context.ts'
import { origin } from './pages.ts'
import { lockedDown } from './security.ts'

const sheetsAtOnce = 24
const idleMilliseconds = 60_000
const pageSizes = { a4: 'A4', letter: 'Letter' } as const

type Press = {
  readonly window: BrowserWindow
  readonly loaded: Promise<void>
  /** Says whether it crashed. */ readonly closed: Promise<boolean>
}

type Options = {
  /** With no display, a hidden window works only if it is offscreen. */
  readonly offscreen?: boolean
  readonly onProgress?: (progress: PrintProgress) => void
}

/** Prints from a hidden window, which is kept for a while because starting one costs more than printing a page. */
export function createPrinter({ offscreen = false, onProgress }: Options = {}): Desk['printer'] {
  let press: Press | null = null
  let busy = false
  let idle: NodeJS.Timeout | undefined

  function cancel(): void {
    clearTimeout(idle)
    if (press && !press.window.isDestroyed()) press.window.destroy()
    press = null
  }

  function warmUp(): Press {
    clearTimeout(idle)
    if (!busy) idle = setTimeout(cancel, idleMilliseconds).unref()
    if (press && !press.window.isDestroyed()) return press
    const window = new BrowserWindow({
      show: false,
      webPreferences: { ...lockedDown, offscreen, backgroundThrottling: false },
    })
    let crashed = false
    window.webContents.on('render-process-gone', () => {
      crashed = true
      cancel()
    })
    const closed = new Promise<boolean>((resolve) => window.once('closed', () => resolve(crashed)))
    press = { window, closed, loaded: window.loadURL(`${origin}/print.html`).catch(() => undefined) }
    return press
  }

  async function layOut({ window, loaded }: Press, document: PrintDocument): Promise<void> {
    await loaded
    const run = (call: string): Promise<unknown> => window.webContents.executeJavaScript(`printPage.${call}`)
    const pages = Number(await run(`begin(JSON.parse(${JSON.stringify(JSON.stringify(document))}))`))
    if (pages === 0) refuse('There is nothing to print. Choose at least one printout.')
    for (let done = 0; done < pages;) {
      onProgress?.({ done, pages })
      done = Math.min(pages, done + sheetsAtOnce)
      await run(`layOut(${done})`)
    }
    onProgress?.({ done: pages, pages })
  }

  /** Null if the job is cancelled. */
  async function job<T>(document: PrintDocument, finish: (window: BrowserWindow) => Promise<T>): Promise<T | null> {
    if (busy) refuse('Another printout is still being made.')
    busy = true
    const own = warmUp()
    const stopped = own.closed.then((crashed) =>
      crashed ? refuse('The printout could not be made. Try fewer pages at a time.') : null,
    )
    try {
      return await Promise.race([stopped, layOut(own, document).then(() => finish(own.window))])
    } catch (error) {
      if (own.window.isDestroyed()) return await stopped
      throw error
    } finally {
      busy = false
      if (press) warmUp()
    }
  }

  function sendToPrinter({ webContents }: BrowserWindow, { paper }: PrintDocument): Promise<boolean> {
    return new Promise((resolve, reject) =>
      webContents.print(
        { pageSize: pageSizes[paper], printBackground: true, margins: { marginType: 'none' } },
        (printed, reason) => {
          if (printed || /cancel/i.test(reason)) resolve(printed)
          else reject(new Refusal(`It could not be printed (${reason}). Save it as a PDF, and print that instead.`))
        },
      ),
    )
  }

  const margins = { top: 0, bottom: 0, left: 0, right: 0 }
  return {
    warmUp,
    cancel,
    toPdf: (document) =>
      job(document, ({ webContents }) =>
        webContents.printToPDF({ pageSize: pageSizes[document.paper], printBackground: true, margins }),
      ),
    toPaper: async (document) => (await job(document, (window) => sendToPrinter(window, document))) ?? false,
  }
}
