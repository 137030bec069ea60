import { isolated } from '#shared/bidi.ts'
import type { TablePlan } from '#shared/plan.ts'
import type { ScenarioId } from '#shared/scenario.ts'
import { type TerrainEffects, terrainKinds, terrainWords } from '#shared/terrain.ts'
import type { KeyLine, PlanSide, PlanView } from '#shared/views/plan.ts'
import { whyNotAdd } from './edit.ts'
import { wagonMarks } from './layout.ts'
import { warningsOn } from './notices.ts'

/** A game, as far as a plan's key needs it. */
type KeyedGame = { readonly name: string; readonly terrain: TerrainEffects }

/** For a plan that has no armies yet. */
export const plainSides: readonly [PlanSide, PlanSide] = [
  { name: 'Red', colour: 'red' },
  { name: 'Blue', colour: 'blue' },
]

const hints: Partial<Record<ScenarioId, readonly [string, string]>> = {
  'cookie-raid': ['Start here, and bring cookies home', 'Start here, and bring cookies home'],
  'wagon-train': ['Escort', 'Ambushers: hide in any cover'],
  rearguard: ['Defenders: guard this edge', 'Attackers start here'],
}

function keyLines({ terrain }: TablePlan, games: readonly KeyedGame[]): KeyLine[] {
  return terrainKinds.flatMap((kind) => {
    const pieces = terrain.filter((piece) => piece.kind === kind)
    const standIn = pieces.some((piece) => piece.standIn) ? terrainWords[kind].standIn : null
    return pieces.length
      ? [{ kind, count: pieces.length, effects: games.map((game) => game.terrain[kind]), standIn }]
      : []
  })
}

export function planView(plan: TablePlan, sides: readonly [PlanSide, PlanSide], games: readonly KeyedGame[]): PlanView {
  const [first, second] = hints[plan.scenario] ?? ['Start here', 'Start here']
  return {
    plan,
    sides: [
      { ...sides[0], hint: first },
      { ...sides[1], hint: second },
    ],
    marks: wagonMarks(plan),
    key: { games: games.map(({ name }) => name), lines: keyLines(plan, games) },
    notices: [...plan.notices, ...warningsOn(plan, [isolated(sides[0].name), isolated(sides[1].name)])],
    canAdd: terrainKinds.filter((kind) => !whyNotAdd(plan, kind)),
  }
}
