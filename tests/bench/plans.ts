import { join } from 'node:path'
import { rollPlan } from '#engine/plan/roll.ts'
import { scenarioIds } from '#shared/scenario.ts'
import { usualTable } from '#shared/table-size.ts'
import { launchApp } from '#tests/support/app.ts'
import { atMost, median, timed, turnAbout } from './report.ts'

export async function benchPlans() {
  const { app, call, chooseFile, data } = await launchApp()
  const { ids } = await call('armies.roll', { period: 'modern', count: 2, seed: 'bench' })
  const entrants = ids.map((army, side) => ({ army, side, player: '' }))
  await chooseFile(join(data, 'out.pdf'))

  const planOf = (round) =>
    rollPlan({ scenario: scenarioIds[round % scenarioIds.length], size: usualTable, seed: `${round}`, household: {} })
  const times = await turnAbout(2 * scenarioIds.length, {
    roll: (round) => timed(() => planOf(round)),
    print(round) {
      const plan = planOf(round)
      const job = { armies: [], lineup: { entrants, scenario: plan.scenario, plan }, parts: ['game'], paper: 'a4' }
      return timed(() => call('print.pdf', { job }))
    },
  })
  await app.close()
  atMost('Rolling a table plan, against printing its page to PDF', median(times.roll), median(times.print), 0.1)
}
