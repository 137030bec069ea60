import { oddsFor, tableOf } from '#tests/support/table.ts'
import { runExamples } from './run.ts'

function fighter(
  { formation = null, general = false, disorganized = 0, ...troops },
  { cover = 'none', lost = 0 } = {},
) {
  const stands = troops.stands.map((_, index) =>
    index >= troops.stands.length - lost ? 'lost' : index < disorganized ? 'disorganized' : 'ready',
  )
  return { troops: { quality: 'trained', armor: 'none', ...troops }, stands, state: { formation, general, cover } }
}

function facing({ period, unit, target = unit, cover }) {
  return tableOf(period, [fighter(unit)], [fighter(target, { cover })])
}

runExamples('milk-and-cookies', {
  move: (example) => oddsFor(facing(example), { unit: 0, action: example.mode }),
  fire: ({ range = 0, moved = false, ...example }) =>
    oddsFor(facing(example), { unit: 0, action: 'fire', target: 1, range, options: { moved } }, ({ lost }) => lost),
  melee: ({ charging = false, uphill = false, ...example }) =>
    oddsFor(
      facing(example),
      { unit: 0, action: 'melee', target: 1, options: { charging, uphill } },
      ({ unit, target }) => `${unit.lost}-${target.lost}`,
    ),
  morale: ({ period, unit, lost, cover }) =>
    oddsFor(tableOf(period, [fighter(unit, { cover, lost })], [fighter(unit)]), { unit: 0, action: 'morale' }),
})
