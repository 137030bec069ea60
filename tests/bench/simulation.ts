import assert from 'node:assert/strict'
import { isEven } from '#engine/scenarios/goals.ts'
import { diceOfGame, fight } from '#engine/simulation/fight.ts'
import { tacticians } from '#engine/simulation/tactician.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { mean, span, sum } from '#shared/lists.ts'
import { scenarioOf, standardScenarios } from '#shared/standard-scenarios.ts'
import {
  chanceWith,
  matchupOf,
  openTable,
  points,
  replayed,
  rolledPair,
  simulatedPeriods as periods,
  twins,
  watched,
} from '#tests/support/simulation.ts'
import { randomPlayer, walker } from '#tests/support/tacticians.ts'
import { atMost, between, median, timed, turnAbout } from './report.ts'
import { benchSupportArms } from './support-arms.ts'

const percent = (games, test) => 100 * mean(games.map((game) => Number(test(game))))

/** So many games with each of so many armies, every one against its twin. */
function twinGames(period, scenario, armies, games, playersFor?) {
  return span(0, armies - 1).flatMap((army) => {
    const matchup = twins(period, scenario, `twins ${army}`)
    return span(army * games, (army + 1) * games - 1).map((game) => {
      const { result, capped } = fight(rules, matchup, `bench ${period}`, { game, tacticians: playersFor?.(game) })
      return { game, result, capped }
    })
  })
}

const scenarioIds = standardScenarios.map(({ id }) => id)

/** Games finish, and neither side nor end of the table is favoured. */
export function benchEndings() {
  for (const scenario of scenarioIds) {
    const { name, sides } = scenarioOf(scenario)
    const [even, roles] = [isEven(scenarioOf(scenario)), sides.map((side) => side.name)]
    const byPeriod = periods.map((period) => twinGames(period, scenario, even ? 10 : 100, even ? 60 : 4))
    const worst = (test) => Math.max(...byPeriod.map((games) => percent(games, test)))
    const wins = (games, side) => 100 * mean(games.map((game) => points(game, side(game))))
    const all = byPeriod.flat()
    if (scenario === 'pitched-battle')
      between(
        `${name}: reach the cap, in the worst period`,
        worst(({ capped }) => capped),
        0,
        5,
      )
    between(
      `${name}: drawn, in the worst period`,
      worst(({ result }) => result.winner === null),
      0,
      15,
    )
    if (even) {
      between(
        `${name}: twins, the first side wins`,
        wins(all, () => 0),
        47,
        53,
      )
      between(
        `${name}: twins, the near end wins`,
        wins(all, ({ game }) => game % 2),
        47,
        53,
      )
    } else
      periods.forEach((id, at) =>
        between(
          `${name}, ${id}: ${roles[0]} win`,
          wins(byPeriod[at], () => 0),
          40,
          60,
        ),
      )
  }
}

/** The app's tactician takes each side and each end in turn. */
export function benchTactics() {
  const sideIn = (game) => (game >> 1) % 2
  const winsAgainst = (opponent, period, played, games) => {
    const playersFor = (game) => (sideIn(game) ? [opponent, tacticians.steady] : [tacticians.steady, opponent])
    const all = played.flatMap((scenario) => twinGames(period, scenario, 5, games, playersFor))
    return percent(all, ({ game, result }) => result.winner === sideIn(game))
  }
  benchSupportArms()
  for (const period of periods) {
    between(`${period}: beats random legal play`, winsAgainst(randomPlayer, period, scenarioIds, 8), 95, 100)
    between(
      `${period}: beats the walker, objective games`,
      winsAgainst(walker, period, scenarioIds.slice(1), 12),
      65,
      100,
    )
  }
}

function correlation(pairs) {
  const [ours, theirs] = [0, 1].map((which) => {
    const middle = mean(pairs.map((pair) => pair[which]))
    return pairs.map((pair) => pair[which] - middle)
  })
  return sum(ours.map((one, index) => one * theirs[index])) / (Math.hypot(...ours) * Math.hypot(...theirs))
}

/** Each pair is fought by the app's tactician on rolled tables, and by the walker on an open one. */
export function benchAgreement() {
  const plan = openTable()
  const byPeriod = periods.map((period) =>
    span(1, 16).map((pair) => {
      const matchup = matchupOf(rolledPair(period, `ordinary ${pair}`), 'pitched-battle')
      return [
        chanceWith(tacticians.steady, matchup, 'ours', 96),
        chanceWith(walker, { ...matchup, plan }, 'theirs', 96),
      ]
    }),
  )
  between('The two tacticians’ chances correlate', correlation(byPeriod.flat()), 0.7, 1, '')
  periods.forEach((id, at) => between(`Likewise, within ${id}`, correlation(byPeriod[at]), undefined, undefined, ''))
}

export async function benchSimulating() {
  for (const period of periods) {
    const games = scenarioIds.flatMap((scenario) => {
      const matchup = matchupOf(rolledPair(period, 'speed'), scenario)
      return span(0, 3).map((game) => ({ matchup, game, ...watched(matchup, 'speed', { game }) }))
    })
    for (const { moments, game, battle } of games)
      assert.deepEqual(replayed(moments, diceOfGame('speed', game)), battle)
    const times = await turnAbout(9, {
      simulating: () => timed(() => games.forEach(({ matchup, game }) => fight(rules, matchup, 'speed', { game }))),
      replaying: () => timed(() => games.forEach(({ moments, game }) => replayed(moments, diceOfGame('speed', game)))),
    })
    const [simulating, replaying] = Object.values(times).map((list) => median(list) / games.length)
    atMost(`${period}: a simulated battle, against replaying it for the log`, simulating, replaying, 2)
  }
}
