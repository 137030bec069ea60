import { phrase, term } from '#shared/say.ts'
import { unitAt } from '../battle/unit.ts'
import type { Battle, BattleUnit } from '../game.ts'
import { goalsIn, looseCookies } from '../scenarios/state.ts'
import { foesOf } from '../simulation/choices.ts'
import type { Move, Scene } from '../simulation/decision.ts'
import { priorityOf } from '../simulation/duties.ts'
import { prospect } from '../simulation/values.ts'
import { heldAbout, type Memory } from './memory.ts'
import { placeGoal } from './places.ts'
import type { Goal } from './story.ts'

// The app knows how near the enemy is far better than which unit is where. Sent at the wrong one, a unit marches across
// the front. So unless it has measured, or has a reason to choose, it says "the nearest", which a player sees at a glance.

/** How many of the enemies that seem nearest may really be so. */
const likelyNearest = 3

/** The places that "the nearest of the bridges" or "of the cookies" can mean. */
function thingsFor(battle: Battle, unit: BattleUnit): string[] {
  const { things, goals } = battle.scenarioData
  const all = (kind: string): boolean => goals.every((goal) => goal.kind === kind)
  const meant = !things ? [] : all('hold') ? goalsIn(battle) : all('carry') ? looseCookies(battle, unit) : []
  return meant.map(({ id }) => id)
}

/** Whether the nearest will do as well as the goal that it has guessed at. `places` are those that it chose among. */
export function nearestWillDo(
  scene: Scene,
  unit: BattleUnit,
  memory: Memory,
  { goal, away }: Move,
  places: readonly string[] = [],
): boolean {
  if ('place' in goal) {
    const things = thingsFor(scene.battle, unit)
    return !heldAbout(memory.place, goal.place) && things.length > 1 && things.join() === places.join()
  }
  const foes = foesOf(scene, unit)
  if (foes.length < 2 || heldAbout(memory.enemy, goal.enemy)) return false
  const own = scene.profile(unit)
  const allPrey = foes.slice(0, likelyNearest).every(({ profile }) => prospect(own, profile, 0) > 0)
  return away || (allPrey && priorityOf(scene, goal.enemy) === 1)
}

/** The goal of a move, as an order and the log name it. */
export function goalOf(battle: Battle, { goal, nearest }: Move): Goal {
  if ('enemy' in goal) return nearest ? { called: phrase('the nearest enemy') } : unitAt(battle, goal.enemy)
  const { things = '' } = battle.scenarioData
  return nearest
    ? { called: phrase('the nearest of the {things}', { things: term(things) }) }
    : placeGoal(battle, goal.place)
}

/** What a move comes to, on a table where it can be seen which is nearest. */
export function asSeen({ battle, lookout }: Scene, unit: BattleUnit, move: Move): Move {
  if (!move.nearest) return move
  if ('enemy' in move.goal) {
    const [first] = lookout.enemies(unit)
    return first ? { ...move, goal: { enemy: first.enemy } } : move
  }
  const things = thingsFor(battle, unit)
  return things.length ? { ...move, goal: { place: lookout.nearest(unit, things).place } } : move
}
