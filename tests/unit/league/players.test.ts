import { expect, test } from 'vitest'
import { startLeague } from '#tests/support/club.ts'
import { openMain } from '#tests/support/main-process.ts'

async function beat(main, ...players) {
  const armies = await main.roll('modern', { count: 2 })
  const entrants = armies.map((army, side) => ({ army, side, player: players[side] }))
  const id = await main.call('battles.start', { entrants })
  await main.command(id, { kind: 'end', how: 'concede', side: 1 })
  return id
}

async function records(main) {
  const { players } = await main.call('players.list', { search: '', limit: 99 })
  return players.map(({ name, wins, draws, losses }) => `${name} ${wins}-${draws}-${losses}`)
}

test('whoever is named in a battle is remembered, with a record that follows undo', async () => {
  const main = openMain()
  await beat(main, 'Zoë', 'Dad')
  const id = await beat(main, 'dad', '')
  expect(await records(main)).toEqual(['dad 1-0-1', 'Zoë 1-0-0'])
  await main.play(id, 'undoOrRedo', { way: 'undo' })
  expect(await records(main)).toEqual(['dad 0-0-1', 'Zoë 1-0-0'])
})

test('a league game that was played in the app counts once, and a bye not at all', async () => {
  const main = openMain()
  const league = await startLeague(main.call, ['Ada', 'Ben', 'Cleo'])
  const [{ id: game }] = await league.pair()
  await main.command(await main.call('leagues.play', { game }), { kind: 'end', how: 'draw' })
  expect(await records(main)).toEqual(['Ada 0-1-0', 'Ben 0-1-0', 'Cleo 0-0-0'])
})

test('two spellings merge into one record, unless they have met in a league', async () => {
  const main = openMain()
  await beat(main, 'Zoe', 'Ben')
  const league = await startLeague(main.call, ['Zoë', 'Ben'], { period: null })
  await league.playRound()
  await expect(main.call('players.rename', { player: 'Zoë', to: 'zoe' })).rejects.toThrow('merge them')
  await main.call('players.rename', { player: 'Zoë', to: 'Zoe', merge: true })
  await beat(main, 'ZOË', 'Ben')
  expect(await records(main)).toEqual(['Ben 0-0-3', 'Zoe 3-0-0'])
  expect(await league.points()).toEqual({ Zoe: 3, Ben: 0 })
  await expect(main.call('players.rename', { player: 'Ben', to: 'Zoe', merge: true })).rejects.toThrow(
    'round 1 of Winter',
  )
})

test('a removed player’s results stand under “Former player”, and the name is free for somebody new', async () => {
  const main = openMain()
  await beat(main, 'Ada', 'Ben')
  const league = await startLeague(main.call, ['Ada', 'Ben', 'Cleo', 'Dev'], { period: null })
  await league.playRound()
  for (const player of ['Ada', 'Dev']) await main.call('players.remove', { player })
  expect(await league.points()).toEqual({ 'Former player': 3, Ben: 0, Cleo: 3, 'Former player 2': 0 })
  expect(await main.call('players.names')).toEqual(['Ben', 'Cleo'])
  await main.call('leagues.tick', { id: league.id, present: true })
  await league.pair()
  expect(await league.pairs()).toEqual(['Cleo Ben'])

  main.time = new Date('2027-01-01')
  await beat(main, 'Ben', 'Ada')
  expect(await records(main)).toEqual([
    'Ada 0-0-1',
    'Ben 1-0-2',
    'Cleo 1-0-0',
    'Former player 2-0-0',
    'Former player 2 0-0-1',
  ])
})
