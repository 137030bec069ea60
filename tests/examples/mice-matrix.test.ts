import { oddsFor, tableOf } from '#tests/support/table.ts'
import { runExamples } from './run.ts'

function stand({ castings = 20, mmg = 0, gun, lance, ...flags } = {}) {
  const { mounted, wagon, gunCrew, limbered = false, skirmishing = false, cover } = flags
  const arm = gun || gunCrew || limbered ? 'gun-crew' : mounted ? 'mounted' : wagon ? 'wagon' : 'foot'
  return { troops: { arm, castings, mmg, gun, lance }, state: { limbered, skirmishing, cover: cover ?? 'none' } }
}

function odds(unit, target, order, name) {
  return oddsFor(tableOf('mice-matrix', [stand(unit)], [stand(target)]), { unit: 0, target: 1, ...order }, name)
}

runExamples('mice-matrix', {
  musketry: ({ action, yards = 0, target, ...firer }) => odds(firer, target, { action, range: yards }),
  artillery({ action, gun, yards = 0, sameTarget = false, target }) {
    const shell = gun === 'shell'
    return odds({ gun: shell ? 'light' : gun }, target, { action, range: yards, options: { shell, sameTarget } })
  },
  melee: ({ action, column, enemy, ...unit }) =>
    odds(unit, enemy, { action, options: { column } }, ({ dealt }) => dealt),
  'morale-loss': ({ action, castings, enemyWithin100 = false }) =>
    odds({ castings }, {}, { action, options: { enemyWithin100 } }),
})
