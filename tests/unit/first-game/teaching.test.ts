import { expect, test } from 'vitest'
import { isNeeded } from '#renderer/screens/first-game/cues.ts'
import { eras } from '#rules/first-game/toys.ts'
import { openMain } from '#tests/support/main-process.ts'

const tub = { period: 'modern', toys: { foot: 48, tanks: 2 } }
const start = (main, more) => main.call('firstGame.start', { tub, measure: 'inches', ...more })
const ideas = (main, id) => main.call('firstGame.ideas', { id })
const idea = async (main, id, name) => (await ideas(main, id)).find((one) => one.id === name)

test.each(Object.keys(eras))('a first game in %s has two like armies, and draws their formations', async (period) => {
  const main = openMain()
  const id = await start(main, { tub: { period, toys: { foot: 24, guns: 2 } } })
  const { cards } = await main.call('battle.get', { id })
  const [ours, theirs] = [0, 1].map((army) =>
    cards.filter((card) => card.army === army).map((card) => [card.type, card.stands]),
  )
  expect(ours).toHaveLength(4)
  expect(theirs).toEqual(ours)
  const drawn = (await idea(main, id, 'formations')).drawings.map(({ of }) => of)
  expect(drawn).toEqual(expect.arrayContaining(['line', 'column', 'limbered', 'unlimbered']))
  expect(drawn.includes('square')).toBe(period === 'horse-and-musket')
})

test('a tub that makes no armies is refused, and nothing is stored', async () => {
  const main = openMain()
  const before = main.dump()
  await expect(start(main, { tub: { period: 'modern', toys: { tanks: 1 } } })).rejects.toThrow('at least two toys')
  await expect(start(main, { tub: { ...tub, period: 'civil-war' } })).rejects.toThrow('Choose swords-and-shields')
  await expect(start(main, { tub: { ...tub, toys: { foot: 1000 } } })).rejects.toThrow('up to 999')
  await expect(main.call('firstGame.read', { text: 'x'.repeat(301) })).rejects.toThrow('at most 300 letters')
  expect(main.dump()).toEqual(before)
})

test('what has been learnt, and stopping the lessons, survive a restart', async () => {
  let main = openMain()
  const id = await start(main)
  await main.call('firstGame.learnt', { id, idea: 'stand' })
  await main.call('firstGame.teach', { id, on: false })
  main = main.restart()
  expect(await ideas(main, id)).toEqual([])
  await main.call('firstGame.teach', { id, on: true })
  expect((await ideas(main, id))[0].id).toBe('unit')
  expect(await ideas(main, await main.battle())).toEqual([])
})

test('the lessons follow the measure and the player’s own rules', async () => {
  const main = openMain()
  const id = await start(main, { measure: 'centimetres' })
  expect((await idea(main, id, 'table')).text).toContain('30 cm apart')
  expect(await idea(main, id, 'turn-over')).toMatchObject({ origin: 'house' })
  await main.command(id, { kind: 'setting', field: 'breaking', value: 'all' })
  expect(await idea(main, id, 'turn-over')).toMatchObject({
    origin: 'own',
    text: expect.stringContaining('all of its'),
  })
})

test('an idea waits until it is needed', async () => {
  const main = openMain()
  const id = await start(main)
  const all = (await ideas(main, id)).slice(3)
  let battle = await main.call('battle.get', { id })
  const needed = (selection) => all.filter((one) => isNeeded(one, { battle, selection })).map((one) => one.id)
  const firing = { unit: 0, action: 'fire', aimed: true }
  expect(needed(null)).toEqual(['turns'])
  expect(needed({ unit: 0 })).toEqual(['move'])
  expect(needed(firing)).toEqual(['sight'])
  expect(needed({ ...firing, target: 4 })).toEqual(['range', 'cover'])
  expect(needed({ unit: 0, action: 'formation' })).toEqual(['formations'])
  battle = await main.command(id, { kind: 'stand', unit: 0, stand: 0, to: 'lost' })
  expect(needed(null)).toEqual(['turns', 'losses'])
})

test('How to play draws the table for the periods of a first game only', async () => {
  const main = openMain()
  const basics = await main.call('firstGame.basics', { period: 'horse-and-musket' })
  expect(basics.find(({ id }) => id === 'formations').drawings).toHaveLength(6)
  expect(await main.call('firstGame.basics', { period: 'civil-war' })).toEqual([])
})
