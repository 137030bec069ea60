import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { rollBatch } from '#engine/army/raise.ts'
import { tallyOf } from '#engine/fairness/tally.ts'
import { usualEntrants } from '#engine/simulation/matchup.ts'
import { openPool } from '#main/fairness/pool.ts'
import { fought } from '#main/fairness/simulator.ts'
import { runJob } from '#main/fairness/worker.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { scratchFolder } from '#tests/support/folders.ts'

const settings = rules.defaults
const armies = rollBatch({ rules, period: 'pike-and-shot', settings, stock: null }, { seed: 'cores', count: 2 })
const matchup = { entrants: usualEntrants('pitched-battle', ...armies), settings, scenario: 'pitched-battle' }
const run = { matchup, seed: 'cores', from: 0, games: 13 }

test.each([1, 2, 5, 16])('%i cores give the answer that one game after another does', async (lanes) => {
  const simulator = { lanes, run: async (job) => runJob(structuredClone(job)) }
  expect(await fought(simulator, rules, run)).toEqual(tallyOf(rules, run))
})

test.each([
  ['crashes', 'new Promise(() => setTimeout(() => missing))', undefined],
  ['stops without a word', 'process.exit(1)', 3000],
])('a worker that %s fails its own job, and the next is done', async (_, death, patience) => {
  const file = join(scratchFolder(), 'worker.mjs')
  writeFileSync(file, `export const runJob = ({ runs }) => (runs.length ? ${death} : [])`)
  const pool = await openPool(1, file, patience)
  await expect(fought(pool, rules, run)).rejects.toThrow(/^The practice games could not be played/)
  expect(await pool.run({ rules: rules.id, own: [], runs: [] })).toEqual([])
  await pool.close()
})
