import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './folders.ts'

/** All that a player has saved, gathered through the app's own exports into one army file. */
export async function everythingIn(main) {
  main.savePath = join(scratchFolder(), 'export')
  const exported = async (method, input) => {
    await main.call(method, input)
    return JSON.parse(readFileSync(main.savePath, 'utf8'))
  }
  const battles = []
  for (const { id } of (await main.call('battles.list', { deleted: false, limit: 99 })).battles.toReversed()) {
    battles.push(...(await exported('export.other', { what: 'battle', id })).battles)
  }
  const [league] = await main.call('leagues.list')
  const { players, leagues } = league ? await exported('leagues.export', { id: league.id, format: 'muster' }) : {}
  return JSON.stringify({
    ...(await exported('export.armies', { ids: (await main.listed()).map(({ id }) => id), format: 'muster' })),
    battles,
    players,
    leagues,
    collections: (await exported('export.other', { what: 'collections' })).collections,
    houseRules: (await exported('export.other', { what: 'house-rules' })).houseRules,
  })
}
