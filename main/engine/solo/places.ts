import type { PictureName } from '#shared/pictures.ts'
import { phrase, say } from '#shared/say.ts'
import type { Candidate } from '#shared/views/solo.ts'
import type { Battle } from '../game.ts'
import { goalName, goalShortLabel, goalWording } from '../scenarios/goals.ts'
import { quarryOf } from '../scenarios/score.ts'
import { goalsIn, type Standing } from '../scenarios/state.ts'
import type { Goal } from './story.ts'

// A place is a goal's id. Any other is a unit's own set-up zone.

const pictures: Readonly<Record<Standing['kind'], PictureName>> = {
  hold: 'flag',
  carry: 'cookie',
  escort: 'wagon',
  exit: 'run',
  defeat: 'flag',
}

function goalAt(battle: Battle, place: string): Standing | undefined {
  return goalsIn(battle).find(({ id }) => id === place)
}

export function placePicture(battle: Battle, place: string): PictureName {
  return pictures[goalAt(battle, place)?.kind ?? 'hold']
}

export function placeGoal(battle: Battle, place: string): Goal {
  const goal = goalAt(battle, place)
  return { called: goal ? goalWording(goal) : phrase('its own set-up zone') }
}

export function placeCandidate(battle: Battle, id: string): Candidate {
  const goal = goalAt(battle, id)
  const name = goal ? goalName(goal) : say('its own set-up zone')
  const label = goal ? goalShortLabel(goal) : say('Its own set-up zone')
  return { id, name, label, army: null, picture: placePicture(battle, id) }
}

/** The unit that a place goes about with: one that is to be defeated, or that is carrying something. */
export function bearerOf(battle: Battle, place: string): number | null {
  const goal = goalAt(battle, place)
  return (goal?.kind === 'defeat' ? quarryOf(battle, goal)?.id : goal?.carrier) ?? null
}
