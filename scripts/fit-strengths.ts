// Fits the estimate of who wins to the simulator, for each built-in period. Run it after changing the rules or the tactics.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openPool } from '#main/fairness/pool.ts'
import { fitStrengths } from '#main/fairness/strengths.ts'
import { ruleSets } from '#rules/index.ts'

const folder = join(import.meta.dirname, '../main/fairness')
const size = { pairs: Number(process.argv[2] ?? 3000), games: 2 }

const pool = await openPool(undefined, join(folder, 'worker.ts'))
const fits = []
for (const rules of ruleSets.filter(({ tactics }) => tactics))
  for (const { id } of rules.periods)
    fits.push([id, await fitStrengths(pool, { rules, period: id, settings: rules.defaults }, {}, size)])
await pool.close()
writeFileSync(join(folder, 'strengths.json'), `${JSON.stringify(Object.fromEntries(fits))}\n`)
