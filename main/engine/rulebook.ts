import type { JsonObject } from '#shared/json.ts'
import type { GameInfo, Period, Rulebook } from '#shared/views/rules.ts'
import { compositionCharts } from './army/charts.ts'
import type { RuleSet } from './rule-set.ts'
import { rulingsFor, rulingView } from './rulings.ts'

export function gameInfo({ id, name, credit, terms, periods }: RuleSet): GameInfo {
  return { id, name, credit, terms, periods }
}

export function rulebookOf(rules: RuleSet, period: Period, settings: JsonObject): Rulebook {
  return {
    game: gameInfo(rules),
    period,
    charts: [...rules.charts(period.id, settings), ...compositionCharts(rules, period.id)],
    rulings: rulingsFor(rules, period.id).map((ruling) => rulingView(rules, ruling, settings, period.id)),
    lessons: rules.lessons(period.id, settings),
  }
}
