import { expect, test } from 'vitest'
import { legalOrders } from '#engine/battle/legal.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { act, command, forbidden, tableOf } from '#tests/support/table.ts'
import { riflemen, tank, unit } from './units.ts'

const truck = unit('truck', ['medium-machine-gun'])
const gun = unit('anti-tank-gun', ['light-gun', 'light-gun'])
const field = (settings) =>
  tableOf('modern', [riflemen({ cover: 'soft' }), truck, gun], [riflemen(), tank('light')], settings)
const actions = (battle, id) => [...new Set(legalOrders(rules, battle, id).map(({ action }) => action))]
const nextTurn = (battle) => command(battle, { kind: 'end-turn' }).battle
const loaded = (id = 0) => act(field(), { unit: id, action: 'get-on' }).battle

test('getting on is the passenger’s action, and a vehicle takes one unit', () => {
  const battle = loaded()
  expect(battle.units[0]).toMatchObject({ acted: { count: 1 }, state: { aboard: 1, cover: 'none' } })
  expect(actions(battle, 1)).toContain('move')
  expect(actions(battle, 2)).not.toContain('get-on')
  expect(loaded(2).units[2].state).toMatchObject({ aboard: 1, formation: 'limbered' })
})

test('passengers neither fire nor are attacked', () => {
  const battle = nextTurn(loaded())
  expect(actions(battle, 0)).toEqual(['get-off', 'morale'])
  expect(forbidden(battle, { unit: 3, action: 'fire', target: 0, range: 4 })).toContain('A1 is riding with A2')
  expect(actions(nextTurn(act(battle, { unit: 0, action: 'get-off' }).battle), 0)).toContain('fire')
})

test('passengers lose a stand and are disorganized when their vehicle is destroyed, by fire or by hand', () => {
  const shot = act(loaded(), { unit: 3, action: 'fire', target: 1, range: 4 }, 6, 1, 1, 1, 1)
  for (const { battle, story } of [shot, command(loaded(), { kind: 'stand', unit: 1, stand: 0, to: 'lost' })]) {
    expect(battle.units[0].stands.toSorted()).toEqual(['disorganized', 'disorganized', 'disorganized', 'lost'])
    expect([battle.units[0].state.aboard, story]).toEqual([null, expect.stringContaining('jumps clear')])
  }
})

test('with the setting off, nobody gets on', () => {
  expect(actions(field({ transport: false }), 0)).not.toContain('get-on')
})
