import { expect, test } from 'vitest'
import { act, forbidden, oddsFor } from '#tests/support/table.ts'
import { battery, cavalry, field, infantry, left } from './support.ts'

const charge = { unit: 0, action: 'charge', target: 1 }

function after(battle, ...faces) {
  return act(battle, charge, ...faces).battle.units.map((unit) => `${left(unit)} ${unit.state.formation}`)
}

test('each side adds two dice, its morale point and its CMM', () => {
  const battle = field(
    cavalry({ quality: 'elite', formation: 'attack-column' }),
    infantry({ formation: 'skirmishers' }),
  )
  expect(act(battle, charge, 3, 3, 1, 2).story).toContain('A1 totals 5 and B1 totals 13')
})

test('the higher total loses a figure and is shaken', () => {
  expect(after(field(infantry()), 1, 1, 1, 2)).toEqual(['6 line', '5 shaken'])
  expect(after(field(infantry()), 1, 2, 1, 1)).toEqual(['5 shaken', '6 line'])
})

test('a shaken loser is routed', () => {
  expect(after(field(infantry(), infantry({ formation: 'shaken' })), 1, 1, 1, 1)).toEqual(['6 line', '5 routed'])
})

test('a tie leaves both in disorder, and earlier losses do not count', () => {
  expect(after(field(infantry({ lost: 4 })), 3, 4, 5, 2)).toEqual(['2 disorder', '6 disorder'])
})

test('a routed target loses without a roll, and stays routed', () => {
  expect(after(field(infantry(), infantry({ formation: 'routed' })))).toEqual(['6 line', '5 routed'])
})

test('a loser with one figure is taken off the table', () => {
  expect(act(field(infantry(), infantry({ figures: 1 })), charge, 1, 1, 6, 6).story).toMatch(/Take it off the table\./)
})

test.each(['disorder', 'shaken', 'routed'])('there is no charge from the %s row', (formation) => {
  expect(forbidden(field(infantry({ formation })), charge)).toContain('cannot charge (house rule)')
})

test('a routed charger that is allowed anyway loses without a roll', () => {
  const { battle } = act(field(infantry({ formation: 'routed' })), { ...charge, anyway: true })
  expect(battle.units.map(left)).toEqual([5, 6])
})

test('the players can change who charges, the dice and the loser’s loss', () => {
  const settings = { chargers: 'unrouted', chargeDice: 1, chargeLoss: 2 }
  expect(after(field(infantry({ formation: 'disorder' }), infantry(), settings), 1, 6)).toEqual([
    '6 disorder',
    '4 shaken',
  ])
})

test('a battery never charges, and defends as infantry in line does', () => {
  expect(oddsFor(field(battery()), charge)).toBeNull()
  expect(act(field(infantry(), battery()), charge, 1, 1, 2, 2).story).toContain('B1 totals 8')
})
