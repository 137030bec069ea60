import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { builtInPeriodData, copyOfPeriod } from '#rules/milk-and-cookies/own/copy.ts'
import { span } from '#shared/lists.ts'
import { projectFolder } from '#tests/support/folders.ts'
import { releaseFolder } from './release.ts'
import { atMost, median, timed, turnAbout } from './report.ts'

/** The same work, done by the code in `folder`. */
async function workIn(folder, periods, own = []) {
  const load = (path) => import(pathToFileURL(join(folder, 'main', `${path}.ts`)))
  const paths = ['rules/index', 'engine/army/raise', 'engine/battle/begin', 'engine/battle/order', 'engine/odds']
  const { periodNamed, rollBatch, deploy, prepare, oddsOf } = Object.assign({}, ...(await Promise.all(paths.map(load))))
  const games = periods.map((period) => {
    const { rules } = periodNamed(period, own)
    const roll = (count) =>
      rollBatch({ rules, period, settings: rules.defaults, stock: null }, { seed: 'bench', count })
    return {
      rules,
      roll,
      battle: deploy(
        rules,
        roll(2).map((army, side) => ({ army, side, player: '' })),
        rules.defaults,
      ),
    }
  })
  return {
    roll: () => games.forEach(({ roll }) => roll(2500)),
    odds() {
      for (const { rules, battle } of games)
        for (const unit of span(0, 9))
          for (const target of span(10, 19)) {
            const canFire = battle.units[unit].troops.stands.some((weapon) => weapon !== 'hand-weapon')
            for (const action of canFire ? ['fire', 'melee'] : ['melee']) {
              const { plan } = prepare(rules, battle, { unit, action, target, ...(action === 'fire' && { range: 3 }) })
              oddsOf(() => plan.decide())
            }
          }
    },
  }
}

export async function benchPeriods() {
  const ids = builtInPeriodData.map(({ id }) => id)
  const copies = builtInPeriodData.map((data) => copyOfPeriod(data, `my-${data.id}`, 'Mine'))
  const workers = {
    before: await workIn(releaseFolder(), ids),
    'the built-in periods': await workIn(projectFolder, ids),
    'copies of them': await workIn(
      projectFolder,
      copies.map(({ id }) => id),
      copies,
    ),
  }
  for (const [job, what, rounds] of [
    ['roll', 'Rolling 10,000 armies', 5],
    ['odds', 'The odds of every volley and melee', 15],
  ]) {
    const measures = Object.entries(workers).map(([name, work]) => [name, () => timed(work[job])])
    const { before, ...now } = await turnAbout(rounds, Object.fromEntries(measures))
    for (const [name, times] of Object.entries(now))
      atMost(`${what} in ${name}, against periods written as code`, median(times), median(before), 1.2)
  }
}
