import { shortDistanceText } from '#shared/distance.ts'
import { at, span } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { say } from '#shared/say.ts'
import type { Gap, Sighting } from '#shared/solo.ts'
import type { Candidate, Mark, SoloQuestion } from '#shared/views/solo.ts'
import { unitAt } from '../battle/unit.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { Event } from '../procedure.ts'
import { measureOf } from '../rulings.ts'
import { scenarioNumbers } from '../scenarios/goals.ts'
import type { Profile } from '../simulation/tactics.ts'
import type { SoloBattle } from './happenings.ts'
import type { Memory } from './memory.ts'
import { placeCandidate, placeGoal } from './places.ts'
import { soloEvent } from './story.ts'
import type { Need } from './needs.ts'

type Asking = { readonly unit: BattleUnit; readonly memory: Memory; readonly need: Need }

const usualMarks = [3, 6, 9, 12, 15, 18, 21, 24, 30, 36]
/** What "farther" is taken to reach, beyond the last mark. */
const beyond = 12
/** Inches. A charge that can go this far has a mark every two. */
const shortCharge = 8

/** A ruler with a mark at each distance that matters to this unit, so that one tap settles its order. */
function rulerOf({ settings }: Battle, needed: readonly number[]): Mark[] {
  const spare = usualMarks.filter((mark) => needed.every((inches) => Math.abs(inches - mark) > 1))
  const ends = [...new Set([...needed, ...spare])].filter((inches) => inches > 0).toSorted((a, b) => a - b)
  const text = (inches: number): string => shortDistanceText(inches, measureOf(settings))
  const last = at(ends, -1)
  return [
    { least: 0, most: 0, lead: '', label: say('Touching') },
    ...ends.map((most, index) => ({ least: ends[index - 1] ?? 0, most, lead: say('up to'), label: text(most) })),
    { least: last, most: last + beyond, lead: say('over'), label: text(last) },
  ]
}

/** A short charge's chance can go from good to none in an inch, so it has a mark for each change. */
function oddsMarks({ charge }: Profile): number[] {
  const all = span(1, charge.length - 1)
  return all.filter((inches) =>
    all.length < shortCharge ? at(charge, inches) > (charge[inches + 1] ?? 0) : inches % 2 === 0,
  )
}

function unitCandidate({ rules, battle }: SoloBattle, id: number): Candidate {
  const { code, name, army, troops, period } = unitAt(battle, id)
  return { id: String(id), label: code, name, army, picture: rules.units.look(troops, period).picture }
}

export function questionOf(table: SoloBattle, { unit, memory, need }: Asking): SoloQuestion {
  const { battle, profile } = table
  const { code } = unit
  const own = profile(unit)
  const candidates =
    need.about === 'place'
      ? need.among.map((id) => placeCandidate(battle, id))
      : need.among.map((id) => unitCandidate(table, id))
  const only = candidates.length === 1 ? candidates[0] : undefined
  const last = String((need.about === 'place' ? memory.place : memory.enemy)?.goal)
  const asked = { candidates, likely: (only ?? candidates.find(({ id }) => id === last))?.id ?? null, none: null }
  const nearest = (name: string | undefined): string =>
    name
      ? say('How far is {code} from {name}?', { code, name })
      : say('Which of these is nearest to {code}, and how far?', { code })
  switch (need.about) {
    case 'place': {
      const marks = rulerOf(battle, [scenarioNumbers.holdWithin, own.move])
      return { ...asked, about: 'place', text: nearest(only?.name), marks }
    }
    case 'enemy':
      return { ...asked, about: 'enemy', text: nearest(only?.label), marks: rulerOf(battle, own.bands) }
    case 'charge':
      return {
        ...asked,
        about: 'enemy',
        text: nearest(only?.label),
        marks: rulerOf(battle, [...own.bands, ...oddsMarks(own)]),
      }
    case 'sight': {
      const text = only
        ? say('If {code} can see {name}, how far apart are they?', { code, name: only.label })
        : say('Which of these is the nearest that {code} can see, and how far?', { code })
      return {
        ...asked,
        about: 'enemy',
        text,
        marks: rulerOf(battle, own.bands),
        none: only ? say('It can’t see them') : say('It can’t see any of them'),
      }
    }
    case 'reaction': {
      const { reactsWithin: within = 0 } = table.tactics
      const bands = need.among.flatMap((id) => profile(unitAt(battle, id)).bands).filter((end) => end < within)
      const values = { code, within: shortDistanceText(within, measureOf(battle.settings)) }
      return {
        ...asked,
        about: 'enemy',
        text: only
          ? say('{name} may react. If it can see {code}, how far apart are they?', { code, name: only.label })
          : say('The app may react. Which of these is the nearest that can see {code}, and how far?', { code }),
        marks: rulerOf(battle, [...bands, within]).filter(({ most }) => most <= within),
        none: say('None can, within {within}', values),
      }
    }
    case 'lift': {
      const text = only
        ? say('Is {code} touching {vehicle}, so that it could ride?', { code, vehicle: only.label })
        : say('Is {code} touching one of these, so that it could ride?', { code })
      return { ...asked, about: 'lift', text, likely: null, marks: [], none: say('No') }
    }
  }
}

export type Reply = { readonly candidate: string | null; readonly gap?: Gap }

/** An answer as the log keeps it: for the app to remember, and for the story. */
export function heard(table: SoloBattle, asking: Asking, { candidate, gap }: Reply): [Sighting, Event] {
  const { unit } = asking
  const { about, candidates, none } = questionOf(table, asking)
  const among = candidates.map(({ id }) => Number(id))
  const reacting = asking.need.about === 'reaction'
  if (candidate === null && reacting) return [{ kind: 'blind', unit: unit.id }, soloEvent('no-reaction', { unit })]
  if (candidate === null && none)
    return about === 'lift'
      ? [{ kind: 'lift', unit: unit.id, vehicle: null }, soloEvent('no-vehicle', { unit })]
      : [{ kind: 'blind', unit: unit.id, among }, soloEvent('sees-nobody', { unit })]
  const { id } = candidates.find((one) => one.id === candidate) ?? refuse(say('Pick one of them first.'))
  const goal = about === 'place' ? placeGoal(table.battle, id) : unitAt(table.battle, Number(id))
  if (about === 'lift')
    return [
      { kind: 'lift', unit: unit.id, vehicle: Number(id) },
      soloEvent('measured', { unit, goal, gap: { least: 0, most: 0 } }),
    ]
  if (!gap || gap.least > gap.most) refuse(say('Say how far it is.'))
  const measured = soloEvent('measured', { unit, goal, gap })
  if (about === 'place') return [{ kind: 'place', unit: unit.id, place: id, gap }, measured]
  if (reacting) return [{ kind: 'enemy', unit: Number(id), enemy: unit.id, gap }, measured]
  return [{ kind: 'enemy', unit: unit.id, enemy: Number(id), gap, among, seen: none !== null }, measured]
}
