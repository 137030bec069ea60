// Writes the fixtures for any format version that has none yet. Existing ones are never rewritten.
import { existsSync, writeFileSync } from 'node:fs'
import { migrations } from '#db/migrations.ts'
import { seededDice } from '#engine/dice.ts'
import { fileVersion } from '#main/files/bundle.ts'
import { ruleSets } from '#rules/index.ts'
import { span } from '#shared/lists.ts'
import { openDesk } from './support/desk.ts'
import { everythingIn } from './support/everything.ts'
import { awkwardName, fixture } from './support/folders.ts'
import { writeAsVersion } from './support/old-database.ts'
import { randomOrder } from './support/random-play.ts'

const desk = openDesk()
const dice = seededDice('fixtures')
for (const rules of ruleSets) {
  const period = rules.periods.at(-1).id
  const box = await desk.call('boxes.create', { period })
  const armies = await desk.roll(period, { count: 2, label: 'Club night' })
  const { kinds } = await desk.edit(armies[0], { kind: 'mark', unit: 0, name: awkwardName, group: 'Van', locked: true })
  await desk.call('boxes.edit', { id: box, figures: { [kinds[0].id]: { count: 3, per: 'units' } } })
  await desk.call('rules.set', { rules: rules.id, field: 'breaking', value: 'half' })

  const id = await desk.battle(period, armies)
  const order = () => randomOrder(rules, desk.vault.store.battles.get(id).battle, dice)
  for (const step of span(1, 24))
    await (step % 10 ? desk.play(id, 'act', { order: order(), dice: 'app' }) : desk.command(id, { kind: 'end-turn' }))
  await desk.play(id, 'step', { way: 'undo' })
  await desk.play(id, 'act', { order: { unit: 9, action: 'morale', anyway: true }, dice: 'real' })
}
await desk.call('wizard.start', { period: 'modern' })
await desk.call('wizard.answer', { revision: 1, reply: { by: 'faces', faces: [6] } })

const text = await everythingIn(desk)
desk.vault.close()
const file = fixture(`formats/file-${fileVersion}.muster`)
if (!existsSync(file)) writeFileSync(file, text)
for (const version of span(1, migrations.length)) {
  const database = fixture(`formats/database-${version}.sqlite`)
  if (existsSync(database)) continue
  writeAsVersion(version, desk.vault.file, database)
  writeFileSync(fixture(`formats/database-${version}.holds.json`), JSON.stringify(JSON.parse(text)))
}
