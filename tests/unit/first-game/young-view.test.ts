import { expect, test } from 'vitest'
import { seededDice } from '#engine/dice.ts'
import { aimedAt, amended, orderOf, stillPossible, wholeOrder } from '#renderer/screens/battle/selection.ts'
import { afterChange, momentOf } from '#renderer/screens/young/turn-moments.ts'
import { forSpeaking } from '#renderer/screens/young/voice.ts'
import { scenarioIds } from '#shared/scenario.ts'
import { openMain } from '#tests/support/main-process.ts'

/** The young general's view without a screen: its moments, over the real handlers. */
async function youngGeneral(period, scenario, turns) {
  const main = openMain()
  const armies = await main.roll(period, { count: 2 })
  const entrants = armies.map((army, side) => ({ army, side, player: '' }))
  const id = await main.call('battles.start', { entrants, scenario, turns })
  let battle = await main.call('battle.get', { id })
  let selection = null
  let progress = { read: 0 }
  async function edit(method, input) {
    battle = await main.play(id, method, input)
    progress = afterChange(progress, battle)
    if (method !== 'command') selection = null
  }
  const controls = {
    select: (to) => (selection = to),
    amend: (changes) => (selection = amended(selection, changes)),
    aim: (...aim) => (selection = aimedAt(selection, ...aim)),
    act: (order, dice) => edit('act', { order, dice }),
    answer: (reply) => edit('answer', { reply }),
    resume: (how) => edit('resume', { how }),
    command: (command) => edit('command', { command }),
  }
  async function moment() {
    selection = stillPossible(selection, battle)
    const order = wholeOrder(selection)
    return momentOf({
      battle,
      controls,
      selection,
      targets: selection?.aimed ? await main.call('battle.targets', { id, order: orderOf(selection) }) : undefined,
      panel: selection && !selection.action ? await main.call('battle.unit', { id, unit: selection.unit }) : undefined,
      preview: order ? await main.call('battle.preview', { id, order }).catch(() => undefined) : undefined,
      progress,
      proceed: (changes) => (progress = { ...progress, ...changes }),
    })
  }
  async function tap(...labels) {
    for (const label of labels) {
      const { choices, asides } = await moment()
      await [...choices, ...asides].find((choice) => choice.label.match(label)).run()
    }
  }
  return { moment, tap, controls, battle: () => battle }
}

const games = ['modern', 'mice-matrix', 'civil-war']

test.each(games)('a child who taps at random in %s is never stuck or refused', async (period) => {
  const { moment, controls } = await youngGeneral(period, 'cookie-raid')
  const dice = seededDice(period)
  const met = new Set()
  for (let taps = 0; taps < 250; taps++) {
    const { key, choices, asides, back, tapFaces } = await moment()
    if (key === 'ending') break
    met.add(key.split(' ')[0])
    const faces = tapFaces && Array.from({ length: tapFaces.count }, () => dice(tapFaces.die))
    const main = faces ? [() => controls.answer({ by: 'faces', faces })] : choices.flatMap(({ run }) => run ?? [])
    const other = [...asides.filter(({ label }) => !label.startsWith('Stop')).map(({ run }) => run), back].filter(
      Boolean,
    )
    const ways = main.length && (!other.length || dice(6) > 1) ? main : other
    await ways[dice(ways.length) - 1]()
  }
  expect([...met]).toEqual(expect.arrayContaining(['who', 'what', 'whom', 'far', 'ready', 'dice', 'news']))
})

const asked = { 'hold-the-hill': 1, 'river-crossing': 6, 'wagon-train': 9 }

test.each(scenarioIds)('%s is played to its end, with a question for each thing to be held', async (scenario) => {
  const { moment, tap, battle } = await youngGeneral('modern', scenario, 3)
  let questions = 0
  for (let now = await moment(); now.key !== 'ending'; now = await moment()) {
    if (now.key.startsWith('holds')) questions++
    await (now.key.startsWith('who') ? tap('End the turn') : now.choices[0].run())
  }
  expect(questions).toBe(asked[scenario] ?? 0)
  expect((await moment()).question).toBe(battle().outcome)
  if (scenario === 'river-crossing') expect(battle().scenario.score).toEqual([2, 0])
})

test('Back takes away one answer at a time', async () => {
  const { moment, tap } = await youngGeneral('horse-and-musket')
  await (await moment()).choices.at(-1).run()
  await tap('Fire', '', 'Up to', 'Hard')
  const keys = []
  for (let now = await moment(); now.back; now = await moment()) {
    keys.push(now.key.split(' ')[0])
    await now.back()
  }
  expect(keys).toEqual(['ready', 'which', 'far', 'whom', 'what'])
})

test('a voice is given words for marks', () => {
  expect(forSpeaking('\u2068Red\u2069: 1", 12" or 30 cm. Each needs 5+.')).toBe(
    'Red: 1 inch, 12 inches or 30 centimetres. Each needs 5 or more.',
  )
})
