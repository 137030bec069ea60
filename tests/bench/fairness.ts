import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { rollBatch } from '#engine/army/raise.ts'
import { fight } from '#engine/simulation/fight.ts'
import { periodIn } from '#main/app/periods/index.ts'
import { openPool } from '#main/fairness/pool.ts'
import { fought } from '#main/fairness/simulator.ts'
import { ruleSets } from '#rules/index.ts'
import { milkAndCookies } from '#rules/milk-and-cookies/index.ts'
import { examplePeriods } from '#rules/milk-and-cookies/own/examples.ts'
import { chunked, mean, span, sum, tallied } from '#shared/lists.ts'
import { boxWith } from '#tests/support/boxes.ts'
import { startLeague } from '#tests/support/club.ts'
import { projectFolder } from '#tests/support/folders.ts'
import { openMain } from '#tests/support/main-process.ts'
import { matchupOf, openTable, points, rolledPair } from '#tests/support/simulation.ts'
import { walker } from '#tests/support/tacticians.ts'
import { atMost, between, fasterBy, median, timed, turnAbout } from './report.ts'

const worker = join(projectFolder, 'out/main/simulator.cjs')
const refought = 200

const builtIn = ruleSets.flatMap(({ tactics, periods }) => (tactics ? periods.map(({ id }) => id) : []))
/** They are copied into the library, and so are fitted on first use as any period of the players' is. */
const examples = examplePeriods.map(({ id }) => id)

const everyTwo = (armies) => armies.flatMap((army, index) => armies.slice(index + 1).map((other) => [army, other]))

async function inTurn(items, work) {
  const results = []
  for (const item of items) results.push(await work(item))
  return results
}

/** For each way of asking, through the handlers: all the pairs that it gives, and those of them to be fought. */
async function askedFor(main, period, boxed) {
  const armyOf = (id) => ({ ...main.vault.store.armies.get(id).army, id })
  const roll = async (more) => (await main.call('armies.roll', { period, count: 1, ...more })).ids
  const opposed = async (more) => {
    const [opponent] = await roll(more)
    return [opponent, ...(await roll({ ...more, opponent }))].map(armyOf)
  }
  const batch = async (count, more) => (await roll({ count, fair: true, ...more })).map(armyOf)
  const round = async (tables, more) => {
    const league = await startLeague(
      main.call,
      span(1, 2 * tables).map((number) => `P${number}`),
      { period, ...more },
    )
    return (await league.pair()).map(({ seats }) => seats.map(({ army }) => armyOf(army.id)))
  }
  const box = () => boxWith(main, period, boxed)
  const whole = (pairs) => ({ pairs, fought: pairs })
  const ofBatches = (batches) => ({
    pairs: batches.flatMap(everyTwo),
    fought: batches.flatMap((armies) => chunked(armies, 2).slice(0, 4)),
  })
  const asked = {
    'an opponent': whole(await inTurn(span(1, 12), () => opposed())),
    'two fair armies': whole(await inTurn(span(1, 8), () => batch(2))),
    'fair batches': ofBatches(await inTurn([6, 12, 26], (count) => batch(count))),
    'a league’s round': whole(await round(8)),
  }
  const opponents = await inTurn(span(1, 4), async () => opposed({ box: await box() }))
  const tables = await round(4, { box: await box() })
  const night = ofBatches([await batch(6, { box: await box() })])
  return {
    ...asked,
    'an opponent or a round from a box': whole([...opponents, ...tables]),
    'a fair batch from a box': night,
  }
}

async function isCalledFair(main, pair) {
  const lineup = { entrants: pair.map(({ id }, side) => ({ army: id, side, player: '' })) }
  for (;;) {
    const { fair } = await main.call('fairness.verdict', { lineup })
    if (fair !== null) return fair
  }
}

async function benchPeriod(name) {
  const main = openMain(undefined, { seed: `fairness ${name}` })
  const period = builtIn.includes(name) ? name : await main.call('periods.copy', { shelf: 'examples', id: name })
  const { rules } = periodIn(main.vault.store, period)
  const spec = { rules, period, settings: rules.defaults, stock: null }
  const kindsOf = ({ units }) => units.map(({ troops }) => rules.composition.kindOf(troops, period))
  const apart = (pair) => {
    const [ours, theirs] = pair.map((army) => tallied(kindsOf(army)))
    const shared = sum([...ours].map(([kind, count]) => Math.min(count, theirs.get(kind) ?? 0)))
    return Math.max(...pair.map(({ units }) => units.length)) - shared
  }
  /** How often the favourite wins when walkers fight on an open table. */
  const favourite = (pair, seed, games) => {
    const matchup = { ...matchupOf(pair, 'pitched-battle', rules.defaults), plan: openTable() }
    const played = (game) => fight(rules, matchup, seed, { game, tacticians: [walker, walker] })
    return 50 + Math.abs(100 * mean(span(0, games - 1).map((game) => points(played(game), 0))) - 50)
  }

  const lucky = chunked(rollBatch(spec, { seed: 'ordinary', count: 500 }), 2)
  const byLuck = mean(lucky.map(apart))
  const boxed = Object.fromEntries(tallied(rollBatch(spec, { seed: 'box', count: 10 }).flatMap(kindsOf)))
  const asked = await askedFor(main, period, boxed)
  between(`${name}: units in which plain luck’s pairs differ`, byLuck, undefined, undefined, '')
  for (const [way, { pairs }] of Object.entries(asked))
    between(`${name}: likewise for ${way}, as a share of that`, mean(pairs.map(apart)) / byLuck, 0.75, 10, '')

  const judged = Object.values(asked)
    .flatMap((way) => way.fought)
    .map((pair, index) => ({ pair, share: favourite(pair, `again ${index}`, refought) }))
    .toSorted((a, b) => b.share - a.share)
  const middle = median(judged.map(({ share }) => share))
  between(`${name}: the walker’s favourite in ${judged.length} fair pairs, median`, middle, 50, 60)
  between(`${name}: the worst pair`, judged[0].share, 50, 79.9)
  // The worst of many samples owes something to luck.
  between(`${name}: that pair over 1,000 more games`, favourite(judged[0].pair, 'once more', 1000))
  const unchosen = lucky.slice(0, 24).map((pair, index) => favourite(pair, `lucky ${index}`, refought))
  between(`${name}: the walker’s favourite in 24 pairs of plain luck, median`, median(unchosen))
  between(`${name}: the worst of those`, Math.max(...unchosen))
  const called = await inTurn(asked['an opponent'].pairs, (pair) => isCalledFair(main, pair))
  between(`${name}: opponents that the verdict calls fair`, 100 * mean(called.map(Number)))
  main.vault.close()
}

export async function benchFairness(periods = [...builtIn, ...examples]) {
  await inTurn(periods, benchPeriod)
}

export async function benchCores() {
  const matchup = matchupOf(rolledPair('horse-and-musket', 'cores'), 'pitched-battle')
  const fightOn = (pool, games) => fought(pool, milkAndCookies, { matchup, seed: 'cores', from: 0, games })
  const [one, two] = [await openPool(1, worker), await openPool(2, worker)]
  const measures = { one: () => timed(() => fightOn(one, 480)), two: () => timed(() => fightOn(two, 480)) }
  await turnAbout(2, measures)
  const times = await turnAbout(5, measures)
  fasterBy('480 games on two cores, against one', median(times.two), median(times.one), 1.7)
  await one.close()
  await two.close()
}

/** Each run has a fresh process, so that nothing left over from other work is counted. */
export function benchMemory() {
  const mostMemory = (games) =>
    Number(execFileSync(process.execPath, [join(import.meta.dirname, 'memory.ts'), worker, String(games)]))
  atMost('Most memory over 10,000 games, against 1,000', mostMemory(10_000), mostMemory(1000), 1.1, 'MB')
}
