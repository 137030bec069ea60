import { expect, test } from 'vitest'
import { speaking } from '#main/speaking.ts'
import { goalOf } from '#engine/solo/heading.ts'
import { loadBattle } from '#main/app/battle/load.ts'
import { goalName } from '#engine/solo/story.ts'
import { languageOf } from '#shared/messages/language.ts'
import { say } from '#shared/say.ts'
import { duel } from '#tests/support/duel.ts'
import { readCatalogue } from '../../../scripts/messages/catalogues.ts'

async function inFormation(options, formation = 'skirmish') {
  const solo = await duel(options)
  await solo.main.command(solo.id, { kind: 'set', unit: options.against ?? 1, field: 'formation', value: formation })
  return solo
}

test('it names the enemy that it has just measured, and after that heads for the nearest', async () => {
  const solo = await inFormation({ against: 3 })
  expect(await solo.instruction(46)).toMatchObject({ text: expect.stringMatching(/toward .*A\d/), target: 0 })
  await solo.send('play')
  await solo.nextTurn()
  expect((await solo.go()).instruction).toMatchObject({
    text: expect.stringMatching(/toward the nearest enemy\.$/),
    target: null,
    move: { nearestEnemy: true },
  })
  const { latest } = await solo.send('play')
  expect(latest.story[0]).toMatch(/has moved .* toward the nearest enemy\.$/)
})

test('a lone enemy is named', async () => {
  const solo = await inFormation({})
  await solo.instruction(46)
  await solo.send('play')
  await solo.nextTurn()
  expect((await solo.go()).instruction).toMatchObject({ text: expect.stringMatching(/toward .*A\d/), target: 0 })
})

test.each([
  ['cookie-raid', 22, /toward cookie 1\.$/, /toward the nearest of the cookies\.$/],
  ['river-crossing', 50, /toward the left bridge\.$/, /toward the nearest of the bridges\.$/],
  ['hold-the-hill', 22, /toward the hill\.$/, /toward the hill\.$/],
])('in %s it names the place that it has just measured, and then the nearest', async (scenario, away, first, then) => {
  const solo = await inFormation({ scenario })
  expect((await solo.instruction(60, away)).text).toMatch(first)
  await solo.send('play')
  await solo.nextTurn()
  expect((await solo.instruction(60, away)).text).toMatch(then)
})

test.each([
  ['de', 'auf den nächsten Gegner zu', 'auf die nächste der Brücken zu'],
  ['fr', 'vers l’ennemi le plus proche', 'vers le plus proche des ponts'],
  ['es', 'hacia el enemigo más cercano', 'hacia el más cercano de los puentes'],
])('in %s, the nearest agrees with its sentence', async (locale, ...expected) => {
  const { main, id } = await duel({ scenario: 'river-crossing' })
  const { battle } = loadBattle(main.vault.store, id)
  const said = [{ enemy: 0 }, { place: 'left-bridge' }].map((goal) =>
    speaking(languageOf(readCatalogue(locale)), () =>
      say('{unit} moves {far} toward {goal}.', {
        unit: 'B1',
        far: '',
        goal: goalName(goalOf(battle, { goal, nearest: true })),
      }),
    ),
  )
  expect(said).toEqual(expected.map((words) => expect.stringContaining(words)))
})

const heavyFoot = { period: 'swords-and-shields', own: /heavy/i }

test('a charge that falls short is tried again next turn', async () => {
  const solo = await duel(heavyFoot)
  expect((await solo.instruction(3)).text).toContain('charges at')
  await solo.send('play')
  await solo.send('overrule', { objection: 'barred' })
  await solo.send('play')
  await solo.main.play(solo.id, 'act', { order: { unit: 0, action: 'formation' }, dice: 'app' })
  await solo.nextTurn()
  expect((await solo.instruction(1)).text).toContain('charges at')
})

test('the ruler has a mark where a short charge stops reaching', async () => {
  const solo = await inFormation(heavyFoot, 'column')
  await solo.instruction(3)
  await solo.send('overrule', { objection: 'remeasure' })
  expect((await solo.go()).question.marks.map(({ most }) => most)).toContain(5)
})

test('a gun that can see nobody is not run forward an inch, as if that would give it a view', async () => {
  const solo = await inFormation({ own: /artillery/i }, 'unlimbered')
  expect((await solo.instruction(17)).text).toContain('fires at')
  await solo.send('overrule', { objection: 'hidden' })
  expect((await solo.go()).instruction.text).toContain('stays where it is')
})
