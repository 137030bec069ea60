import type { Period } from '#shared/views/rules.ts'
import { useApi } from './api.ts'

/** Every period that can be rolled: the games' own, and then the player's. */
export function usePeriods(): Period[] {
  const { games = [], ownPeriods = [] } = useApi('app.start', {}).data ?? {}
  return [...games.flatMap((game) => game.periods), ...ownPeriods.filter(({ unfinished }) => !unfinished)]
}
