import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseSeed, seedProblem, seedText } from '#engine/army/seed.ts'
import { periods } from '#rules/index.ts'
import { readSeedLine, seedLine } from '#shared/seed-line.ts'
import { boxWith } from '#tests/support/boxes.ts'
import { openMain } from '#tests/support/main-process.ts'

const viewsOf = (main, ids) => Promise.all(ids.map((id) => main.call('armies.get', { id })))
const unitsOf = ({ units }) =>
  units.map(({ name, group, type, quality, stands }) => ({ name, group, type, quality, stands }))

/** Types the line under the wrong period. */
async function rolledFrom(main, line, more = {}) {
  return (await viewsOf(main, await main.roll('mice-matrix', { seed: line, ...more })))[0]
}

describe('the line that an army shows rolls it again', () => {
  test.each([
    ['a plain seed', { seed: 'club night' }],
    ['a seed that ends in a full stop', { seed: 'etc.' }],
    ['59 letters', { seed: 'x'.repeat(59) }],
    ['36 emoji', { seed: '🍪'.repeat(36) }],
    ['letters that fold into more', { seed: '한'.repeat(30) }],
    ['a mirrored pair', { seed: 'pair', mirrored: true }],
  ])('for %s', async (_, batch) => {
    const main = openMain()
    const box = await boxWith(main, 'mice-matrix', { wagon: 1 })
    for (const army of await viewsOf(main, await main.roll('civil-war', { count: 2, ...batch }))) {
      const again = await rolledFrom(main, `${army.seedLine}.`, { box })
      expect([again.name, again.seedLine, unitsOf(again)]).toEqual([army.name, army.seedLine, unitsOf(army)])
    }
  })

  test('after “Roll all again”', async () => {
    const main = openMain()
    const army = await main.edit((await main.roll('civil-war'))[0], { kind: 'reroll-unlocked' })
    expect(unitsOf(await rolledFrom(main, army.seedLine))).toEqual(unitsOf(army))
  })

  test('from the same box, for any army of a batch that shows one', async () => {
    const main = openMain()
    const period = 'pike-and-shot'
    const box = await boxWith(main, period, { 'foot-artillery-light': 2, 'light-cavalry': 7, infantry: 50 })
    const shown = (await viewsOf(main, await main.roll(period, { box, count: 5 }))).filter((army) => army.seedLine)
    expect(shown.length).toBeGreaterThan(0)
    for (const army of shown) {
      await main.call('boxes.putBack', { id: box })
      expect(unitsOf(await rolledFrom(main, army.seedLine, { period, box }))).toEqual(unitsOf(army))
    }
  })

  test('whatever the seed', () => {
    const anyText = fc.string({
      unit: fc.oneof(fc.constantFrom(...'./, -1ﷺİ'), fc.string({ unit: 'binary', maxLength: 1 })),
      maxLength: 70,
      size: 'max',
    })
    fc.assert(
      fc.property(anyText, fc.nat(999_998), fc.constantFrom(...periods), (text, index, period) => {
        const seed = { base: parseSeed(text).base, index: index % 2 ? index : 0 }
        const line = seedLine(period.name, { seed: { text: seedText(seed), needs: [] } })
        const typed = readSeedLine(line, periods)
        expect([typed.period, parseSeed(typed.seed), seedProblem(typed.seed)]).toEqual([period.id, seed, null])
      }),
      { numRuns: 2000 },
    )
  })
})

test('an army beyond the last number that a seed can name shows none', async () => {
  const main = openMain()
  const armies = await viewsOf(main, await main.roll('modern', { seed: 'a/999999', count: 2 }))
  expect(armies.map((army) => army.seedLine)).toEqual(['Modern, seed a/999999', null])
  expect(armies[1].seed).toEqual({ text: 'a/1000000', needs: [] })
})

test.each([
  ['Seed amber-otter-1234.', 'amber-otter-1234'],
  ['amber-otter-1234/2.', 'amber-otter-1234/2'],
  ['seed of doubt.', 'seed of doubt.'],
  ['my lucky seed 7', 'my lucky seed 7'],
])('“%s” in the Seed box is the seed “%s”', (typed, seed) => {
  expect(readSeedLine(typed, periods)).toEqual({ seed, twin: false, needsBox: false })
})
