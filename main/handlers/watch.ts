import { filmOf } from '#engine/solo/film.ts'
import { tableSizeSchema } from '#shared/table-size.ts'
import type { Handlers } from './context.ts'
import { lineupOf } from './lineup.ts'

export const watchHandlers: Handlers<'watch'> = {
  'watch.game': ({ lineup, game }, { store }) => {
    const { rules, settings, entrants, occasion } = lineupOf(store, lineup)
    const size = store.preferences.get('table size', tableSizeSchema) ?? undefined
    const scenario = occasion.scenario ?? 'pitched-battle'
    return filmOf(rules, { entrants, settings, ...occasion, scenario, size }, `watch ${game}`, game)
  },
}
