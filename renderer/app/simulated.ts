import { useApi } from './api.ts'

/** Whether the app can tell what is fair in this period. One that no game lists is the players' own, and it can. */
export function useSimulated(period: string | undefined): boolean {
  const games = useApi('app.start', {}).data?.games
  if (!games || !period) return false
  return games.find(({ periods }) => periods.some(({ id }) => id === period))?.simulated ?? true
}
