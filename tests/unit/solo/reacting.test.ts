import { expect, test } from 'vitest'
import { drawOne, seededDice } from '#engine/dice.ts'
import { calls } from '#tests/support/duel.ts'
import { openMain } from '#tests/support/main-process.ts'

const [ours, other, theirs, neighbour] = [3, 4, 6, 7]

/** Little Round Top, with the player's Confederates to act and the app on the hill. */
async function hill(first = 0) {
  const main = openMain()
  const id = await main.call('battles.start', { scenario: 'little-round-top', entrants: [] })
  const saved = () => main.vault.store.battles.get(id)
  const { send, go } = calls(main, id)
  await send('give', { army: 1, temper: 'steady' })
  if (saved().battle.turn.side !== first) await main.command(id, { kind: 'first', side: first })
  return {
    main,
    id,
    send,
    battle: () => saved().battle,
    go,
    act: (order) => main.play(id, 'act', { order, dice: 'app' }),
    near: (unit) => send('answer', { candidate: String(unit), gap: { least: 2, most: 4 } }),
  }
}

const candidates = ({ question }) => question.candidates.map(({ id }) => Number(id))

test('the app reacts between a regiment’s actions, for free, and each of its units once a turn', async () => {
  const { go, act, near, send, battle, main, id } = await hill()
  expect(await go()).toBeNull()
  await act({ unit: ours, action: 'move' })
  expect(candidates(await go())).toContain(theirs)
  await near(theirs)
  expect(await go()).toMatchObject({
    unit: theirs,
    instruction: { text: expect.stringContaining('reacts'), target: ours },
  })
  await send('play')
  expect([await go(), battle().units[theirs].acted.count, battle().units[theirs].state.openingVolley]).toEqual([
    null,
    0,
    false,
  ])
  await act({ unit: other, action: 'move' })
  expect(candidates(await go())).not.toContain(theirs)
  for (const _ of [1, 2]) await main.play(id, 'undoOrRedo', { way: 'undo' })
  expect((await go()).unit).toBe(theirs)
})

test('it lets the matter drop when nobody is near or can see, or the player carries on', async () => {
  const { go, act, near, send, main, id } = await hill()
  await act({ unit: ours, action: 'move' })
  await send('answer', { candidate: null })
  expect(await go()).toBeNull()
  await act({ unit: ours, action: 'move' })
  await near(theirs)
  await send('overrule', { objection: 'hidden' })
  expect(await go()).toBeNull()
  await act({ unit: other, action: 'move' })
  await main.command(id, { kind: 'pass' })
  expect((await go()).unit).toBeGreaterThanOrEqual(theirs)
})

test('whoever was fired at is offered first', async () => {
  const { go, act, main } = await hill()
  main.loaded.push(1, 6, 6)
  await act({ unit: ours, action: 'fire', target: neighbour, range: 4 })
  expect((await go()).question.likely).toBe(String(neighbour))
})

test('it does not react to a reaction, and takes both of a regiment’s actions before the next', async () => {
  const { go, act, send, battle } = await hill(1)
  const acted = []
  for (let now; (now = await go());) {
    if (now.question) await send('answer', { candidate: now.question.candidates[0].id, gap: { least: 12, most: 15 } })
    else await send('play').then(() => acted.push(now.unit))
  }
  expect(acted.filter((unit, index) => unit !== acted[index - 1])).toEqual([...new Set(acted)])
  expect(battle().turn.side).toBe(1)
  await act({ unit: ours, action: 'fire', target: theirs, range: 4 })
  expect(await go()).toBeNull()
})

test('when the players give the results, the app throws its dice and then asks them', async () => {
  const { go, act, near, send, main, id, battle } = await hill()
  await main.command(id, { kind: 'setting', field: 'referee', value: 'players' })
  await act({ unit: ours, action: 'move' })
  await near(theirs)
  const { pending } = await send('play')
  expect(pending.question.id).toMatch(/^losses/)
  await expect(send('play')).rejects.toThrow('Finish this roll first')
  for (const result of [2, 1]) await main.play(id, 'answer', { reply: { by: 'pick', result } })
  expect([battle().units[ours].stands.filter((stand) => stand === 'lost').length, await go()]).toEqual([2, null])
})

test('playing both armies, it gets through the turn whatever it is told', async () => {
  const main = openMain()
  const entrants = (await main.roll('civil-war', { count: 2, seed: 'solo' })).map((army, side) => ({
    army,
    side,
    player: '',
    app: 'bold',
  }))
  const id = await main.call('battles.start', { entrants, scenario: 'hold-the-hill' })
  const saved = () => main.vault.store.battles.get(id)
  const { send, go } = calls(main, id)
  const dice = seededDice('told')
  for (let passes = 0; passes < 2;) {
    expect(saved().cursor).toBeLessThan(600)
    const { question, instruction } = (await go()) ?? {}
    if (question) {
      const { least, most } = drawOne(question.marks.slice(0, 6), dice)
      const candidate = question.none && dice(4) === 1 ? null : drawOne(question.candidates, dice).id
      await send('answer', { candidate, gap: { least, most } })
    } else if (instruction?.objections.length && dice(5) === 1)
      await send('overrule', { objection: drawOne(instruction.objections, dice).id })
    else if (instruction) await send('play', { short: dice(4) === 1 })
    else if (passes++ === 0) await main.command(id, { kind: 'pass' })
  }
  const done = main.vault.store.battles.entries(saved(), 0).flatMap(({ events }) => events.map(({ kind }) => kind))
  expect(done).toEqual(expect.arrayContaining(['fired', 'charged', 'reacted', 'app-moved']))
  expect((await main.call('battle.get', { id })).turn.allActed).toBe(true)
}, 30_000)
