import { oddsFor, tableOf } from '#tests/support/table.ts'
import { runExamples } from './run.ts'

function fighter({ formation = 'line', mounted = false, openingVolley = false, ...troops }) {
  return { troops: { quality: 'veteran', ...troops }, state: { formation, mounted, openingVolley } }
}

function facing(units, target = units[0]) {
  return tableOf('civil-war', units.map(fighter), [fighter(target)])
}

runExamples('civil-war', {
  move: ({ unit, terrain }) => oddsFor(facing([unit]), { unit: 0, action: 'move', options: { terrain } }),
  fire: ({ units, range = 0, desperation = false }) =>
    oddsFor(facing(units), {
      unit: 0,
      action: 'fire',
      target: units.length,
      range,
      options: { desperation, partners: Object.keys(units).slice(1) },
    }),
  charge: ({ unit, target }) =>
    oddsFor(facing([unit], target), { unit: 0, action: 'charge', target: 1 }, ({ verdict }) => verdict),
})
