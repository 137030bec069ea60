import { killRepeatedly } from './kill.ts'

const times = Number(process.argv[2] ?? 200)
const seed = process.env.SEED ?? String(Date.now())
console.log(`Killing the app ${times} times (SEED=${seed})`)

const tally = await killRepeatedly(times, seed, (round) => round % 20 === 0 && console.log(`  ${round}`))
console.log(
  `Kills: ${tally.play} in play, ${tally.import} in imports, ${tally.migration} at migration (${tally.migrationsInterrupted} before it committed).`,
)
console.log(`All ${tally.acknowledged} acknowledged actions and imports survived, and every integrity check passed.`)
