import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { waverersIn } from '#engine/battle/telling.ts'
import { drawOne, seededDice } from '#engine/dice.ts'
import { instructionOf } from '#engine/solo/instructions.ts'
import { loadBattle } from '#main/app/battle/load.ts'
import { rulesNamed } from '#rules/index.ts'
import { calls, duel } from '#tests/support/duel.ts'
import { openMain } from '#tests/support/main-process.ts'

test('a battle between players has no go for the app, and nothing of solo play in its records', async () => {
  const solo = await duel({ app: null })
  expect(await solo.go()).toBeNull()
  await solo.main.play(solo.id, 'act', { order: { unit: 1, action: 'move' }, dice: 'app' })
  expect(JSON.stringify(solo.main.dump())).not.toMatch(/sighting|steady/)
  await expect(solo.send('play')).rejects.toThrow('It is not the app’s go.')
})

test('an army is given to the app in mid-battle and taken back, and each can be undone', async () => {
  const solo = await duel({ app: null })
  const given = await solo.send('give', { army: 1, temper: 'bold' })
  expect([given.armies[1].app, given.turn.headline]).toEqual(['bold', expect.stringContaining('The app')])
  expect((await solo.go()).question.text).toMatch(/^How far is B\d+ from A\d+\?$/)
  await solo.send('give', { army: 1, temper: null })
  expect(await solo.go()).toBeNull()
  await solo.main.play(solo.id, 'undoOrRedo', { way: 'undo' })
  expect((await solo.go()).unit).toBe(1)
  const rematch = await solo.main.call('battles.rematch', { id: solo.id })
  expect((await solo.main.call('battle.get', { id: rematch })).armies[1].app).toBe('bold')
})

test('the app cannot play a game that has no tactics', async () => {
  const main = openMain()
  await expect(calls(main, await main.battle('mice-matrix')).send('give', { army: 1, temper: 'bold' })).rejects.toThrow(
    'The app cannot play an army in',
  )
  const entrants = (await main.roll('mice-matrix', { count: 2 })).map((army, side) => ({
    army,
    side,
    player: '',
    app: 'bold',
  }))
  await expect(main.call('battles.start', { entrants })).rejects.toThrow('The app cannot play an army in')
})

test('its go is one step of the log, made by the app, and undo leaves it waiting with the same order', async () => {
  const solo = await duel()
  const instruction = await solo.instruction(40)
  const before = solo.entries().length
  await solo.send('play')
  expect(
    solo
      .entries()
      .slice(before)
      .map(({ by }) => by),
  ).toEqual([{ who: 'app', army: 1 }])
  expect(await solo.go()).toBeNull()
  await solo.main.play(solo.id, 'undoOrRedo', { way: 'undo' })
  expect((await solo.go()).instruction).toEqual(instruction)
  expect((await solo.view()).cards[1].acted).toBe(false)
})

test('undo takes back an answer', async () => {
  const solo = await duel()
  const asked = await solo.go()
  await solo.instruction(40)
  await solo.main.play(solo.id, 'undoOrRedo', { way: 'undo' })
  expect(await solo.go()).toEqual(asked)
})

test('an answer holds until the enemy moves', async () => {
  const solo = await duel()
  const { main, id } = solo
  async function missesAndThen(action) {
    main.loaded.push(1, 1, 1, 1)
    await solo.send('play')
    await main.play(id, 'act', { order: { unit: 0, action }, dice: 'app' })
    await solo.nextTurn()
    return solo.go()
  }
  expect((await solo.instruction(11)).text).toContain('fires at')
  expect((await missesAndThen('formation')).instruction.text).toContain('fires at')
  expect((await missesAndThen('move')).question).toBeDefined()
})

test('told that it cannot see its target, it does something else; told that it cannot move, it stays', async () => {
  const solo = await duel()
  expect((await solo.instruction(11)).text).toContain('fires at')
  await solo.send('overrule', { objection: 'hidden' })
  expect((await solo.go()).instruction.text).toContain('moves')
  await expect(solo.send('overrule', { objection: 'uphill' })).rejects.toThrow('no bearing')
  await solo.send('overrule', { objection: 'stuck' })
  expect((await solo.go()).instruction.text).toContain('stays where it is')
})

test('it makes for the objective, and speaks in the battle’s measure', async () => {
  const solo = await duel({ scenario: 'hold-the-hill' })
  await solo.main.command(solo.id, { kind: 'set', unit: 1, field: 'formation', value: 'skirmish' })
  await solo.main.command(solo.id, { kind: 'setting', field: 'measure', value: 'centimetres' })
  const { text, marks } = (await solo.go()).question
  expect(text).toContain('from the hill')
  expect(marks.slice(1).filter(({ label }) => !label.endsWith(' cm'))).toEqual([])
  expect((await solo.instruction(8)).text).toMatch(/moves [\d.]+ cm toward the hill\.$/)
})

test('it fetches a cookie and carries it home', async () => {
  const solo = await duel({ scenario: 'cookie-raid' })
  for (let turn = 0; turn < 5 && !(await solo.view()).scenario.score[1]; turn++) {
    for (let go; (go = await solo.go());) {
      const { about, candidates } = go.question ?? {}
      const inches = about === 'place' ? 4 : 50
      if (about) await solo.send('answer', { candidate: candidates[0].id, gap: { least: inches, most: inches } })
      else await solo.send('play')
    }
    await solo.main.command(solo.id, { kind: 'end-turn' })
  }
  expect((await solo.view()).scenario.score).toEqual([0, 1])
})

test('against real dice it throws its own, and Back goes to the player’s last roll', async () => {
  const { main, id } = await duel()
  await main.play(id, 'act', { order: { unit: 0, action: 'melee', target: 1 }, dice: 'real' })
  const first = (await main.call('battle.get', { id })).pending.question
  const sides = []
  for (let view = { pending: { question: first } }; view.pending;) {
    sides.push(view.pending.question.side)
    view = await main.play(id, 'answer', { reply: { by: 'app' } })
    if (view.pending && sides.length === 1) {
      expect((await main.play(id, 'resume', { how: 'back' })).pending.question).toEqual(first)
      view = await main.play(id, 'answer', { reply: { by: 'app' } })
    }
  }
  expect(sides).not.toContain(1)
  expect((await main.call('battle.get', { id })).latest.rolls.map(({ side }) => side)).toContain(1)
})

test('what it has been told survives a restart, and a file', async () => {
  const solo = await duel()
  const instruction = await solo.instruction(11)
  const main = solo.main.restart()
  expect((await calls(main, solo.id).go()).instruction).toEqual(instruction)
  main.savePath = join(main.folder, 'solo.muster')
  await main.call('export.other', { what: 'battle', id: solo.id })
  const other = openMain()
  await other.importBytes('solo.muster', readFileSync(main.savePath))
  const [{ id }] = (await other.call('battles.list', { deleted: false, limit: 1 })).battles
  expect((await calls(other, id).go()).instruction).toEqual(instruction)
})

test('a restart after a whole turn leaves it thinking the same, and a short table is soon believed', async () => {
  const main = openMain()
  const ids = await main.roll('horse-and-musket', { count: 2, seed: 'short' })
  const entrants = ids.map((army, side) => ({ army, side, player: '', ...(side && { app: 'steady' }) }))
  const solo = calls(main, await main.call('battles.start', { entrants, settings: { order: 'sides' } }))
  const questions = []
  for (let goes = 0; goes < 8; goes++) {
    if (!(await solo.go())) await main.command(solo.id, { kind: 'pass' })
    questions.push((await solo.go()).question?.text)
    await solo.instruction(9)
    await solo.send('play')
  }
  // On the usual table nobody is in range so soon.
  expect(questions.filter((text) => text?.includes('can see')).length).toBeGreaterThan(1)
  const next = await solo.go()
  expect(next).not.toBeNull()
  expect(await calls(main.restart(), solo.id).go()).toEqual(next)
})

test('told to measure again, it asks', async () => {
  const solo = await duel()
  await solo.instruction(40)
  await solo.send('overrule', { objection: 'remeasure' })
  expect((await solo.go()).question.text).toMatch(/^How far is/)
})

test('a doubled tap, a bad answer and a phone are all refused', async () => {
  const solo = await duel()
  const { main, id } = solo
  await expect(solo.send('play')).rejects.toThrow('Answer the app’s question first.')
  await expect(solo.send('answer', { candidate: '1', gap: { least: 1, most: 2 } })).rejects.toThrow('Pick one')
  await expect(solo.send('answer', { candidate: '0', gap: { least: 3, most: 2 } })).rejects.toThrow('how far')
  const { revision } = await solo.view()
  await solo.instruction(11)
  await expect(main.call('solo.play', { id, revision })).rejects.toThrow(/changed/)
  const phone = { caller: { who: 'player', battle: id, army: 1 } }
  const move = { id, revision: (await solo.view()).revision, order: { unit: 1, action: 'move' }, dice: 'app' }
  await expect(main.call('battle.act', move, phone)).rejects.toThrow('to command')
})

test.each([
  ['alternate', 'cookie-raid', 'modern'],
  ['sides', 'wagon-train', 'horse-and-musket'],
  ['draw', 'rearguard', 'swords-and-shields'],
  ['at-once', 'river-crossing', 'pike-and-shot'],
])(
  'playing every army, %s, it gives each unit a go whatever it is told',
  async (order, scenario, period) => {
    const main = openMain()
    const dice = seededDice(order)
    const ids = await main.roll(period, { count: order === 'at-once' ? 3 : 2 })
    const entrants = ids.map((army, index) => ({ army, side: index % 2, player: '', app: 'bold' }))
    const solo = calls(main, await main.call('battles.start', { entrants, scenario, settings: { order } }))
    for (let turn = 1; turn <= 2; turn++) {
      for (let go; (go = await solo.go());) {
        const { question, instruction } = go
        if (question) {
          const { least = 0, most = 0 } = question.marks.length ? drawOne(question.marks, dice) : {}
          const candidate = question.none && dice(4) === 1 ? null : drawOne(question.candidates, dice).id
          await solo.send('answer', { candidate, gap: { least, most } })
        } else if (instruction.objections.length && dice(4) === 1)
          await solo.send('overrule', { objection: drawOne(instruction.objections, dice).id })
        else await solo.send('play', { short: dice(4) === 1 })
      }
      const { cards, outcome } = await solo.view()
      if (outcome) break
      expect(cards.filter(({ acted, out }) => !acted && !out)).toEqual([])
      await main.command(solo.id, { kind: 'end-turn' })
    }
  },
  30_000,
)

test('a unit of the app’s that is driven back is told to stop at the table’s edge', async () => {
  const solo = await duel()
  solo.main.loaded.push(6, 1, 1, 1, 6)
  const order = { unit: 0, action: 'fire', target: 1, range: 3 }
  const { latest } = await solo.main.play(solo.id, 'act', { order, dice: 'app' })
  expect(latest.story.slice(-2)).toEqual([
    expect.stringContaining('move back'),
    expect.stringContaining('table’s edge'),
  ])
  expect(waverersIn(rulesNamed('milk-and-cookies'), solo.entries().at(-1))).toEqual([1])
})

test('an order to draw off goes no farther than the table’s edge', async () => {
  const { main, id } = await duel()
  const { rules, battle } = loadBattle(main.vault.store, id)
  const told = (away) => {
    const decision = { order: { unit: 1, action: 'move' }, move: { goal: { enemy: 0 }, away, inches: 5 } }
    return instructionOf({ rules, battle, tactics: rules.tactics }, { unit: battle.units[1], memory: {}, decision })
      .text
  }
  expect([true, false].map((away) => told(away).includes('no farther than the table’s edge'))).toEqual([true, false])
})

test('after an advance it measures again, as the figures may have gone round something', async () => {
  const solo = await duel({ period: 'modern' })
  await solo.main.command(solo.id, { kind: 'set', unit: 1, field: 'formation', value: 'skirmish' })
  expect((await solo.instruction(20)).hint).toContain('Then it may fire.')
  await solo.send('play')
  expect((await solo.go()).question.text).toMatch(/^If B\d+ can see A\d+, how far/)
})
