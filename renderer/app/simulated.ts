import { useApi } from './api.ts'

/** Whether the app can tell what is fair in the game that this period belongs to. */
export function useSimulated(period: string | undefined): boolean {
  const games = useApi('app.start', {}).data?.games ?? []
  return games.some(({ simulated, periods }) => simulated && periods.some(({ id }) => id === period))
}
