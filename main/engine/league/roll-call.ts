import { type Player, playerKey } from '#shared/league.ts'
import { grouped } from '#shared/lists.ts'

const former = 'Former player'

/** "Former player", and then "Former player 2", so that two of them can be told apart in one table. */
export function formerName(players: readonly Player[]): string {
  const taken = new Set(players.map(({ name }) => playerKey(name)))
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${former} ${number}` : former
    if (!taken.has(playerKey(name))) return name
  }
}

/** Who a name means: today, or in a battle that began at `when`. Null is a date too early to have been recorded. */
export function playerFinder<P extends Player>(
  players: readonly P[],
): (name: string, when?: string | null) => P | undefined {
  const named = new Map(players.map((player) => [playerKey(player.name), player]))
  const spellings = grouped(
    players.flatMap((player) => player.also.map((name) => ({ key: playerKey(name), player }))),
    ({ key }) => key,
  )
  return (name, when) => {
    const key = playerKey(name)
    const others = spellings.get(key)?.map(({ player }) => player) ?? []
    const [gone] = others
      .filter(({ removed }) => when !== undefined && removed !== null && removed >= (when ?? ''))
      .toSorted((a, b) => (a.removed ?? '').localeCompare(b.removed ?? ''))
    return gone ?? named.get(key) ?? others.find(({ removed }) => removed === null)
  }
}

/** A name on each line, or one line of names between commas. Bullets, numbering and a sheet's other columns are dropped. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n\u2028\u2029]+/).filter((line) => line.trim())
  const items = lines.length === 1 ? (lines[0] ?? '').split(/[,;\t]/) : lines
  return items.flatMap((item) => {
    const cells = item.split('\t').map((cell) => cell.trim().replace(/^(?:[-*•–]|\d+[.)])\s+|[,;]$/g, ''))
    return cells.find((cell) => /\D/.test(cell)) ?? cells.find(Boolean) ?? []
  })
}
