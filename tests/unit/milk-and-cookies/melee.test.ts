import { describe, expect, test } from 'vitest'
import { previewOf } from '#engine/battle/preview.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { repeated } from '#shared/lists.ts'
import { act, command, forbidden, oddsFor, tableOf } from '#tests/support/table.ts'
import { horsemen, muskets, riflemen, shaken, tank, unit } from './units.ts'

const melee = (options, more) => ({ unit: 0, action: 'melee', target: 1, options, ...more })
const field = (ours, theirs, period = 'horse-and-musket') => tableOf(period, [ours], [theirs])
const dice = (battle, order) =>
  previewOf(rules, battle, order)
    .rolls.filter(({ label }) => !label.includes('saves'))
    .map(({ count }) => count)
const misses = (count) => repeated(count, 1)

describe('melee dice', () => {
  test.each([
    ['heavy cavalry charging in line, against a square', horsemen(), muskets({ formation: 'square' }), {}, [10, 16]],
    ['foot charging in column, with a general', muskets({ formation: 'column', general: true }), muskets(), {}, [7, 4]],
    ['the same column, not charging', muskets({ formation: 'column' }), muskets(), { charging: false }, [4, 4]],
    [
      'a defender uphill behind a wall',
      muskets({ cover: 'hard' }),
      muskets({ cover: 'hard' }),
      { uphill: true },
      [4, 6],
    ],
    ['a defender in fortifications', muskets(), muskets({ cover: 'fortification' }), { uphill: true }, [4, 8]],
    [
      'disorganized horse and guns',
      horsemen({ marks: shaken }),
      unit('foot-artillery', ['light-cannon'], { marks: ['disorganized'] }),
      {},
      [4, 1],
    ],
    ['foot charged by a tank', tank('light'), riflemen({ marks: shaken }), {}, [2, 6]],
  ])('%s', (_, ours, theirs, options, expected) => {
    expect(dice(field(ours, theirs), melee(options))).toEqual(expected)
  })
})

describe('after a melee', () => {
  test('the loser falls back once, even if it also fails morale', () => {
    const { story } = act(field(muskets(), muskets()), melee(), 5, 5, 1, 1, ...misses(4), 6)
    expect(story.match(/move back 5 inches/g)).toHaveLength(1)
  })

  test('a draw stays in contact, cannot rally, and fights again next turn with the same defender and nobody charging', () => {
    const start = field(
      muskets({ formation: 'column' }),
      muskets({ cover: 'hard', marks: ['ready', 'ready', 'ready', 'disorganized'] }),
    )
    const { battle } = command(act(start, melee(), ...misses(11)).battle, { kind: 'end-turn' })
    expect(forbidden(battle, { unit: 1, action: 'rally' })).toContain('locked in melee')
    expect(rules.battle.prompts(battle)).toMatchObject([{ text: 'A1 and B1 fight again' }])
    expect(dice(battle, { unit: 1, action: 'melee', target: 0 })).toEqual([5, 4])
  })

  test('a unit stays locked with each enemy that it drew with, and fights each once a turn', () => {
    const start = tableOf('horse-and-musket', [muskets(), muskets()], [muskets()])
    const first = act(start, { unit: 0, action: 'melee', target: 2 }, ...misses(8)).battle
    const { battle } = act(first, { unit: 1, action: 'melee', target: 2 }, ...misses(8))
    expect(forbidden(battle, { unit: 2, action: 'fire', target: 0, range: 1 })).toContain(
      'locked in melee with A1 and A2',
    )
    expect(forbidden(battle, { unit: 2, action: 'melee', target: 0 })).toContain('already fought this turn')
  })

  test('a unit that is knocked out is never called the winner', () => {
    const start = field(tank('light', { marks: ['disorganized'] }), riflemen({ general: true }), 'modern')
    expect(act(start, melee({ charging: false }, { anyway: true }), 5, 5, 1, 1, 1, 1, 1, 1).story).not.toMatch(
      /wins|draw/,
    )
  })

  test('units with no dice part', () => {
    const { battle, story } = act(field(muskets({ marks: shaken }), muskets({ marks: shaken })), melee())
    expect(story).toContain('move them apart')
    expect(battle.units.map(({ state }) => state.contacts)).toEqual([[], []])
  })

  test('a ready tank takes two unsaved hits', () => {
    const start = field(riflemen(), tank('light'), 'modern')
    expect(act(start, melee(), 5, 1, 1, 1, 1, 1, 1).battle.units[1].stands).toEqual(['disorganized'])
    expect(act(start, melee(), 5, 5, 1, 1, 1, 1, 1, 1).battle.units[1].stands).toEqual(['lost'])
  })
})

describe('morale', () => {
  const passes = (ours, settings) =>
    6 * oddsFor(tableOf('modern', [ours], [ours], settings), { unit: 0, action: 'morale' }).pass

  test('a 1 always passes and a 6 always fails', () => {
    expect(passes(muskets({ quality: 'untrained', marks: ['ready', 'lost', 'lost', 'lost'] }))).toBeCloseTo(1)
    expect(passes(muskets({ quality: 'elite', cover: 'soft' }))).toBeCloseTo(5)
  })

  test('the number follows the stands left, unless the setting fixes it', () => {
    const halved = muskets({ marks: ['ready', 'ready', 'lost', 'lost'] })
    expect(passes(halved)).toBeCloseTo(2)
    expect(passes(halved, { morale: 'fixed' })).toBeCloseTo(4)
  })

  test('a rally readies every stand, and failing it costs nothing more', () => {
    const start = field(muskets({ marks: shaken }), muskets())
    expect(act(start, { unit: 0, action: 'rally' }, 4).battle.units[0].stands).toEqual(repeated(4, 'ready'))
    expect(act(start, { unit: 0, action: 'rally' }, 5).battle.units[0]).toMatchObject({ stands: shaken, gone: null })
  })
})
