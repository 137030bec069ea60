import { describe, expect, test } from 'vitest'
import { kindsFor } from '#engine/army/composition.ts'
import { newUnit } from '#engine/army/raise.ts'
import { resultOf } from '#engine/battle/result.ts'
import { drawOne, seededDice } from '#engine/dice.ts'
import { rollPlan } from '#engine/plan/roll.ts'
import { diceOfGame, fight, turnCap } from '#engine/simulation/fight.ts'
import { commanders, tacticians } from '#engine/simulation/tactician.ts'
import { miceMatrix } from '#rules/mice-matrix/index.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { repeated, span, sum } from '#shared/lists.ts'
import { distanceBetween } from '#shared/rect.ts'
import { scenarioIds } from '#shared/scenario.ts'
import { randomSettings } from '#tests/support/random-play.ts'
import {
  everySimulatedPeriod,
  matchupOf,
  replayed,
  rolledPair,
  rulesOf,
  twins,
  watched,
} from '#tests/support/simulation.ts'
import { randomPlayer, walker } from '#tests/support/tacticians.ts'

const armyOf = (period, troops) => ({
  ...rolledPair(period, 'any')[0],
  units: troops.map((one) => newUnit('Unit', one)),
})

/** Each order with the moment before it. */
const ordersIn = (moments) => moments.flatMap((now, index) => (now.order ? { ...now, was: moments[index - 1] } : []))

function gapIn({ positions }, first, second) {
  const [a, b] = [positions[first], positions[second]]
  return distanceBetween(a, b) - a.radius - b.radius
}

function expectLegalGeometry({ moments }) {
  const faults = ordersIn(moments).flatMap(({ order, events, was, positions, plan }) => {
    const [from, to] = [was.positions[order.unit], positions[order.unit]]
    const went = events.find(({ kind }) => ['moved', 'advanced', 'charged'].includes(kind))?.facts
    // A move that names its ground may end on other ground.
    const allowed = went?.terrain ? undefined : went?.inches
    const wading = plan.terrain.some(({ kind }) => kind === 'stream') ? 7 : 0
    const gap = order.target === undefined ? 0 : gapIn(was, order.unit, order.target)
    return [
      allowed !== undefined && to && distanceBetween(from, to) > Math.max(allowed, wading) + 0.001 && 'went too far',
      order.action === 'melee' && gap > 0.05 && 'fought from afar',
      order.action === 'fire' && Math.abs(order.range - Math.max(0, gap)) > 0.05 && 'misjudged the range',
      positions.some((at) => at && !(at.x >= 0 && at.y >= 0 && at.x <= plan.width && at.y <= plan.depth)) && 'fell off',
    ].flatMap((fault) => (fault ? `${JSON.stringify(order)} ${fault}` : []))
  })
  expect(faults).toEqual([])
}

describe.each(everySimulatedPeriod)('%s', (period) => {
  const game = rulesOf(period)

  test.each(scenarioIds)('%s, under any house rules, is a battle that the referee would record', (scenario) => {
    const dice = seededDice(`${period} ${scenario}`)
    const players = [commanders.cautious, commanders.bold, randomPlayer, ...(game.tactics.chargeAt ? [] : [walker])]
    for (const number of [0, 1]) {
      const settings = number ? randomSettings(game, dice) : game.defaults
      const matchup = matchupOf(rolledPair(period, `any ${number}`, settings), scenario, settings)
      const fought = watched(matchup, 'referee', {
        game: number,
        tacticians: [tacticians.steady, drawOne(players, dice)],
      })
      expect(replayed(fought.moments, diceOfGame('referee', number))).toEqual(fought.battle)
      expect(resultOf(game, fought.battle)).toEqual(fought.capped ? null : fought.result)
      expectLegalGeometry(fought)
    }
  })

  test('every kind of unit does some harm', () => {
    const kinds = kindsFor(game.composition, period).map((kind) => kind.troops(game.defaults))
    const matchup = matchupOf([armyOf(period, kinds), rolledPair(period, 'foe')[1]], 'pitched-battle')
    const games = span(0, 11).map((number) => fight(game, matchup, 'harm', { game: number }))
    expect(kinds.filter((_, id) => sum(games.map(({ dealt }) => dealt[id])) === 0)).toEqual([])
  })
})

test('a game is the same whatever was fought before it, and whether or not it is watched', () => {
  const matchup = twins('modern', 'cookie-raid', 'same')
  const inOrder = span(0, 5).map((game) => fight(rules, matchup, 'same', { game }).battle)
  const backwards = [5, 4, 3, 2, 1, 0].map((game) => watched(structuredClone(matchup), 'same', { game }).battle)
  expect(backwards.toReversed()).toEqual(inOrder)
  expect(new Set(inOrder.map((battle) => JSON.stringify(battle))).size).toBe(6)
})

test.each(everySimulatedPeriod)('%s: what was worked out for other armies changes no game', (period) => {
  const game = rulesOf(period)
  const matchups = scenarioIds.map((scenario) => matchupOf(rolledPair(period, scenario), scenario))
  const inARow = matchups.map((matchup) => fight(game, matchup, 'shared').battle)
  expect(matchups.map((matchup) => fight({ ...game }, { ...matchup }, 'shared').battle)).toEqual(inARow)
})

test('what was worked out under other house rules is not used', () => {
  const pair = rolledPair('horse-and-musket', 'house')
  const under = (game, settings) =>
    fight(game, matchupOf(pair, 'pitched-battle', { ...game.defaults, ...settings }), 'house').battle
  const afresh = under({ ...rules }, { meleeOn: 2 })
  under(rules, {})
  expect(under(rules, { meleeOn: 2 })).toEqual(afresh)
})

test('the armies use every order that the rules give them', () => {
  const used = scenarioIds
    .flatMap((scenario) => [
      twins('modern', scenario, 'p10'),
      twins('modern', scenario, 'p2'),
      twins('horse-and-musket', scenario, 'all'),
    ])
    .flatMap((matchup) => [0, 1, 2].flatMap((game) => watched(matchup, 'orders', { game }).moments))
  const actions = new Set(used.map(({ order, command }) => order?.action ?? command?.field))
  const wanted = [...rules.battle.actions.map(({ id }) => id).filter((id) => id !== 'morale'), 'general', 'cover']
  expect(wanted.filter((id) => !actions.has(id))).toEqual([])
})

test('armies that cannot settle it stop at the cap', () => {
  const gun = { type: 'foot-artillery', quality: 'trained', armor: 'none', stands: ['pike'] }
  const army = armyOf('pike-and-shot', [gun])
  expect(fight(rules, matchupOf([army, army], 'pitched-battle'), 'stuck')).toMatchObject({
    capped: true,
    turns: turnCap,
    result: { winner: null },
  })
})

test.each(scenarioIds)('%s can be fought by allies in a crowd on the smallest table', (scenario) => {
  const [{ units }] = rolledPair('modern', 'crowd')
  const army = armyOf(
    'modern',
    repeated(
      3,
      units.map(({ troops }) => troops),
    ).flat(),
  )
  const settings = { ...rules.defaults, order: 'at-once' }
  const matchup = matchupOf([army, army], scenario, settings)
  const ally = { army: { ...rolledPair('swords-and-shields', 'ally')[0], letter: 'C' }, side: 0, player: '' } as const
  const plan = rollPlan({ scenario, size: { width: 24, depth: 24 }, seed: 'small', household: {} })
  const fought = watched({ ...matchup, entrants: [...matchup.entrants, ally], plan }, 'crowd')
  expect(fought.capped).toBe(false)
  expectLegalGeometry(fought)
})

test('the tactician goes for the objective', () => {
  for (const scenario of ['hold-the-hill', 'river-crossing', 'cookie-raid']) {
    const idle = {
      ...walker,
      decide: (scene, unit) =>
        scene.tactics.melees(unit, scene.battle).length ? walker.decide(scene, unit) : { order: null },
    }
    const { result } = fight(rules, twins('swords-and-shields', scenario, 'goal'), 'goal', {
      tacticians: [tacticians.steady, idle],
    })
    expect(result.score?.[0], scenario).toBeGreaterThanOrEqual(2)
  }
})

test('a bold tactician charges more than a cautious one', () => {
  const matchup = twins('horse-and-musket', 'pitched-battle', 'temper')
  const charges = (player) =>
    span(0, 23)
      .flatMap((game) => watched(matchup, 'temper', { game, tacticians: [player, player] }).moments)
      .filter(({ order }) => order?.action === 'charge').length
  expect(charges(commanders.bold)).toBeGreaterThan(1.3 * charges(commanders.cautious))
})

test('a game without tactics is refused by name', () => {
  expect(() => fight(miceMatrix, twins('modern', 'pitched-battle', 'no'), 'no')).toThrow(
    `${miceMatrix.name} cannot be simulated`,
  )
})
