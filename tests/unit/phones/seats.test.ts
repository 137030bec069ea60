import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { host } from '#shared/caller.ts'
import { openMain } from '#tests/support/main-process.ts'

/** Four armies, the even ones against the odd. */
async function table(period = 'horse-and-musket', players = ['Ann', 'Bob', 'Cy', 'Di']) {
  const main = openMain()
  const ids = await main.roll(period, { count: 4 })
  const id = await main.call('battles.start', {
    entrants: ids.map((army, index) => ({ army, side: index % 2, player: players[index] })),
  })
  const as = (caller) => {
    const view = () => main.call('battle.get', { id }, { caller })
    const play = async (method, input, request) =>
      main.call(`battle.${method}`, { id, revision: (await view()).revision, ...input }, { caller, request })
    return { view, play, command: (command, more, request) => play('command', { command, ...more }, request) }
  }
  const { cards } = await as(host).view()
  const shooters = []
  for (const card of cards)
    if (
      (await main.call('battle.unit', { id, unit: card.id })).offers.some((one) => one.id === 'fire' && !one.forbidden)
    )
      shooters.push(card)
  const [ann, bob, cy, di] = ids.map((_, army) => ({
    ...as({ who: 'player', battle: id, army }),
    unit: shooters.find((card) => card.army === army && card.stands.length > 2 && !/batter|caval/i.test(card.type)).id,
  }))
  return { main, id, gm: as(host), ann, bob, cy, di }
}

const loss = (unit) => ({ kind: 'count', unit, by: -1 })
const fire = ({ unit }, target, dice = 'real') => ({
  order: { unit, action: 'fire', target: target.unit, range: 1 },
  dice,
})
const standing = ({ cards }, { unit }) => cards[unit].stands.filter(({ state }) => state !== 'lost').length
const hits = (total) => ({ reply: { by: 'total', total } })

describe('acting at once', () => {
  test('a command is stale only if a unit that it touches has changed', async () => {
    const { gm, ann, bob, cy } = await table()
    await ann.command(loss(ann.unit), { revision: 0 })
    await bob.command(loss(bob.unit), { revision: 0 })
    await gm.command({ kind: 'note', text: 'Rain' }, { revision: 0 })
    await expect(ann.command(loss(ann.unit), { revision: 0 })).rejects.toThrow('has just changed')
    await expect(gm.command(loss(bob.unit), { revision: 1 })).rejects.toThrow('has just changed')
    await expect(cy.play('act', { ...fire(cy, bob, 'app'), revision: 0 })).rejects.toThrow('has just changed')
    await expect(cy.command(loss(cy.unit), { revision: 99 })).rejects.toThrow('older view')
    expect((await gm.view()).revision).toBe(3)
  })

  test('an undo changes a unit too, and an order does not carry over into the next turn', async () => {
    const { gm, ann, bob, cy } = await table()
    await ann.command(loss(ann.unit))
    await gm.play('undoOrRedo', { way: 'undo' })
    await expect(ann.command(loss(ann.unit), { revision: 1 })).rejects.toThrow('has just changed')
    await gm.command({ kind: 'end-turn' })
    await expect(cy.play('act', { ...fire(cy, bob, 'app'), revision: 2 })).rejects.toThrow('another turn')
  })

  test('each seat has its own open roll, which outlasts other steps, a restart and a file', async () => {
    const { main, id, gm, ann, bob, cy, di } = await table()
    await ann.play('act', { ...fire(ann, bob), revision: 0 })
    await di.play('act', { ...fire(di, cy), revision: 0 })
    await gm.command({ kind: 'note', text: 'Rain' })
    expect((await ann.view()).pending.order.unit).toBe(ann.unit)
    expect(await gm.view()).toMatchObject({ pending: null, rolls: [{ of: 'Ann' }, { of: 'Di' }] })

    main.savePath = join(main.folder, 'battle.muster')
    await main.call('export.other', { what: 'battle', id })
    const friend = openMain()
    await friend.importBytes('battle.muster', readFileSync(main.savePath))
    expect((await friend.call('battle.get', { id: friend.vault.store.battles.list(false, 1)[0] })).rolls).toHaveLength(
      2,
    )

    const { latest, rolls } = await ann.play('answer', { ...hits(0), revision: 1 })
    expect([latest.by, rolls.length]).toEqual(['Ann', 1])
    expect((await main.restart().call('battle.get', { id })).rolls).toMatchObject([{ seat: 3 }])
  })

  test('the game-master finishes anyone’s roll, and the step is still the player’s', async () => {
    const { main, id, gm, ann, bob, cy } = await table()
    await ann.play('act', fire(ann, bob))
    await expect(cy.play('answer', { ...hits(0), seat: 0 })).rejects.toThrow('That is for Ann to answer')
    await expect(bob.play('resume', { how: 'cancel', seat: 0 })).rejects.toThrow('Only the game-master')
    await gm.play('resume', { how: 'roll-the-rest', seat: 0 })
    const { battles } = main.vault.store
    expect(battles.entries(battles.get(id), 1)[0].by).toEqual({ who: 'player', army: 0 })
  })

  test('of two answers to one question, the second is refused', async () => {
    const { gm, ann, bob } = await table()
    const { revision } = await ann.play('act', fire(ann, bob))
    await gm.play('answer', { ...hits(1), seat: 0, revision })
    await expect(ann.play('answer', { ...hits(1), revision })).rejects.toThrow('older view')
  })

  test('a player is told when the table changes under their roll, and an undo brings it back', async () => {
    const { gm, ann, bob } = await table()
    await ann.play('act', fire(ann, bob))
    await bob.command({ kind: 'gone', unit: bob.unit, to: true })
    expect(await ann.view()).toMatchObject({ pending: null, interrupted: expect.stringContaining('out of the battle') })
    await gm.play('undoOrRedo', { way: 'undo' })
    expect(await ann.view()).toMatchObject({ pending: { answers: [] }, interrupted: null })
  })

  test('dice that were entered stand when another step leaves their roll nothing more to ask', async () => {
    const { gm, ann, bob } = await table()
    await ann.play('act', fire(ann, bob))
    expect((await ann.play('answer', hits(1))).pending.answers).toHaveLength(1)
    while (standing(await gm.view(), bob) > 1) await bob.command(loss(bob.unit))
    const view = await ann.view()
    expect(view).toMatchObject({ pending: null, interrupted: null, latest: { by: 'Ann' } })
    expect(standing(view, bob)).toBe(0)
  })

  test('the defender’s choice is the defender’s', async () => {
    const { gm, ann, bob, di } = await table('civil-war')
    await gm.command({ kind: 'setting', field: 'referee', value: 'players' })
    await ann.play('act', fire(ann, bob, 'app'))
    const mayAnswer = await Promise.all([ann, bob, di].map(async (seat) => (await seat.view()).rolls[0].mayAnswer))
    expect(mayAnswer).toEqual([false, true, false])
    const none = { reply: { by: 'pick', result: 0 }, seat: 0 }
    await expect(ann.play('answer', none)).rejects.toThrow('That is for Bob to answer')
    expect((await bob.play('answer', none)).rolls[0].answers.at(-1).by).toBe('pick')
  })

  test('undo goes in the log’s order: a player undoes only their own step, and only the last', async () => {
    const { gm, ann, bob } = await table()
    const before = await gm.view()
    const { revision } = await ann.command(loss(ann.unit))
    await bob.command(loss(bob.unit))
    expect([(await ann.view()).canUndo, (await bob.view()).canUndo]).toEqual([false, true])
    await expect(ann.play('undoOrRedo', { way: 'undo' })).rejects.toThrow('somebody else’s')
    await expect(gm.play('undoOrRedo', { way: 'undo', revision })).rejects.toThrow('older view')
    await bob.play('undoOrRedo', { way: 'undo' })
    await expect(ann.play('undoOrRedo', { way: 'redo' })).rejects.toThrow('somebody else’s')
    expect((await gm.play('undoOrRedo', { way: 'undo' })).cards).toEqual(before.cards)
  })

  test('a player may still swap a loss after others have acted elsewhere', async () => {
    const { main, gm, ann, bob, cy } = await table()
    await bob.command({ kind: 'stand', unit: bob.unit, stand: 0, to: 'disorganized' })
    main.loaded.push(6, ...Array(20).fill(1))
    await ann.play('act', fire(ann, bob, 'app'))
    await cy.command(loss(cy.unit))
    const view = await bob.view()
    expect([view.swappable, (await ann.view()).swappable, (await gm.view()).swappable]).toEqual([[bob.unit], [], []])
    const stand = view.cards[bob.unit].stands.findIndex(({ state }) => state !== 'lost')
    const after = await bob.command({ kind: 'swap', unit: bob.unit, stand })
    expect([after.cards[bob.unit].stands[stand].state, standing(after, bob)]).toEqual(['lost', standing(view, bob)])
    expect((await bob.command({ kind: 'acted', unit: bob.unit, to: true })).swappable).toEqual([])
  })
})

describe('a seat', () => {
  test('commands every army of its side that has its player’s name', async () => {
    const { ann, bob, cy } = await table('horse-and-musket', ['Ann', 'Ann', 'Ann', ''])
    expect((await ann.command(loss(cy.unit))).seat.armies).toEqual([0, 2])
    await expect(ann.command(loss(bob.unit))).rejects.toThrow('to command')
  })

  test('passes only its own go, and never overrides the rules', async () => {
    const { gm, ann, bob } = await table()
    const [going, waiting] = (await gm.view()).turn.side === 0 ? [ann, bob] : [bob, ann]
    await expect(waiting.command({ kind: 'pass' })).rejects.toThrow('not yours')
    expect((await going.command({ kind: 'pass' })).seat.mayPass).toBe(false)
    const { order } = fire(ann, bob)
    await expect(ann.play('act', { order: { ...order, anyway: true }, dice: 'app' })).rejects.toThrow('game-master')
  })
})

describe('a request that is sent again', () => {
  test('is applied once and acknowledged again, even after a restart, with one notice', async () => {
    const { main, id, ann } = await table()
    const notices = []
    main.context.notices.subscribe((notice) => notices.push(notice))
    const first = await ann.command(loss(ann.unit), {}, 'request-1')
    expect(await ann.command(loss(ann.unit), {}, 'request-1')).toEqual(first)
    const caller = { who: 'player', battle: id, army: 0 }
    expect(notices).toEqual([{ id, revision: 1, by: caller }])
    const input = { id, revision: 0, command: loss(ann.unit) }
    expect(await main.restart().call('battle.command', input, { caller, request: 'request-1' })).toEqual(first)
  })

  test('is refused again if it was refused', async () => {
    const { ann } = await table()
    const back = { kind: 'stand', unit: ann.unit, stand: 0, to: 'ready' }
    await expect(ann.command(back, {}, 'request-1')).rejects.toThrow('already')
    await ann.command({ ...back, to: 'lost' })
    await expect(ann.command(back, {}, 'request-1')).rejects.toThrow('already')
  })
})
