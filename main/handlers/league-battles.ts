import type { Store } from '#db/store.ts'
import type { Entrant } from '#engine/battle/join.ts'
import { playerFinder } from '#engine/league/roll-call.ts'

/** If a league is waiting for these two players to fight with their own armies, this battle becomes that game. */
export function playForLeague(store: Store, battle: string, entrants: readonly Entrant[]): void {
  if (!entrants.some(({ player }) => player)) return
  const find = playerFinder(store.players.all())
  const [first, second] = [0, 1].map((side) => {
    const players = new Set(entrants.flatMap((one) => (one.side === side ? [find(one.player)?.id] : [])))
    return players.size === 1 ? [...players][0] : undefined
  })
  if (!first || !second) return
  const game = store.leagues
    .waiting(first, second)
    .map((id) => store.leagues.games.get(id))
    .find(({ league }) => !store.leagues.get(league).deleted)
  // A game's players are in the order of its battle's sides.
  if (game) store.leagues.games.save({ ...game, players: [first, second], battle })
}
