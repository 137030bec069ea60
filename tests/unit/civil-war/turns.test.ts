import { describe, expect, test } from 'vitest'
import { unitPanel } from '#engine/battle/preview.ts'
import { stateView } from '#engine/battle/view.ts'
import { civilWar } from '#rules/civil-war/index.ts'
import { act, command, forbidden, oddsFor } from '#tests/support/table.ts'
import { battery, cavalry, field, infantry, working } from './support.ts'

const move = (terrain = 'open', unit = 0) => ({ unit, action: 'move', options: { terrain } })

describe('moving', () => {
  test('cavalry has one move mounted and another on foot', () => {
    const moves = [true, false].map((mounted) =>
      oddsFor(field(cavalry({ formation: 'road-column', mounted })), move('road')),
    )
    expect(moves).toEqual([{ 14: 1 }, { 7: 1 }])
  })

  test('a line has no road move, and if allowed anyway goes as over open ground', () => {
    expect(forbidden(field(infantry()), move('road'))).toContain('Pick the ground beside it')
    expect(act(field(infantry()), { ...move('road'), anyway: true }).story).toContain('moves up to 5 inches')
  })

  test.each([true, false])('routed cavalry throws the same dice whether mounted is %s', (mounted) => {
    const { story } = act(field(cavalry({ formation: 'routed', mounted })), move('light-woods'), 3, 4)
    expect(story).toBe('Us (A1) flees: move it 7 inches through light woods.')
  })

  test('cavalry cannot move in extended line', () => {
    expect(forbidden(field(cavalry({ formation: 'extended-line' })), move())).toContain('not infantry')
  })

  test('a battery’s move uses an action, and its distance is left to the players', () => {
    const { battle, story } = act(field(battery()), { unit: 0, action: 'move' })
    expect(story).toContain('your own artillery rules')
    expect(battle.units[0].acted.count).toBe(1)
  })
})

describe('formations', () => {
  const formUp = (action, formation) => ({ unit: 0, action, options: { formation } })

  test('infantry can change to extended line, and cavalry cannot', () => {
    const order = formUp('formation', 'extended-line')
    expect(act(field(infantry()), order).battle.units[0].state.formation).toBe('extended-line')
    expect(oddsFor(field(cavalry()), order)).toBeNull()
  })

  test('disorder reforms into any formation without a roll', () => {
    const { battle } = act(field(infantry({ formation: 'disorder' })), formUp('reform', 'skirmishers'))
    expect(battle.units[0].state.formation).toBe('skirmishers')
  })

  test.each(['formation', 'reform'])('shaken troops must rally before the %s action', (action) => {
    expect(forbidden(field(infantry({ formation: 'shaken' })), formUp(action, 'line'))).toContain('must rally first')
  })

  test('dismounting keeps the formation, and mounting undoes it', () => {
    const start = field(cavalry({ mounted: true, formation: 'skirmishers' }))
    const { battle } = act(start, { unit: 0, action: 'dismount' })
    expect(civilWar.battle.tags(battle.units[0], battle).map(({ text }) => text)).toEqual(['Skirmishers', 'Dismounted'])
    expect(act(battle, { unit: 0, action: 'mount' }).battle.units[0].state).toEqual(start.units[0].state)
  })

  test.each([
    ['infantry in line', infantry(), 'move fire charge formation morale'],
    ['disordered riders', cavalry({ mounted: true, formation: 'disorder' }), 'move fire charge reform dismount morale'],
    ['a shaken battery', battery([], { formation: 'shaken' }), 'move fire rally morale'],
  ])('the panel of %s offers only what is of use', (_, unit, actions) => {
    expect(unitPanel(civilWar, field(unit), 0).offers.map(({ id }) => id)).toEqual(actions.split(' '))
  })
})

describe('active and reacting sides', () => {
  const twice = (battle) => act(act(battle, move()).battle, move()).battle

  test('an active regiment has two actions', () => {
    expect(forbidden(twice(field([infantry(), infantry()])), move())).toContain('no action left')
  })

  test('a reaction is free, and the story and the working say so', () => {
    const start = field(infantry())
    const { battle, story } = act(start, move('open', 1))
    expect([battle.units[1].acted.count, battle.turn.side]).toEqual([0, 0])
    expect(story).toContain('Them (B1) reacts')
    expect(working(start, move('open', 1))[0]).toContain('B1 is reacting')
  })

  test('the go stays with a side after its last action, so that the other can react to it', () => {
    const spent = twice(field(infantry()))
    expect([spent.turn.side, act(spent, move('open', 1)).battle.units[1].acted.count]).toEqual([0, 0])
  })

  test('after one side passes and the other spends its last action, the first can still react, and the turn is over', () => {
    const passed = command(twice(field(infantry())), { kind: 'pass' }).battle
    const spent = act(act(passed, move('open', 1)).battle, move('open', 1)).battle
    expect([spent.turn.side, forbidden(spent, move())]).toEqual([1, null])
    expect(stateView(civilWar, spent, null).turn).toMatchObject({ allActed: true, reactions: true })
  })

  test('a regiment leaves its cover when it moves', () => {
    const start = field(infantry({ cover: 'Wall' }), infantry(), { covers: [{ name: 'Wall', modifier: -2 }] })
    expect(act(start, move()).battle.units[0].state.cover).toBe('')
  })

  test('partners in a reaction spend no action', () => {
    const small = infantry({ figures: 2 })
    const order = { unit: 1, action: 'fire', target: 0, range: 4, options: { partners: ['2'] } }
    expect(act(field(infantry(), [small, small]), order, 1).battle.units.map(({ acted }) => acted.count)).toEqual([
      0, 0, 0,
    ])
  })

  test('only the active side is reminded to rally and reform', () => {
    const battle = field([infantry({ formation: 'disorder' }), infantry()], infantry({ formation: 'routed' }))
    expect(civilWar.battle.prompts(battle)).toMatchObject([{ unit: 0, action: 'reform' }])
    expect(civilWar.battle.prompts(command(battle, { kind: 'pass' }).battle)).toMatchObject([
      { unit: 2, action: 'rally' },
    ])
  })
})
