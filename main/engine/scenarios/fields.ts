import type { Field } from '#shared/field.ts'
import { limits } from '#shared/limits.ts'
import { capitalized } from '#shared/words.ts'
import { sideName } from '../battle/strength.ts'
import { unitAt } from '../battle/unit.ts'
import { numberField } from '../fields.ts'
import type { Battle } from '../game.ts'
import { scenarioNumbers } from './list.ts'
import { objectivesIn, type Standing, withObjective } from './state.ts'

const sides = [0, 1] as const

function objectiveField(battle: Battle, { id, kind, name, holder, carrier, stage }: Standing): Field[] {
  const label = capitalized(name)
  if (kind === 'exit') return []
  if (kind === 'wagon') return [numberField(id, `${label}: moves made`, stage, 0, scenarioNumbers.train.stages)]
  const options = [
    { value: 'nobody', label: kind === 'cookie' ? 'On the table' : 'Nobody holds it' },
    ...(carrier === null ? [] : [{ value: 'carried', label: `Carried by ${unitAt(battle, carrier).code}` }]),
    ...sides.map((side) => ({
      value: String(side),
      label: `${kind === 'cookie' ? 'Home with' : 'Held by'} ${sideName(battle, side)}`,
    })),
  ]
  return [{ kind: 'choice', id, label, value: carrier === null ? String(holder ?? 'nobody') : 'carried', options }]
}

/** Whatever of a scenario can be put right by hand. */
export function scenarioFields(battle: Battle): Field[] {
  const { id, points } = battle.scenario
  const scores = sides.map((side) =>
    numberField(`points-${side}`, `Points for ${sideName(battle, side)}`, points[side], 0, limits.turns),
  )
  return [
    ...(id === 'hold-the-hill' ? scores : []),
    ...objectivesIn(battle).flatMap((one) => objectiveField(battle, one)),
  ]
}

export function withScenarioField(battle: Battle, { id, value }: Field): Battle {
  const { scenario } = battle
  if (id === 'points-0') return { ...battle, scenario: { ...scenario, points: [Number(value), scenario.points[1]] } }
  if (id === 'points-1') return { ...battle, scenario: { ...scenario, points: [scenario.points[0], Number(value)] } }
  if (typeof value === 'number') return withObjective(battle, id, { stage: value })
  if (value === 'carried') return battle
  return withObjective(battle, id, { carrier: null, holder: sides.find((side) => String(side) === value) ?? null })
}
