import type { Action, Plan, Situation } from '#engine/battle/action.ts'
import { called, withState } from '#engine/battle/unit.ts'
import { choiceField } from '#engine/fields.ts'
import { certain, type Reason, say } from '#engine/procedure.ts'
import type { Field } from '#shared/field.ts'
import { at } from '#shared/lists.ts'
import type { CivilWar, Unit } from './game.ts'
import { formationsOf, isGoodOrder, isRegiment, needsRally, standing } from './troops.ts'
import { actionOrReaction } from './turns.ts'
import { type Formation, formations } from './words.ts'

function formationOptions({ troops, state }: Unit): Field[] {
  if (troops.arm === 'artillery') return []
  const others = formationsOf(troops.arm).filter((formation) => isGoodOrder(formation) && formation !== state.formation)
  return [choiceField('formation', 'New formation', at(others, 0), formations, others)]
}

function formUp(
  { unit, battle, chosen }: Situation<CivilWar>,
  verb: string,
  reason: Reason,
  forbidden: string | null,
): Plan<CivilWar> {
  const rallyFirst = `${unit.code} is ${standing(unit)}, and must rally first (house rule).`
  return actionOrReaction(unit, battle, {
    forbidden: needsRally(unit.state.formation) ? rallyFirst : forbidden,
    working: [reason],
    decide: () => certain(chosen.choice<Formation>('formation', 'line')),
    *apply(formation: Formation) {
      const formed = withState(unit, { formation })
      yield* say(`${called(unit)} ${verb}: show it ${standing(formed)}.`)
      return [formed]
    },
  })
}

export const changeFormation: Action<CivilWar> = {
  id: 'formation',
  label: 'Change formation',
  picture: 'flag',
  // Out of disorder, the same change is offered as a reform.
  offer: (unit) => (isRegiment(unit) ? { hint: '', idle: unit.state.formation === 'disorder' } : null),
  options: ({ unit }) => formationOptions(unit),
  plan: (situation) =>
    formUp(
      situation,
      'changes formation',
      { text: 'One action takes a regiment from any formation of good order to any other.', rule: 'drill' },
      situation.unit.state.formation === 'disorder' ? 'A regiment in disorder must reform (house rule).' : null,
    ),
}

export const reform: Action<CivilWar> = {
  id: 'reform',
  label: 'Reform',
  picture: 'drum',
  offer: (unit) => ({ hint: 'no roll', idle: unit.state.formation !== 'disorder' }),
  options: ({ unit }) => formationOptions(unit),
  plan: (situation) =>
    formUp(
      situation,
      'reforms',
      { text: 'Disorder is put right by an action, without dice.', rule: 'rally' },
      isGoodOrder(situation.unit.state.formation) ? `${situation.unit.code} is in good order already.` : null,
    ),
}

function saddleAction(id: string, label: string, mounted: boolean, story: string): Action<CivilWar> {
  return {
    id,
    label,
    picture: 'horse',
    offer: ({ troops, state }) => (troops.arm === 'cavalry' ? { hint: '', idle: state.mounted === mounted } : null),
    plan: ({ unit, battle }) =>
      actionOrReaction(unit, battle, {
        forbidden:
          unit.state.mounted === mounted ? `${unit.code} is ${mounted ? 'mounted' : 'on foot'} already.` : null,
        working: [{ text: `It takes one action to ${label.toLowerCase()}, and the formation is kept.`, rule: 'drill' }],
        decide: () => certain(null),
        *apply() {
          yield* say(`${called(unit)} ${story}.`)
          return [withState(unit, { mounted })]
        },
      }),
  }
}

export const mount = saddleAction('mount', 'Mount', true, 'mounts: put its mounted figures on the table')
export const dismount = saddleAction('dismount', 'Dismount', false, 'dismounts: swap its riders for figures on foot')
