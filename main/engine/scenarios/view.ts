import { distanceText } from '#shared/distance.ts'
import type { ScenarioView } from '#shared/views/battle.ts'
import { stoppedResult, resultText } from '../battle/result.ts'
import type { Battle } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { measureOf } from '../rulings.ts'
import { scenarioFields } from './fields.ts'
import { scenarioNumbers, scenarios } from './list.ts'
import { contested, scoreOf } from './score.ts'
import { objectivesIn } from './state.ts'

export function scenarioView(rules: RuleSet, battle: Battle): ScenarioView {
  const { id, turns } = battle.scenario
  const { name, goal, even, roles, briefings, howWon } = scenarios[id]
  const telling = { turns, distance: (inches: number): string => distanceText(inches, measureOf(battle.settings)) }
  return {
    id,
    name,
    goal,
    roles: even ? null : roles,
    briefings: briefings(telling),
    howWon: howWon(telling),
    turns,
    score: scoreOf(battle),
    objectives: objectivesIn(battle),
    wagonStages: scenarioNumbers.train.stages,
    toAsk: battle.ending ? [] : contested(battle).map((objective) => objective.id),
    fields: scenarioFields(battle),
    ifStopped: resultText(battle, stoppedResult(rules, battle)),
    hasPlan: battle.plan !== null,
  }
}
