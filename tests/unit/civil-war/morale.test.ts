import { expect, test } from 'vitest'
import { act, forbidden } from '#tests/support/table.ts'
import { field, infantry } from './support.ts'

function rowAfter(action, given, faces, { modifier = 0, settings = {} } = {}) {
  const order = { unit: 0, action, modifiers: { 'morale/0': modifier } }
  return act(field(infantry(given), infantry(), settings), order, ...faces).battle.units[0].state.formation
}

test.each([
  ['elite', 0, 3],
  ['veteran', 0, 4],
  ['green', 0, 5],
  ['veteran', 1, 4],
  ['veteran', 2, 5],
  ['veteran', 5, 6],
])('%s troops who have lost %i must exceed %i', (quality, lost, point) => {
  expect(rowAfter('morale', { quality, lost }, [1, point - 1])).toBe('shaken')
  expect(rowAfter('morale', { quality, lost }, [1, point])).toBe('line')
})

test('failing shakes a disordered regiment, and routs a shaken one', () => {
  expect(['disorder', 'shaken'].map((formation) => rowAfter('morale', { formation }, [1, 2]))).toEqual([
    'shaken',
    'routed',
  ])
})

test('a natural 2 routs and a natural 12 passes, whatever the modifier', () => {
  expect(rowAfter('morale', {}, [1, 1], { modifier: 10 })).toBe('routed')
  expect(rowAfter('morale', {}, [6, 6], { modifier: -10 })).toBe('line')
})

test('a roll that is only modified down to 2 is an ordinary failure', () => {
  expect(rowAfter('morale', {}, [3, 3], { modifier: -4 })).toBe('shaken')
})

test('the morale points and the weight of losses are settings', () => {
  const settings = { veteranPoint: 7, lossesPerPoint: 1 }
  expect(
    [
      [4, 4],
      [4, 5],
    ].map((faces) => rowAfter('morale', { lost: 1 }, faces, { settings })),
  ).toEqual(['shaken', 'line'])
})

test('a morale check uses no action', () => {
  expect(act(field(infantry()), { unit: 0, action: 'morale' }, 6, 6).battle.units[0].acted.count).toBe(0)
})

test('a rally lifts routed to shaken, and shaken to disorder', () => {
  expect(['routed', 'shaken'].map((formation) => rowAfter('rally', { formation }, [2, 3]))).toEqual([
    'shaken',
    'disorder',
  ])
})

test('a failed rally changes nothing, unless it is a 2', () => {
  expect(rowAfter('rally', { formation: 'shaken' }, [1, 2])).toBe('shaken')
  expect(rowAfter('rally', { formation: 'shaken' }, [1, 1])).toBe('routed')
})

test('troops in disorder do not rally', () => {
  expect(forbidden(field(infantry({ formation: 'disorder' })), { unit: 0, action: 'rally' })).toContain(
    'Only shaken or routed',
  )
})
