import type { ObjectiveState, Scenario } from '#shared/battle.ts'
import type { Objective, ScenarioId } from '#shared/scenario.ts'
import type { Battle, BattleUnit } from '../game.ts'
import { scenarios } from './list.ts'
import { objectivesOf } from './objectives.ts'

export function freshScenario(id: ScenarioId, turns = scenarios[id].turns): Scenario {
  const objectives = objectivesOf[id].map((objective) => ({ id: objective.id, holder: null, carrier: null, stage: 0 }))
  return { id, turns, points: [0, 0], objectives }
}

export type Standing = Objective & ObjectiveState

/** A battle's objectives as they stand, or just those of one kind. */
export function objectivesIn({ scenario }: Pick<Battle, 'scenario'>, kind?: Objective['kind']): Standing[] {
  return objectivesOf[scenario.id].flatMap((objective) => {
    const state = scenario.objectives.find(({ id }) => id === objective.id)
    return state && objective.kind === (kind ?? objective.kind) ? [{ ...objective, ...state }] : []
  })
}

export function withObjective(battle: Battle, id: string, changes: Partial<ObjectiveState>): Battle {
  const objectives = battle.scenario.objectives.map((state) => (state.id === id ? { ...state, ...changes } : state))
  return { ...battle, scenario: { ...battle.scenario, objectives } }
}

export function cookieOf(battle: Pick<Battle, 'scenario'>, unit: Pick<BattleUnit, 'id'>): Standing | undefined {
  const carried = battle.scenario.objectives.some(({ carrier }) => carrier === unit.id)
  return carried ? objectivesIn(battle, 'cookie').find(({ carrier }) => carrier === unit.id) : undefined
}

export function looseCookies(battle: Pick<Battle, 'scenario'>): Standing[] {
  return objectivesIn(battle, 'cookie').filter(({ holder, carrier }) => holder === null && carrier === null)
}
