import { describe, expect, test } from 'vitest'
import { checkArmy, problemsIn } from '#engine/army/check.ts'
import { kindsIn } from '#engine/army/composition.ts'
import { rollBatch } from '#engine/army/raise.ts'
import { fairBatch, fairOpponent, fairPairs } from '#engine/fairness/choose.ts'
import {
  doubtBetween,
  estimatedEdge,
  makeupReader,
  ratingOf,
  unitsApart,
  widestEdge,
} from '#engine/fairness/estimate.ts'
import { fitted } from '#engine/fairness/fit.ts'
import { matcher, pairsAmong, usuallyApart } from '#engine/fairness/match.ts'
import { noGames, shareAt } from '#engine/fairness/tally.ts'
import { trials } from '#engine/fairness/trials.ts'
import { ways } from '#engine/fairness/ways.ts'
import { finished } from '#engine/search.ts'
import { builtInStrengths } from '#main/fairness/strengths.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { chunked, sum } from '#shared/lists.ts'
import { chosenBy } from '#tests/support/choosing.ts'
import { rulesOf } from '#tests/support/simulation.ts'

const specOf = (period, settings = rules.defaults) => ({ rules, period, settings, stock: null })
const troopsOf = ({ units }) => units.map(({ troops }) => troops)

describe.each(rules.periods.map(({ id }) => id))('%s', (period) => {
  const spec = specOf(period)
  const strengths = builtInStrengths(spec)
  const read = makeupReader(spec)
  const favourite = (a, b) => shareAt(widestEdge(...[a, b].map(({ units }) => ratingOf(strengths, read(units)))))
  const sidesOf = (armies) => armies.map(({ units }) => read(units))
  const byLuck = usuallyApart(pairsAmong(sidesOf(rollBatch(spec, { seed: 'luck', count: 200 }))))

  test('the fit that ships knows every kind that the tables roll', () => {
    const kinds = rules.composition.rows(period).flatMap(({ source }) => kindsIn(source))
    expect(Object.keys(strengths.kinds)).toEqual(expect.arrayContaining(kinds.map(({ id }) => id)))
  })

  test.each([6, 26])('%i fair armies are legal and varied, and each has a plain seed of its own', (count) => {
    const armies = chosenBy(fairBatch, spec, { seed: 'club', count }, strengths)
    expect(new Set(armies.map(({ letter }) => letter)).size).toBe(count)
    expect(new Set(armies.map(({ seed }) => seed.text)).size).toBe(count)
    for (const army of armies) {
      expect(problemsIn(checkArmy(rules, army))).toEqual([])
      expect(troopsOf(rollBatch(spec, { seed: army.seed.text, count: 1 })[0])).toEqual(troopsOf(army))
      for (const other of armies) expect(favourite(army, other)).toBeLessThan(0.6)
    }
    expect(usuallyApart(pairsAmong(sidesOf(armies)))).toBeGreaterThanOrEqual(0.75 * byLuck)
  })

  test('a different opponent is found for any rolled army, and for each table of a round', () => {
    const opposed = rollBatch(spec, { seed: 'anyone', count: 8 }).map((army) => [
      army,
      ...chosenBy(fairOpponent, spec, { seed: 'foe', count: 1 }, strengths, army),
    ])
    const round = chosenBy(fairPairs, spec, { seed: 'round', count: 6, firstPlace: 2 }, strengths)
    expect(round.map(({ letter }) => letter).join('')).toBe('CDEFGH')
    for (const pairs of [opposed, chunked(round, 2)]) {
      for (const [a, b] of pairs) expect(favourite(a, b)).toBeLessThan(0.6)
      expect(sum(pairs.map((pair) => unitsApart(...sidesOf(pair)))) / pairs.length).toBeGreaterThanOrEqual(
        0.75 * byLuck,
      )
    }
  })
})

const each = { size: 1, oversize: 0, toBreak: 0, grades: 0 }

test.each([
  ['depends on the way of playing', { otherWays: [{ 'half-track': 1 }] }],
  ['is in doubt', { doubts: [{ 'half-track': 1 }] }],
])('an opponent differs, but not in a kind whose worth %s', (_, more) => {
  const spec = specOf('modern')
  const strengths = { each, kinds: {}, oversizes: {}, otherWays: [], doubts: [], ...more }
  const read = makeupReader(spec)
  for (const army of rollBatch(spec, { seed: 'anyone', count: 8 })) {
    const [opponent] = chosenBy(fairOpponent, spec, { seed: 'foe', count: 1 }, strengths, army)
    const [ours, theirs] = [read(army.units), read(opponent.units)]
    expect(ours.kinds.get('half-track')).toBe(theirs.kinds.get('half-track'))
    expect(unitsApart(ours, theirs)).toBeGreaterThan(2)
  }
})

test('regiments of one kind and different sizes are not counted as different units', () => {
  const civilWar = rulesOf('civil-war')
  const read = makeupReader({ rules: civilWar, period: 'civil-war', settings: civilWar.defaults })
  const regiment = (figures, weapon) => read([{ troops: { arm: 'infantry', quality: 'veteran', weapon, figures } }])
  expect(unitsApart(regiment(4, 'flintlock'), regiment(8, 'flintlock'))).toBe(0)
  expect(unitsApart(regiment(4, 'flintlock'), regiment(8, 'rifle-musket'))).toBe(1)
})

describe('a fit', () => {
  const spec = specOf('horse-and-musket')
  const read = makeupReader(spec)
  const [common, second] = Object.keys(builtInStrengths(spec).kinds)
  const matchups = finished(trials(spec, 400))
  // The margins show nothing of breaking, which only the wins do.
  const tallies = matchups.map(({ entrants, styles }) => {
    const kinds = { [second]: styles[0] === 'covering' ? 0.1 : 0.5 }
    const edge = (toBreak) =>
      estimatedEdge(
        { each: { size: 0.6, oversize: 0, toBreak, grades: 0.1 }, kinds, oversizes: {} },
        ...entrants.map(({ army }) => read(army.units)),
      )
    const wins = Math.round(200 * shareAt(edge(0.4)))
    return { ...noGames, games: 200, wins: [wins, 200 - wins], lead: Math.round(3000 * edge(0)) }
  })
  const found = finished(fitted(spec, matchups, tallies))

  test('recovers strengths that were put into its games', () => {
    expect(found.each.grades).toBeCloseTo(0.1, 1)
    expect(found.each.toBreak).toBeCloseTo(0.4, 1)
    expect(found.each.size + found.kinds[common]).toBeCloseTo(0.6, 1)
    expect(found.kinds[second] - found.kinds[common]).toBeCloseTo(0.5, 1)
    for (const [index, way] of found.otherWays.entries())
      expect(way[second] - way[common]).toBeCloseTo(ways[index + 1].style === 'covering' ? -0.4 : 0, 1)
  })

  test('is surer of a gun against another gun than against a horse', () => {
    const rated = (kind) => ratingOf(found, { ...each, kinds: new Map([[kind, 1]]), units: new Map([[kind, 1]]) })
    const doubt = (kind) => doubtBetween(rated('foot-artillery-medium'), rated(kind))
    expect(doubt('foot-artillery-heavy')).toBeGreaterThan(0)
    expect(doubt('foot-artillery-heavy')).toBeLessThan(doubt('heavy-cavalry') / 2)
  })
})

test('a pair that differs in three quarters as many units as luck’s is not made to differ in one more', () => {
  const each = { size: 0, oversize: 0, toBreak: 0, grades: 0 }
  const alike = { each, kinds: {}, oversizes: {}, otherWays: [], doubts: [] }
  const side = (horse) => {
    const kinds = new Map(Object.entries({ horse, foot: 6 - horse }))
    return { ...each, kinds, units: kinds }
  }
  const faultsAfter = (...apart) => {
    const { fault } = matcher(
      alike,
      apart.map((units) => [side(0), side(units)]),
    )
    return [1, 2, 3].map((units) => fault([side(0), side(units)]) > 0)
  }
  expect(faultsAfter(2, 2, 3, 3, 3)).toEqual([true, false, false])
  expect(faultsAfter(3)).toEqual([true, true, false])
})
