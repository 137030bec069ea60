import { describe, expect, test } from 'vitest'
import { openMain } from '#tests/support/main-process.ts'
import { awkwardName } from '#tests/support/folders.ts'

const names = (army) => army.units.map(({ name }) => name)

describe('saved armies', () => {
  test('edits can be undone and redone, even after a restart', async () => {
    let main = openMain()
    const [id] = await main.roll()
    const rolled = await main.call('armies.get', { id })
    await main.edit(id, { kind: 'move', unit: 0, to: 2 })
    const edited = await main.edit(id, { kind: 'remove', unit: 9 })
    expect(names(edited)).toEqual([1, 2, 0, 3, 4, 5, 6, 7, 8].map((index) => names(rolled)[index]))

    main = main.restart()
    await main.call('armies.undoOrRedo', { id, revision: 2, way: 'undo' })
    expect(await main.call('armies.undoOrRedo', { id, revision: 3, way: 'undo' })).toMatchObject({
      units: rolled.units,
      seed: rolled.seed,
      canUndo: false,
    })
    await main.call('armies.undoOrRedo', { id, revision: 4, way: 'redo' })
    expect((await main.call('armies.undoOrRedo', { id, revision: 5, way: 'redo' })).units).toEqual(edited.units)
  })

  test('a duplicate is not tied to its original', async () => {
    const main = openMain()
    const [id] = await main.roll()
    const before = await main.call('armies.get', { id })
    const copy = await main.call('armies.duplicate', { id })
    await main.edit(copy, { kind: 'mark', unit: 0, name: 'Changed' })
    await main.edit(copy, { kind: 'set', unit: 9, field: 'stands', value: ['rifle'] })
    expect(await main.call('armies.get', { id })).toEqual(before)
    await main.call('armies.setDeleted', { ids: [id], deleted: true })
    expect(await main.listed()).toMatchObject([{ id: copy, letter: 'B' }])
  })

  test('a deleted army can be brought back', async () => {
    const main = openMain()
    const ids = await main.roll()
    await main.call('armies.setDeleted', { ids, deleted: true })
    expect([(await main.listed()).length, (await main.listed({ deleted: true })).length]).toEqual([0, 1])
    await main.call('armies.setDeleted', { ids, deleted: false })
    expect(await main.listed()).toMatchObject([{ id: ids[0] }])
  })

  test('search takes its text as text, in any case, with or without accents', async () => {
    const main = openMain()
    const [id] = await main.roll('modern', { count: 3, label: 'Club night' })
    await main.roll('civil-war')
    await main.edit(id, { kind: 'describe', name: awkwardName })
    const found = async (search) => (await main.listed({ search })).length
    expect((await main.listed({ search: 'ZOE "a&b"' }))[0].name).toBe(awkwardName)
    expect(await Promise.all(['🍪', 'club', 'civil war', '%', '_', "' OR 1=1 --"].map(found))).toEqual([
      1, 3, 1, 0, 0, 0,
    ])
  })

  test('an illegal army can still be played and printed', async () => {
    const main = openMain()
    const id = await main.call('armies.create', { period: 'modern' })
    expect((await main.edit(id, { kind: 'add', kindId: 'truck', count: 5, group: '' })).rows[2].problem).toContain(
      'this has five',
    )
    expect((await main.call('battle.get', { id: await main.battle('modern', [id, id]) })).cards).toHaveLength(10)
    expect(
      (await main.call('print.preview', { job: { armies: [id], parts: ['roster'], paper: 'a4' } })).armies[0].problems,
    ).not.toEqual([])
  })

  test('rolling a hand-built army again keeps its size and its brigades', async () => {
    const main = openMain()
    const id = await main.call('armies.create', { period: 'civil-war' })
    const { kinds } = await main.call('armies.get', { id })
    await main.edit(id, { kind: 'add', kindId: kinds.at(-1).id, count: 30, group: 'Iron Brigade' })
    expect((await main.edit(id, { kind: 'reroll-unlocked' })).units.map(({ group }) => group)).toEqual(
      Array(30).fill('Iron Brigade'),
    )
  })

  test('a seed says when it also depends on a house rule', async () => {
    const main = openMain()
    const needs = async () => (await main.call('armies.get', { id: (await main.roll())[0] })).seed.needs
    await main.call('rules.set', { rules: 'milk-and-cookies', field: 'meleeOn', value: 4 })
    expect(await needs()).toEqual([])
    await main.call('rules.set', { rules: 'milk-and-cookies', field: 'footStands', value: 6 })
    expect(await needs()).toEqual(['the same house rules'])
  })
})

describe('bad input gets a clear message and changes nothing', () => {
  test.each([
    [
      'an empty name',
      'armies.edit',
      (id) => ({ id, revision: 0, edit: { kind: 'describe', name: '  ' } }),
      'A name needs at least one letter.',
    ],
    [
      'a very long name',
      'armies.edit',
      (id) => ({ id, revision: 0, edit: { kind: 'describe', name: 'x'.repeat(121) } }),
      'at most 120 letters',
    ],
    [
      'nine stands',
      'armies.edit',
      (id) => ({ id, revision: 0, edit: { kind: 'set', unit: 0, field: 'stands', value: Array(9).fill('rifle') } }),
      'from 1 to 8',
    ],
    [
      'a 501st unit',
      'armies.edit',
      (id) => ({ id, revision: 0, edit: { kind: 'add', kindId: 'truck', count: 491, group: '' } }),
      'at most 500 units',
    ],
    ['a stale revision', 'armies.edit', (id) => ({ id, revision: 7, edit: { kind: 'remove', unit: 0 } }), 'older view'],
    ['a 7 on a d6', 'wizard.answer', () => ({ revision: 1, reply: { by: 'faces', faces: [7] } }), 'A d6 has no 7'],
    ['an unknown period', 'armies.roll', () => ({ period: 'space', count: 1 }), 'There is no period called “space”'],
    [
      'an unknown setting value',
      'rules.set',
      () => ({ rules: 'milk-and-cookies', field: 'meleeOn', value: 9 }),
      'from 2 to 6',
    ],
    ['a battle of one side', 'battles.start', (army) => ({ entrants: [{ army, side: 0, player: '' }] }), 'each side'],
    ['a missing army', 'armies.get', () => ({ id: 'nobody' }), 'no longer here'],
    ['an unknown method', 'constructor', () => ({}), 'does not know'],
    ['a malformed call', 'armies.edit', () => ({ id: 5 }), 'was not understood (id: '],
    ['a call that is no object', 'armies.list', () => null, 'was not understood'],
  ])('%s', async (_, method, input, message) => {
    const main = openMain()
    const [id] = await main.roll()
    await main.call('wizard.start', { period: 'modern' })
    const before = main.dump()
    await expect(main.call(method, input(id))).rejects.toThrow(message)
    expect(main.dump()).toEqual(before)
    expect(main.failures).toEqual([])
  })
})
