import { describe, expect, test } from 'vitest'
import { estimatedEdge, makeupReader } from '#engine/fairness/estimate.ts'
import { noGames, shareAt } from '#engine/fairness/tally.ts'
import { finished } from '#engine/search.ts'
import { filmOf } from '#engine/solo/film.ts'
import { builtInStrengths } from '#main/fairness/strengths.ts'
import { runJob } from '#main/fairness/worker.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { chunked, tallied } from '#shared/lists.ts'
import { boxWith } from '#tests/support/boxes.ts'
import { startLeague } from '#tests/support/club.ts'
import { openMain } from '#tests/support/main-process.ts'

const modern = { rules, period: 'modern', settings: rules.defaults }

/** A main process whose practice games go just as the estimate says, and so take no time. */
function withQuickGames() {
  const main = openMain()
  const [read, strengths] = [makeupReader(modern), builtInStrengths(modern)]
  main.share = (ours, theirs) => shareAt(estimatedEdge(strengths, read(ours), read(theirs)))
  main.games = 0
  main.simulator = {
    lanes: 2,
    run: async ({ runs }) =>
      runs.map(({ matchup, from, games }) => {
        const side = (which) => matchup.entrants.flatMap((one) => (one.side === which ? one.army.units : []))
        const share = main.share(side(0), side(1))
        const wins = Math.round((from + games) * share) - Math.round(from * share)
        main.games += games
        return { ...noGames, games, wins: [wins, games - wins], lead: Math.round(games * 100 * (share - 0.5)) }
      }),
  }
  main.context.desktop.simulator = async () => main.simulator
  main.armyOf = (id) => main.vault.store.armies.get(id).army
  main.shareOf = (ids) => main.share(...ids.map((id) => main.armyOf(id).units))
  return main
}

const lineupOf = (ids, more) => ({ entrants: ids.map((army, side) => ({ army, side, player: '' })), ...more })
const lopsided = (main) => main.roll('modern', { seed: 'league 13', count: 2 })

async function settledVerdict(main, lineup) {
  const verdicts = []
  do verdicts.push(await main.call('fairness.verdict', { lineup }))
  while (!verdicts.at(-1).settled)
  return verdicts
}

async function lockAll(main, id) {
  for (const unit of main.armyOf(id).units.keys()) await main.edit(id, { kind: 'mark', unit, locked: true })
}

describe('the verdict', () => {
  test('sharpens as real games come in, and says why a lopsided fight is so', async () => {
    const main = openMain()
    const lineup = lineupOf(await lopsided(main))
    const [first, second] = [
      await main.call('fairness.verdict', { lineup }),
      await main.call('fairness.verdict', { lineup }),
    ]
    expect(second.games).toBeGreaterThan(first.games)
    for (const verdict of [first, second]) expect(verdict).toMatchObject({ fair: false, settled: false })
    expect(second.wins[1]).toBeGreaterThan(0.85 * second.games)
    expect(second.why).toMatch(/tank/)
  })

  test('calls twins fair, and fights no more games once it is settled', async () => {
    const main = withQuickGames()
    const lineup = lineupOf(await main.roll('modern', { count: 2, mirrored: true }))
    expect((await settledVerdict(main, lineup)).at(-1)).toMatchObject({
      headline: 'A fair fight',
      games: 400,
      why: null,
    })
    await main.call('fairness.verdict', { lineup })
    expect(main.games).toBe(400)
  })

  test('fights the very games that Watch shows, on the table that is printed', async () => {
    const main = openMain()
    const lineup = lineupOf(await lopsided(main))
    const size = { width: 47.25, depth: 31.5 }
    await main.call('plan.roll', { scenario: 'pitched-battle', size })
    await main.call('plan.own', { household: { woods: 2 } })
    const jobs = []
    main.context.desktop.simulator = async () => ({ lanes: 1, run: async (job) => (jobs.push(job), [noGames]) })
    await main.call('fairness.verdict', { lineup })
    const [{ matchup, seed }] = jobs[0].runs

    const { games } = await main.call('print.preview', { job: { armies: [], lineup, parts: ['game'], paper: 'a4' } })
    expect(games[0].table.plan).toMatchObject({ ...size, terrain: [{ kind: 'woods' }, { kind: 'woods' }] })
    for (const game of [0, 1, 2]) {
      const [watched, judged] = [
        await main.call('watch.game', { lineup, game }),
        finished(filmOf(rules, matchup, seed, 5 * game)),
      ]
      expect(watched.table.plan).toMatchObject({ ...size, terrain: [{ kind: 'woods' }, { kind: 'woods' }] })
      expect(watched.frames.map(({ figures }) => figures)).toEqual(
        JSON.parse(JSON.stringify(judged.frames.map(({ figures }) => figures))),
      )
    }
  })

  test('is not given for a game that cannot be simulated', async () => {
    const main = withQuickGames()
    const lineup = lineupOf(await main.roll('mice-matrix', { count: 2 }))
    expect(await main.call('fairness.verdict', { lineup })).toBeNull()
    for (const method of ['fairness.evenUp', 'fairness.advice'])
      await expect(main.call(method, { lineup })).rejects.toThrow(/cannot be simulated/)
  })

  test('says what stand-ins it rests on', async () => {
    const main = openMain()
    const caveatsOf = async (period) =>
      (await main.call('fairness.verdict', { lineup: lineupOf(await main.roll(period, { count: 2 })) })).caveats
    expect(await caveatsOf('modern')).toEqual([])
    expect(await caveatsOf('civil-war')).toContainEqual(expect.stringMatching(/stand-in/))
  })

  test('is all that a failed worker costs', async () => {
    const main = withQuickGames()
    const ids = await lopsided(main)
    main.simulator.run = () => Promise.reject(new Error('gone'))
    await expect(main.call('fairness.verdict', { lineup: lineupOf(ids) })).rejects.toThrow()
    expect(await main.call('battle.get', { id: await main.battle('modern', ids) })).toHaveProperty('cards.length', 20)
  })

  test('is given for a period of the players’, and for allies of another', async () => {
    const main = openMain()
    const [{ id: example }] = (await main.call('periods.list')).examples
    const period = await main.call('periods.copy', { shelf: 'examples', id: example })
    const ids = [...(await main.roll(period)), ...(await main.roll('pike-and-shot'))]
    const { wins, draws, games } = await main.call('fairness.verdict', { lineup: lineupOf(ids) })
    expect(wins[0] + wins[1] + draws).toBe(games)
  })
})

describe('advice', () => {
  /** The advice on twins, when Red's share of the games goes by the two styles. */
  async function adviceWhen(shareBy) {
    const main = withQuickGames()
    const lineup = lineupOf(await main.roll('modern', { count: 2, mirrored: true }))
    main.simulator.run = async ({ runs }) =>
      runs.map(({ matchup, from, games }) => {
        const [before, after] = [from, from + games].map((count) => Math.round(count * shareBy(...matchup.styles)))
        return { ...noGames, games, wins: [after - before, games - after + before], dealt: [games] }
      })
    for (;;) {
      const advice = await main.call('fairness.advice', { lineup })
      if (advice.settled) return advice
      expect(advice).toMatchObject({ depends: null, lines: [] })
    }
  }

  test('names no style when the games favour none, but the enemy that did the harm', async () => {
    expect(await adviceWhen((red) => (red === 'closing' ? 0.56 : 0.5))).toMatchObject({
      depends: null,
      lines: ['Red: no style does clearly better.', expect.stringMatching(/^Blue: no style.* The enemy to watch: \w/)],
    })
  })

  test('gives each side the style that won most for it', async () => {
    const worth = { closing: 0.2, standing: 0, covering: 0.1 }
    expect(await adviceWhen((red, blue) => 0.5 + worth[red] - worth[blue])).toMatchObject({
      depends: null,
      lines: ['Red', 'Blue'].map(
        (side) => `${side}: close in. That wins about 6 games in 10, and standing off wins about 4 games in 10.`,
      ),
    })
  })

  test('says when the style decides who wins, and not when it only decides by how much', async () => {
    expect((await adviceWhen((red) => (red === 'standing' ? 0.8 : red === 'closing' ? 0.4 : 0.5))).depends).toBe(
      'If both sides stand off, victory goes to Red in about 8 games in 10. If both close in, it does in about 4 games in 10.',
    )
    expect((await adviceWhen((red) => (red === 'standing' ? 1 : 0.7))).depends).toBeNull()
  })
})

describe('evening it up', () => {
  test('changes nothing until it is accepted, keeps the armies legal, and is one undo', async () => {
    const main = withQuickGames()
    const ids = await lopsided(main)
    const before = ids.map(main.armyOf)
    const { proposals } = await main.call('fairness.evenUp', { lineup: lineupOf(ids) })
    expect(proposals).toMatchObject([{ title: 'Swap some units' }])
    expect(ids.map(main.armyOf)).toEqual(before)

    await main.call('fairness.accept', { id: proposals[0].id })
    expect(Math.abs(main.shareOf(ids) - 0.5)).toBeLessThan(0.075)
    expect((await main.listed()).map(({ legal }) => legal)).toEqual([true, true])
    await expect(main.call('fairness.accept', { id: proposals[0].id })).rejects.toThrow(/no longer on offer/)

    await main.call('library.undoOrRedo', { way: 'undo' })
    expect(ids.map((id) => main.armyOf(id).units)).toEqual(before.map(({ units }) => units))
  })

  test('does not overwrite an army that was edited after the proposal', async () => {
    const main = withQuickGames()
    const ids = await lopsided(main)
    const { proposals } = await main.call('fairness.evenUp', { lineup: lineupOf(ids) })
    for (const id of ids) await main.edit(id, { kind: 'remove', unit: 0 })
    const before = main.dump()
    await expect(main.call('fairness.accept', { id: proposals[0].id })).rejects.toThrow()
    expect(main.dump()).toEqual(before)
  })

  test('leaves locked units alone, says that no swap will do, and offers extra units', async () => {
    const main = withQuickGames()
    const ids = await lopsided(main)
    for (const id of ids) await lockAll(main, id)
    const before = ids.map((id) => main.armyOf(id).units)
    const { note, proposals } = await main.call('fairness.evenUp', { lineup: lineupOf(ids) })
    expect(note).toMatch(/^No swap that keeps the armies legal/)
    expect(proposals).toMatchObject([{ title: 'Extra units' }])
    await main.call('fairness.accept', { id: proposals[0].id })
    expect(ids.map((id) => main.armyOf(id).units.slice(0, 10))).toEqual(before)
    expect(main.armyOf(ids[0]).units.length).toBeGreaterThan(10)
    const printed = await main.call('print.preview', { job: { armies: ids, parts: ['roster'], paper: 'a4' } })
    expect(printed.armies.flatMap(({ problems }) => problems)).toEqual([])
  })

  test('uses no figure that the box does not have', async () => {
    const main = withQuickGames()
    const kinds = (await main.roll('modern', { seed: 'league 13', count: 2 })).flatMap((id) =>
      main.armyOf(id).units.map(({ troops }) => rules.composition.kindOf(troops, 'modern')),
    )
    const counts = Object.fromEntries(kinds.map((kind) => [kind, kinds.filter((one) => one === kind).length]))
    const box = await boxWith(main, 'modern', counts)
    const ids = await main.roll('modern', { seed: 'boxed', count: 2, box })
    for (const side of [0, 1]) {
      const { proposals } = await main.call('fairness.evenUp', { lineup: lineupOf(ids), headStart: { side, inTen: 8 } })
      if (proposals.length) await main.call('fairness.accept', { id: proposals.at(-1).id })
      expect(await main.call('boxes.overdrawn', { armies: ids })).toEqual([])
    }
  })

  test('gives a head start, which the battle does not mention', async () => {
    const main = withQuickGames()
    const ids = await main.roll('modern', { seed: 'parent', count: 2, mirrored: true })
    const { proposals } = await main.call('fairness.evenUp', {
      lineup: lineupOf(ids),
      headStart: { side: 1, inTen: 7 },
    })
    expect(proposals[0].chances).toMatch(/wins about 7 games in 10/)
    await main.call('fairness.accept', { id: proposals[0].id })
    expect(Math.abs(main.shareOf(ids) - 0.3)).toBeLessThan(0.075)
    const battle = await main.call('battle.get', { id: await main.battle('modern', ids) })
    expect(JSON.stringify([battle, ids.map(main.armyOf)])).not.toMatch(/head ?start/i)
  })

  test('counts a head start in wins, however many games are drawn', async () => {
    const main = withQuickGames()
    const ids = await main.roll('modern', { seed: 'parent', count: 2, mirrored: true })
    main.simulator.run = async ({ runs }) =>
      runs.map(({ games }) => ({ ...noGames, games, wins: [games / 4, 0], draws: (3 * games) / 4 }))
    const { note } = await main.call('fairness.evenUp', { lineup: lineupOf(ids), headStart: { side: 0, inTen: 6 } })
    expect(note).toMatch(/^No change/)
  })

  test('asks a first game’s tub for no figure that it lacks', async () => {
    const main = withQuickGames()
    const { tub } = await main.call('firstGame.read', { text: '48 army men' })
    await main.call('firstGame.start', { tub, measure: 'inches' })
    const ids = (await main.listed()).map(({ id }) => id)
    for (const side of [0, 1]) {
      const { proposals } = await main.call('fairness.evenUp', { lineup: lineupOf(ids), headStart: { side, inTen: 8 } })
      expect(proposals.length).toBeGreaterThan(0)
      for (const { text } of proposals.flatMap(({ changes }) => changes))
        expect(text).toMatch(/becomes|sits this battle out/)
    }
  })

  test('sizes the sides of an uneven scenario, without editing the armies', async () => {
    const main = withQuickGames()
    const ids = await main.roll('modern', { seed: 'sizes', count: 2, mirrored: true })
    const { entrants, ...lineup } = lineupOf(ids, { scenario: 'wagon-train' })
    const roles = (side) => Array.from({ length: 10 }, (_, unit) => (side && unit > 7 ? 'out' : 'on'))
    const uneven = { ...lineup, entrants: entrants.map((entrant, side) => ({ ...entrant, roles: roles(side) })) }
    const { proposals } = await main.call('fairness.evenUp', { lineup: uneven })
    expect(proposals).toMatchObject([{ title: 'Change the size of the sides', edits: false }])
    expect(proposals[0].chances).toMatch(/about [56] games in 10/)
  })

  test('shows its progress, and can be cancelled', async () => {
    const main = withQuickGames()
    const ids = await lopsided(main)
    const { run } = main.simulator
    main.simulator.run = (job) => main.call('fairness.cancel').then(() => run(job))
    const before = main.dump()
    await expect(main.call('fairness.evenUp', { lineup: lineupOf(ids) })).rejects.toThrow(
      'Stopped. Nothing was changed.',
    )
    expect(main.games).toBeLessThan(100)
    expect(main.progress.at(-1)).toBeNull()
    expect(main.dump()).toEqual(before)
  })
})

describe('rolling', () => {
  const opponentsOf = async (main, more) => {
    const shares = []
    for (const army of await main.roll('modern', { count: 8 })) {
      const { ids } = await main.call('armies.roll', { period: 'modern', count: 1, opponent: army, ...more })
      shares.push(Math.abs(main.shareOf([army, ids[0]]) - 0.5))
    }
    return Math.max(...shares)
  }

  test('an opponent is fair without a game being fought, unless plain luck is asked for', async () => {
    const main = withQuickGames()
    expect(await opponentsOf(main)).toBeLessThan(0.08)
    expect(await opponentsOf(main, { fair: false })).toBeGreaterThan(0.2)
    expect(main.games).toBe(0)
  })

  test('a typed seed is never altered', async () => {
    const main = withQuickGames()
    const [plain, [first]] = [await lopsided(main), await main.roll('modern', { seed: 'other' })]
    const troops = (ids) => ids.map((id) => main.armyOf(id).units.map((unit) => unit.troops))
    expect(troops(await main.roll('modern', { seed: 'league 13', count: 2, fair: true }))).toEqual(troops(plain))
    expect(troops(await main.roll('modern', { seed: 'league 13', opponent: first }))).toEqual(troops([plain[0]]))
  })

  test('a changed house rule is fitted once, with progress', async () => {
    const main = withQuickGames()
    await main.call('rules.set', { rules: rules.id, field: 'footStands', value: 6 })
    const [army] = await main.roll('modern')
    const roll = () => main.call('armies.roll', { period: 'modern', count: 1, opponent: army })
    await roll()
    expect(main.progress.at(-2)).toMatchObject({ text: expect.stringMatching(/^Learning/), done: 4800 })
    await roll()
    expect(main.games).toBe(4800)
  })

  test('a fair batch lets other calls in, and can be cancelled by one', async () => {
    const main = withQuickGames()
    const rolling = main.call('armies.roll', { period: 'modern', count: 26, fair: true })
    setImmediate(() => main.call('fairness.cancel'))
    await expect(rolling).rejects.toThrow('Stopped. Nothing was changed.')
    expect(main.progress).toMatchObject({ 0: { text: 'Choosing fair armies…' } })
    expect(await main.listed()).toEqual([])
  })

  test('fair armies and a league’s keep to a box that has nothing to spare, and are not twins', async () => {
    const main = withQuickGames()
    const kindsOf = (id) => main.armyOf(id).units.map(({ troops }) => rules.composition.kindOf(troops, 'modern'))
    const counts = Object.fromEntries(tallied((await main.roll('modern', { count: 4 })).flatMap(kindsOf)))
    const [box, other] = [await boxWith(main, 'modern', counts), await boxWith(main, 'modern', counts)]
    const league = await startLeague(main.call, ['Ada', 'Ben', 'Cleo', 'Dev'], { period: 'modern', box: other })
    for (const ids of [
      await main.roll('modern', { seed: '', count: 4, fair: true, box }),
      (await league.pair()).flatMap(({ seats }) => seats.map(({ army }) => army.id)),
    ]) {
      expect(Object.fromEntries(tallied(ids.flatMap(kindsOf)))).toEqual(counts)
      expect(ids.flatMap((id) => main.armyOf(id).units).filter(({ standIn }) => standIn)).toEqual([])
      expect(new Set(ids.map((id) => main.armyOf(id).letter)).size).toBe(4)
      for (const pair of chunked(ids, 2)) {
        expect(Math.abs(main.shareOf(pair) - 0.5)).toBeLessThan(0.1)
        expect(kindsOf(pair[0]).toSorted()).not.toEqual(kindsOf(pair[1]).toSorted())
      }
    }
  })

  test('more than 26 cannot be fair all round', async () => {
    await expect(withQuickGames().call('armies.roll', { period: 'modern', count: 27, fair: true })).rejects.toThrow(
      'At most 26 armies',
    )
  })
})

test('a new kind of unit is weighed against the familiar ones, by real games', async () => {
  const main = openMain()
  const period = await main.call('periods.copy', { shelf: 'builtIn', id: 'swords-and-shields' })
  const { id } = (await main.call('periods.get', { id: period })).data.units.find(({ like }) =>
    /horse|cavalry/.test(like),
  )
  const to = { meleeDice: 10, armor: 'heavy', move: 20 }
  await main.call('periods.edit', { id: period, edit: { kind: 'set-unit', id, to } })
  expect((await main.call('fairness.kind', { period, kind: id })).headline).toMatch(
    /stronger than cavalry in heavy armor/i,
  )
  expect(await main.call('fairness.kind', { period, kind: 'no-such-kind' })).toBeNull()
})

test('a kind that cannot move and shoots one inch is much weaker than a light cannon', async () => {
  const main = openMain()
  const id = await main.call('periods.copy', { shelf: 'builtIn', id: 'horse-and-musket' })
  const data = main.vault.store.periods.find(id)
  const fewer = (job) => ({ ...job, runs: job.runs.map((run) => ({ ...run, games: 1 })) })
  main.context.desktop.simulator = async () => ({ lanes: 1, run: async (job) => runJob(fewer(job)) })
  const inch = { inches: 1, on: 4 }
  const weapons = [{ id: 'pin', name: 'Pin', dice: 1, short: inch, long: { ...inch, inches: 2 } }]
  const statue = { id: 'statue', name: 'Statue', like: 'light-infantry', move: 0, stands: ['pin', 'pin', 'pin', 'pin'] }
  main.vault.store.periods.save({ ...data, weapons, units: [...data.units, statue] })
  expect(await main.call('fairness.kind', { period: id, kind: 'statue' })).toMatchObject({
    headline: expect.stringMatching(/^Much weaker than light cannon/),
    evidence: expect.stringMatching(/they do \d\d?% of the harm/),
  })
})
