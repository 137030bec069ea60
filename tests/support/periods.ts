import { readFileSync } from 'node:fs'
import { drawOne, shuffled } from '#engine/dice.ts'
import { vocabulary } from '#rules/milk-and-cookies/own/samples.ts'
import { span, sum } from '#shared/lists.ts'
import { basedOnSchema, periodDataSchema } from '#shared/period.ts'
import { fixture } from './folders.ts'

const piratesFile = () => JSON.parse(readFileSync(fixture('periods/pirates.muster'), 'utf8'))

/** The pirates, after `change` has had its way with them. */
export function pirates(change = () => {}) {
  const [period] = piratesFile().periods
  change(period)
  return period
}

export const fileOf = (contents) => JSON.stringify({ format: 'muster-roll', version: 2, ...contents })

const idsOf = (list) => list.map(({ id }) => id)

function randomResults(units, dice) {
  const results = span(1, dice(dice(4) === 1 ? 9 : 3)).map(() => ({ unit: drawOne(units, dice).id }))
  if (results.length > 6 || dice(2) === 1) return results
  const faces = shuffled(span(1, 6), dice)
  return results.map((result, index) => ({ ...result, faces: faces.filter((_, at) => at % results.length === index) }))
}

function randomRows(units, armySize, dice) {
  const rows = []
  for (const number of span(1, dice(4))) {
    const min = dice(Math.min(4, armySize - sum(rows.map((row) => row.min)) + 1)) - 1
    const optional = dice(6) === 1
    const results = optional
      ? [{ nothing: true }, { table: { name: 'Inner', results: randomResults(units, dice) } }]
      : randomResults(units, dice)
    rows.push({ name: `Row ${number}`, results, ...(optional ? { min: 0, max: 1 } : { min, max: min + dice(9) - 1 }) })
  }
  if (sum(rows.map(({ max }) => max)) >= armySize && dice(2) === 1) return rows
  return rows.toSpliced(dice(rows.length + 1) - 1, 0, {
    name: 'Others',
    rest: true,
    results: randomResults(units, dice),
  })
}

/** Any period that can be rolled. Its kinds often stand in several rows. */
export function randomPeriod(dice) {
  const maybe = (value) => (dice(2) === 1 ? value : undefined)
  const weapons = span(1, dice(4) - 1).map((number) => {
    const inches = dice(20)
    return {
      id: `weapon-${number}`,
      name: ['Hook and line', '18-pounder', 'Zap, zap'][number - 1],
      dice: dice(4),
      short: { inches, on: 1 + dice(5) },
      long: { inches: inches + dice(20) - 1, on: 1 + dice(5) },
      countsAs: maybe(drawOne(vocabulary.tankGuns, dice).id),
    }
  })
  const arms = [...idsOf(weapons), ...idsOf(weapons), ...idsOf(vocabulary.weapons)]
  const units = span(1, dice(7)).map((number) => ({
    id: `kind-${number}`,
    name: `Kind ${number}`,
    like: drawOne(vocabulary.types, dice).id,
    move: maybe(dice(16) - 1),
    meleeDice: maybe(dice(4) - 1),
    armor: maybe(drawOne(vocabulary.armors, dice).id),
    quality: maybe(drawOne(vocabulary.qualities, dice).id),
    stands: maybe(span(1, dice(5)).map(() => drawOne(arms, dice))),
    machineGun: maybe(false),
  }))
  const armySize = dice(8) === 1 ? 2 + dice(58) : 2 + dice(10)
  const rows = randomRows(units, armySize, dice)
  const basedOn = drawOne(basedOnSchema.options, dice)
  const period = { id: 'odd', name: 'Odd', rules: 'milk-and-cookies', basedOn, armySize, weapons, units, rows }
  return periodDataSchema.parse(JSON.parse(JSON.stringify({ ...period, shareStands: idsOf(units).slice(0, 3) })))
}
