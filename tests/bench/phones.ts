import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { limits } from '#shared/limits.ts'
import { projectFolder } from '#tests/support/folders.ts'
import { openMain } from '#tests/support/main-process.ts'
import { joinSeat, launchBrowser, openPhone } from '#tests/support/phones.ts'
import { atMost, median, percentile, turnAbout, withinFrames } from './report.ts'
import { pointAt, start, toPainted } from './running.ts'

async function fullTable() {
  const main = openMain()
  const period = 'horse-and-musket'
  const id = await main.battle(period, await main.roll(period, { count: limits.armiesInBattle }))
  main.vault.backUpIfDue(0)
  main.vault.close()
  return { id, folder: main.folder }
}

/** A seat that reads the battle after every change, as a phone does, but draws nothing on this computer's cores. */
async function follow(link, id) {
  const { socket } = await joinSeat(link)
  const seat = { socket, views: 0 }
  socket.removeAllListeners('message').on('message', (data) => {
    if (data.length > 100) seat.views++
    else if (JSON.parse(data).kind === 'changed')
      socket.send(JSON.stringify({ request: crypto.randomUUID(), method: 'battle.get', input: { id } }))
  })
  return seat
}

async function benchTaps({ id, folder }) {
  const { page, quit } = await start(projectFolder, folder)
  const call = async (...given) =>
    JSON.parse(await page.evaluate((all) => globalThis.musterRoll.call(...all), given)).value
  await page.locator('button', { hasText: 'Resume' }).click()
  await call('phones.start', { id })
  const [first, ...others] = (await call('phones.get', {})).seats.filter(({ armies }) => armies.length)
  const browser = await launchBrowser()
  const phone = (await openPhone(browser, first.link)).page
  const seats = await Promise.all(others.map(({ link }) => follow(link, id)))
  // Sit out the check of the database that comes after a start.
  await sleep(7000)
  assert.equal((await call('phones.get', {})).seats.filter(({ connected }) => connected).length, limits.armiesInBattle)

  const stand = (on) => on.locator('button[aria-label^="A1 stand 1,"]')
  await phone.evaluate(() =>
    addEventListener('click', ({ timeStamp }) => (globalThis.tapped = performance.timeOrigin + timeStamp), true),
  )
  const settled = (measure) => async () => {
    await sleep(300)
    return measure()
  }
  const rounds = 40
  const { click, tap } = await turnAbout(rounds, {
    click: settled(async () => toPainted(page, '.card', await pointAt(stand(page)))),
    tap: settled(async () => {
      const release = await pointAt(stand(phone))
      let armed
      // The laptop's stopwatch starts just ahead of the tap, and the two pages' clocks say by how much.
      const arm = () => {
        const event = new Event('armed')
        dispatchEvent(event)
        return performance.timeOrigin + event.timeStamp
      }
      const act = async () => {
        armed = await page.evaluate(arm)
        await release()
      }
      const taken = await toPainted(page, '.card', act, { event: 'armed' })
      return armed + taken - (await phone.evaluate(() => globalThis.tapped))
    }),
  })
  assert.ok(
    seats.every(({ views }) => views >= rounds),
    'A seat did not follow the battle',
  )
  const what = 'A tap on a phone to painted on the laptop, with 26 seats connected, against a click there'
  withinFrames(what, median(tap), median(click), 2)
  withinFrames('The same, 95th percentile', percentile(tap, 0.95), percentile(click, 0.95), 2)
  for (const { socket } of seats) socket.close()
  await browser.close()
  await quit()
}

export async function benchPhones() {
  const [shared, never] = [await fullTable(), await fullTable()]
  await benchTaps(shared)

  const launch =
    ({ folder }) =>
    async () => {
      const running = await start(projectFolder, folder)
      await running.quit()
      return running
    }
  const launches = { shared: launch(shared), never: launch(never) }
  await turnAbout(1, launches)
  const runs = await turnAbout(5, launches)
  const middle = (name, what) => median(runs[name].map((run) => run[what]))
  atMost(
    'Launch with sharing off after a game with phones, against never sharing',
    middle('shared', 'launch'),
    middle('never', 'launch'),
    1.1,
  )
  atMost('Memory, likewise', middle('shared', 'memory'), middle('never', 'memory'), 1.05, 'MB')
}
