import { describe, expect, test } from 'vitest'
import { previewOf, unitPanel } from '#engine/battle/preview.ts'
import { stateView } from '#engine/battle/view.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { repeated } from '#shared/lists.ts'
import { act, command, forbidden, tableOf } from '#tests/support/table.ts'
import { horsemen, muskets, riflemen, tank, unit } from './units.ts'

const field = (ours, theirs = muskets(), period = 'horse-and-musket') => tableOf(period, [ours], [theirs])
const melee = (options, from = 0) => ({ unit: from, action: 'melee', target: 1 - from, options })
const fire = (options) => ({ unit: 0, action: 'fire', target: 1, range: 4, options })

describe('a drawn melee', () => {
  const { battle } = act(field(muskets()), melee({ uphill: true }), ...repeated(10, 1))

  test('remembers the hill, whoever gives the next order', () => {
    const next = command(battle, { kind: 'end-turn' }).battle
    const dice = (from) => previewOf(rules, next, melee({}, from)).rolls.map(({ count }) => count)
    expect([dice(0), dice(1)]).toEqual([
      [4, 6],
      [6, 4],
    ])
  })

  test('leaves the defender with no go to wait for', () => {
    expect(stateView(rules, battle, null).turn).toMatchObject({ allActed: true })
  })
})

describe('cover is left behind, and the result says so', () => {
  test.each([
    ['move', []],
    ['move-and-fire', []],
    ['charge', [3]],
    ['morale', [6]],
  ])('after %s', (action, faces) => {
    const { battle, story } = act(field(muskets({ cover: 'hard' })), { unit: 0, action }, ...faces)
    expect(battle.units[0].state.cover).toBe('none')
    expect(story).toContain('A1 has left its cover')
  })

  test('after a charge that was not recorded', () => {
    const { battle } = act(field(muskets({ cover: 'soft' }), muskets({ cover: 'soft' })), melee(), ...repeated(8, 1))
    expect(battle.units.map(({ state }) => state.cover)).toEqual(['none', 'soft'])
  })

  test('but not by a unit that stands its ground', () => {
    const { battle, story } = act(field(muskets({ cover: 'hard' })), { unit: 0, action: 'morale' }, 1)
    expect([battle.units[0].state.cover, story.includes('cover')]).toEqual(['hard', false])
  })
})

test.each([
  [muskets({ formation: 'square' }), 'A square cannot charge'],
  [unit('foot-artillery', ['light-cannon', 'light-cannon']), 'cannot charge'],
])('starting a melee without a charge brings a warning: %#', (ours, warning) => {
  expect(previewOf(rules, field(ours), melee()).warning).toContain(warning)
  expect(previewOf(rules, field(horsemen()), melee()).warning).toBeNull()
})

test('firing after a full move is forbidden to foot in line however the option is set, and pointed out to skirmishers', () => {
  const moved = (ours) => act(field(ours, riflemen(), 'modern'), { unit: 0, action: 'move' }).battle
  for (const options of [{}, { moved: false }])
    expect(forbidden(moved(riflemen()), fire(options))).toContain('full move')
  expect(unitPanel(rules, moved(riflemen()), 0).offers.find(({ id }) => id === 'fire').forbidden).toContain('full move')
  const preview = previewOf(rules, moved(riflemen({ formation: 'skirmish' })), fire())
  expect(preview).toMatchObject({ forbidden: null, warning: expect.stringContaining('full move') })
})

test('a half-track’s list of dice has its save against the gun as well as against the machine gun', () => {
  const halfTrack = unit('half-track', ['medium-machine-gun'], { armor: 'light' })
  const { rolls } = previewOf(rules, field(tank('light'), halfTrack, 'modern'), fire())
  expect(rolls.filter(({ id }) => id.startsWith('save')).map(({ on }) => on)).toEqual([5, 4])
})

test('a stand that was disorganized comes back disorganized, however it was lost', () => {
  const marks = ['disorganized', 'ready', 'ready', 'ready']
  const start = field(muskets(), muskets({ marks }))
  const mark = (battle, stand, to) => command(battle, { kind: 'stand', unit: 1, stand, to }).battle
  for (const lost of [mark(start, 0, 'lost'), act(start, fire(), 6, 1, 1, 1, 1).battle]) {
    expect(lost.units[1].stands[0]).toBe('lost')
    expect(mark(lost, 0, 'ready').units[1]).toMatchObject({ stands: marks, lostDisorganized: [] })
  }
  expect(mark(mark(start, 1, 'lost'), 1, 'ready').units[1].stands).toEqual(marks)
})
