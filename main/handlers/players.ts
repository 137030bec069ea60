import type { Identified } from '#db/records.ts'
import type { Store } from '#db/store.ts'
import { formerName, playerFinder } from '#engine/league/roll-call.ts'
import { columnFor } from '#engine/league/standings.ts'
import { isolated } from '#shared/bidi.ts'
import { leagueLimits, type Player, playerKey } from '#shared/league.ts'
import { refuse } from '#shared/refusal.ts'
import type { PlayerView } from '#shared/views/league.ts'
import { searchable, withCommas } from '#shared/words.ts'
import type { Context, Handlers } from './context.ts'
import { saveLeague } from './saved-league.ts'

// A name that has only been typed into battles has no record of its own until something has to refer to it.

type Saved = Identified<Player>

const gamesTold = 5

/** Everyone who has a record or has been named in a battle. */
export function everyone(store: Store, battles = store.players.battles()): (Player & { readonly id?: string })[] {
  const saved = store.players.all()
  const find = playerFinder(saved)
  const typed = new Map<string, Player>()
  for (const { seats, started } of battles)
    for (const { player: name } of seats)
      if (!find(name, started) && !typed.has(playerKey(name)))
        typed.set(playerKey(name), { name, also: [], removed: null })
  return [...saved, ...typed.values()]
}

export function addPlayers({ store, newId }: Context, players: readonly Player[]): Saved[] {
  if (players.length && store.players.count() + players.length > leagueLimits.remembered)
    refuse(`At most ${withCommas(leagueLimits.remembered)} players can be remembered.`)
  const saved = players.map((player) => ({ ...player, id: newId() }))
  for (const player of saved) store.players.save(player)
  return saved
}

/** The players with these names, each once. Whoever has no record is given one. */
export function playersNamed(context: Context, names: readonly string[]): Saved[] {
  const find = playerFinder(context.store.players.all())
  const strangers = new Map(names.toReversed().flatMap((name) => (find(name) ? [] : [[playerKey(name), name]])))
  const added = addPlayers(
    context,
    Array.from(strangers.values(), (name) => ({ name, also: [], removed: null })).toReversed(),
  )
  const findAdded = playerFinder(added)
  const players = [...new Set(names.flatMap((name) => find(name) ?? findAdded(name) ?? []))]
  const former = players.find(({ removed }) => removed)
  return former ? refuse(`“${former.name}” stands for somebody who was removed. Choose another name.`) : players
}

function existing(context: Context, name: string): Saved {
  const known = playerFinder(everyone(context.store))(name)
  const [player] = known ? playersNamed(context, [known.name]) : []
  return player ?? refuse(`There is no player called ${isolated(name)}.`)
}

export function withSpellings(player: Saved, names: readonly string[]): Saved {
  const also = new Map([...player.also, ...names].map((name) => [playerKey(name), name]))
  also.delete(playerKey(player.name))
  if (also.size > leagueLimits.spellings) refuse(`A player can have at most ${leagueLimits.spellings} other names.`)
  return { ...player, also: [...also.values()] }
}

function merge({ store }: Context, from: Saved, into: Saved): void {
  const swapped = (ids: readonly string[]): string[] => [...new Set(ids.map((id) => (id === from.id ? into.id : id)))]
  for (const league of store.leagues.all().filter(({ players }) => players.includes(from.id))) {
    for (const { id, round, players } of store.leagues.scored(league.id)) {
      if (!players.includes(from.id)) continue
      if (players.includes(into.id))
        refuse(
          `${isolated(from.name)} and ${isolated(into.name)} meet in round ${round} of ${isolated(league.name)}. If they are one person, take that game back first.`,
        )
      store.leagues.games.save({ ...store.leagues.games.get(id), players: swapped(players) })
    }
    const came = swapped(league.players.filter((id) => !league.absent.includes(id)))
    const absent = swapped(league.absent).filter((id) => !came.includes(id))
    saveLeague(store, { ...league, players: swapped(league.players), absent })
  }
  store.players.remove(from.id)
  store.players.save(withSpellings(into, [from.name, ...from.also]))
}

const verbs = { wins: 'Won', draws: 'Drew', losses: 'Lost' }

/** League games count as their league has them, and any other battle that is over and not under Deleted. */
function records(store: Store): PlayerView[] {
  const battles = store.players.battles()
  const rows = everyone(store, battles).map((player) => ({
    ...player,
    wins: 0,
    draws: 0,
    losses: 0,
    lately: [] as string[],
  }))
  const byId = new Map(rows.map((row) => [row.id, row]))
  const find = playerFinder(rows)
  type Row = (typeof rows)[number] | undefined
  const count = (row: Row, column: ReturnType<typeof columnFor>, enemy: Row, where: string): void => {
    if (!row || !column || column === 'byes') return
    row[column]++
    if (row.lately.length < gamesTold)
      row.lately.push(`${verbs[column]}${enemy ? ` against ${isolated(enemy.name)}` : ''} in ${where}`)
  }

  const counted = new Set<string | null>()
  for (const league of store.leagues.all().toReversed())
    for (const game of league.deleted ? [] : store.leagues.scored(league.id).toReversed()) {
      counted.add(game.battle)
      const [first, second] = game.players.map((id) => byId.get(id))
      const where = `round ${game.round} of ${isolated(league.name)}`
      count(first, columnFor(game, 0), second, where)
      count(second, columnFor(game, 1), first, where)
    }
  for (const { id, name, seats, started, outcome, deleted } of battles) {
    if (deleted || counted.has(id)) continue
    const sides = [0, 1].map(
      (side) => new Set(seats.flatMap((seat) => (seat.side === side ? [find(seat.player, started)] : []))),
    )
    for (const [side, own] of sides.entries()) {
      const enemies = [...(sides[1 - side] ?? [])]
      const column = columnFor({ players: ['', ''], outcome }, side)
      for (const row of own) if (!enemies.includes(row)) count(row, column, enemies[0], `“${isolated(name)}”`)
    }
  }
  return rows
    .filter(({ removed, lately }) => !removed || lately.length)
    .map(({ id: _id, removed, also, ...row }) => ({ ...row, former: removed !== null, also: removed ? [] : also }))
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, undefined, { numeric: true })
}

export const playerHandlers: Omit<Handlers<'players'>, 'players.export'> = {
  'players.names': (_, { store }) =>
    everyone(store)
      .filter(({ removed }) => !removed)
      .toSorted(byName)
      .map(({ name }) => name),

  'players.list': ({ search, limit }, { store }) => {
    const found = records(store)
      .filter(({ name, also }) => [name, ...also].some((one) => searchable(one).includes(searchable(search.trim()))))
      .toSorted((a, b) => Number(a.former) - Number(b.former) || byName(a, b))
    return { players: found.slice(0, limit), more: Math.max(0, found.length - limit) }
  },

  'players.rename': ({ player: name, to, merge: merging }, context) => {
    const { store } = context
    store.deeds.record(`${merging ? 'merging' : 'renaming'} ${isolated(name)}`, () => {
      const player = existing(context, name)
      const other = merging || playerFinder(everyone(store))(to) ? existing(context, to) : player
      if (other.id === player.id) store.players.save(withSpellings({ ...player, name: to }, [player.name]))
      else if (merging) merge(context, player, other)
      else refuse(`There is already a player called ${isolated(other.name)}. If they are one person, merge them.`)
    })
    return null
  },

  'players.remove': ({ player: name }, context) => {
    const { store } = context
    store.deeds.record(`removing ${isolated(name)}`, () => {
      const player = existing(context, name)
      const former = { ...player, name: formerName(everyone(store)), removed: context.now().toISOString() }
      // Only the names that a battle knows them by are kept.
      const used = new Set(store.players.battles().flatMap(({ seats }) => seats.map((seat) => playerKey(seat.player))))
      const also = [player.name, ...player.also].filter((spelling) => used.has(playerKey(spelling)))
      store.players.save({ ...former, also: also.slice(0, leagueLimits.spellings) })
      for (const league of store.leagues.all().filter(({ players }) => players.includes(player.id))) {
        const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== player.id)
        const played = store.leagues.scored(league.id).some(({ players }) => players.includes(player.id))
        saveLeague(
          store,
          played
            ? { ...league, absent: [...others(league.absent), player.id] }
            : { ...league, players: others(league.players), absent: others(league.absent) },
        )
      }
    })
    return null
  },
}
