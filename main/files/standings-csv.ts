import { stringify } from 'csv-stringify/sync'
import type { StandingsView } from '#shared/views/league.ts'
import { guarded } from './csv-columns.ts'
import { csvOptions } from './csv-write.ts'

const columns = ['League', 'Place', 'Player', 'Points', 'Won', 'Drawn', 'Lost', 'Byes', 'Opponents’ points']

export function writeStandings(leagues: readonly StandingsView[]): string {
  const lines = leagues.flatMap(({ name, rows }) =>
    rows.map(({ place, player, points, wins, draws, losses, byes, opponentsPoints }) => [
      guarded(name),
      place,
      guarded(player),
      points,
      wins,
      draws,
      losses,
      byes,
      opponentsPoints,
    ]),
  )
  return stringify(lines, { columns, ...csvOptions })
}
