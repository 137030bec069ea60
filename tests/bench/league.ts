import assert from 'node:assert/strict'
import { join } from 'node:path'
import { pairRound } from '#engine/league/pairing.ts'
import { readMuster } from '#main/files/muster-read.ts'
import { launchApp } from '#tests/support/app.ts'
import { leagueFile, longSeason } from '#tests/support/club.ts'
import { openMain } from '#tests/support/main-process.ts'
import { atMost, median, timed, turnAbout } from './report.ts'

export async function benchLeague() {
  // The new league has the same 64 players and its first round, so that the two screens draw as much.
  const file = leagueFile(longSeason('Long', 5000), longSeason('New', 32))
  const main = openMain()
  await main.importBytes('club.muster', file)
  const ids = Object.fromEntries((await main.call('leagues.list')).map(({ name, id }) => [name, id]))
  const { latest, round } = await main.call('leagues.get', { id: ids.Long })
  await main.call('leagues.takeBack', { id: ids.Long, round: latest })
  await main.call('leagues.edit', { id: ids.Long, period: null })
  await main.call('leagues.pair', { id: ids.Long, round: round.number })
  const armies = await main.roll('modern')
  main.vault.close()

  const { app, page, button, call, chooseFile, data, go } = await launchApp({ data: main.folder })
  await chooseFile(join(data, 'out.pdf'))
  const opening = (name) => async () => {
    await go({ screen: 'home' })
    await button('Quick roll').first().waitFor()
    await call('leagues.choose', { id: ids[name] })
    return page.evaluate(async () => {
      const start = performance.now()
      location.hash = encodeURIComponent(JSON.stringify({ screen: 'league' }))
      while (document.querySelectorAll('.league-game').length < 32) await new Promise(requestAnimationFrame)
      await new Promise((painted) => setTimeout(painted))
      return performance.now() - start
    })
  }
  const [long] = readMuster(file).leagues
  const [early] = readMuster(leagueFile(longSeason('Early', 6 * 32))).leagues
  const pairing = (league) => () => timed(() => assert.equal(pairRound(league).length, 32))

  const opened = await turnAbout(15, { long: opening('Long'), fresh: opening('New') })
  const times = await turnAbout(7, {
    early: pairing(early),
    long: pairing(long),
    sheet: () => timed(() => call('print.pdf', { job: { armies, parts: ['roster'], paper: 'a4' } })),
  })
  await app.close()
  const sheet = median(times.sheet)
  atMost('Pairing 64 players for round 7, against one roster sheet’s PDF', median(times.early), sheet, 1)
  atMost('Pairing them after 5,000 games, against the same', median(times.long), sheet, 1)
  atMost(
    'Opening a league of 5,000 games, against one in its first round',
    median(opened.long),
    median(opened.fresh),
    1.5,
  )
}
