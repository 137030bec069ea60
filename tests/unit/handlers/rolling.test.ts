import { describe, expect, test } from 'vitest'
import { openDesk } from '#tests/support/desk.ts'

async function wizard(desk, method, input = {}) {
  const { revision } = await desk.call('wizard.get')
  return desk.call(`wizard.${method}`, { revision, ...input })
}

const throwFace = (desk, face) => wizard(desk, 'answer', { reply: { by: 'faces', faces: [face] } })

describe('the wizard', () => {
  test('Back and the same roll again gives the same army, names included', async () => {
    const desk = openDesk()
    await desk.call('wizard.start', { period: 'modern' })
    for (let view = {}; view.question !== null;) {
      view = await throwFace(desk, 4)
      await wizard(desk, 'back')
      await throwFace(desk, 1)
      await wizard(desk, 'back')
      const again = await throwFace(desk, 4)
      expect([again.slots, again.army?.name]).toEqual([view.slots, view.army?.name])
    }
    expect(await desk.listed()).toMatchObject([{ units: 10, legal: true }])
  })

  test('loses no roll when a house rule changes meanwhile', async () => {
    const desk = openDesk()
    await desk.call('wizard.start', { period: 'modern' })
    for (const face of [4, 4, 4, 4]) await throwFace(desk, face)
    await desk.call('rules.set', { rules: 'milk-and-cookies', field: 'quality', value: 'rolled' })
    expect((await desk.call('wizard.get')).answers).toHaveLength(4)
  })

  test('takes app dice, real dice and picks, resumes after a restart, and keeps the record', async () => {
    let desk = openDesk()
    await desk.call('wizard.start', { period: 'modern' })
    await throwFace(desk, 6)
    await wizard(desk, 'answer', { reply: { by: 'pick', result: 1 } })
    desk = desk.restart()
    expect(await desk.call('wizard.unfinished')).toMatchObject({ name: 'Modern' })
    const { army } = await wizard(desk, 'finish')
    expect((await desk.call('armies.get', { id: army.id })).rolls.slice(0, 3)).toMatchObject([
      { by: 'hand', faces: [6], text: '1 heavy weapons unit' },
      { by: 'pick', text: '2 anti-tank units' },
      { by: 'app' },
    ])
  })
})

describe('a box of figures', () => {
  async function boxOf(desk, figures) {
    const id = await desk.call('boxes.create', { period: 'pike-and-shot' })
    const amounts = Object.entries(figures).map(([kind, [count, per = 'units']]) => [kind, { count, per }])
    await desk.call('boxes.edit', { id, name: 'Toy box', figures: Object.fromEntries(amounts) })
    return id
  }

  test('shows what it cannot field as unavailable, rolls that again, and refuses it as a pick', async () => {
    const desk = openDesk()
    const box = await boxOf(desk, {
      'foot-artillery-light': [1],
      'foot-artillery-heavy': [1],
      'light-cavalry': [1],
      infantry: [8],
    })
    await desk.call('wizard.start', { period: 'pike-and-shot', box })
    const { question } = await desk.call('wizard.get')
    expect(question.results.map(({ unavailable }) => unavailable)).toEqual([undefined, 'Not in the box', undefined])
    expect((await throwFace(desk, 4)).answers[0].text).toBe('Roll again')
    await expect(wizard(desk, 'answer', { reply: { by: 'pick', result: 1 } })).rejects.toThrow('Not in the box')
    expect((await throwFace(desk, 6)).slots).toHaveLength(10)
  })

  test('keeps its figures out until they are put back, and counts stands as whole units', async () => {
    const desk = openDesk()
    const box = await boxOf(desk, { 'light-cavalry': [2], infantry: [75, 'stands'] })
    const roll = (more) => desk.call('armies.roll', { period: 'pike-and-shot', count: 1, box, ...more })
    expect((await roll({ count: 2 })).ids).toHaveLength(2)
    expect((await roll()).shortage).toEqual({
      text: 'Toy box cannot field a legal army. It is short of 1 light cavalry unit and 9 more units, such as infantry units.',
      remedies: ['stand-ins'],
      out: 2,
    })
    await desk.call('boxes.putBack', { id: box })
    expect(await desk.call('boxes.list')).toMatchObject([{ armies: 2, out: [] }])
  })

  test('tells an army when it is sharing figures, as after a deleted army is brought back', async () => {
    const desk = openDesk()
    const box = await boxOf(desk, { 'light-cavalry': [1], infantry: [9] })
    const ids = await desk.roll('pike-and-shot', { box })
    await desk.call('armies.setDeleted', { ids, deleted: true })
    const [id] = await desk.roll('pike-and-shot', { box })
    expect((await desk.call('armies.get', { id })).box.problem).toBeNull()
    await desk.call('armies.setDeleted', { ids, deleted: false })
    expect((await desk.call('armies.get', { id })).box.problem).toContain('too few figures')
  })

  test('that is short says so before the first roll, then gives a smaller army or marked stand-ins', async () => {
    const desk = openDesk()
    const box = await boxOf(desk, { infantry: [6] })
    expect((await desk.call('wizard.start', { period: 'pike-and-shot', box })).shortage.remedies).toEqual([
      'smaller',
      'stand-ins',
    ])
    await expect(desk.call('wizard.get')).rejects.toThrow('No army is being rolled')
    const standIns = async (remedy) => {
      await desk.call('boxes.putBack', { id: box })
      const [id] = await desk.roll('pike-and-shot', { box, remedy })
      return (await desk.call('armies.get', { id })).units.map(({ standIn }) => Number(standIn)).join('')
    }
    expect([await standIns('smaller'), await standIns('stand-ins')]).toEqual(['000000', '1000000111'])
  })
})
