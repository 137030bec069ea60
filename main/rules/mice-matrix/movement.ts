import type { Action } from '#engine/battle/action.ts'
import { called } from '#engine/battle/unit.ts'
import { changePlan } from './change.ts'
import type { Mice } from './game.ts'
import { whyEngaged, whyNoGuns, whyPinned } from './status.ts'
import { isCrew } from './troops.ts'

export const move: Action<Mice> = {
  id: 'move',
  label: 'Move',
  picture: 'boots',
  offer: ({ state }, { turn }) => ({ hint: 'mark it as moved', idle: state.moved === turn.number }),
  plan({ unit, battle }) {
    const byHand = isCrew(unit.troops) && !unit.state.limbered && !unit.state.abandoned
    return changePlan(unit, {
      story: `${called(unit)} ${byHand ? 'drags its guns by prolonge' : 'moves'}. Measure the distance on the table.`,
      state: { moved: battle.turn.number },
      reason: { text: 'The sheet has no movement rates, so use your own.', rule: 'movement' },
      forbidden: whyPinned(unit, battle, 'move'),
    })
  },
}

function limbering(id: string, label: string, limbered: boolean, story: string): Action<Mice> {
  return {
    id,
    label,
    picture: limbered ? 'horse' : 'field-gun',
    offer: ({ troops, state }) =>
      isCrew(troops)
        ? { hint: limbered ? 'ready to move' : 'ready to fire', idle: state.limbered === limbered || state.abandoned }
        : null,
    plan: ({ unit, battle }) =>
      changePlan(unit, {
        story: `${called(unit)} ${story}.`,
        state: { limbered },
        forbidden: whyNoGuns(unit) ?? whyEngaged(unit, battle, label.toLowerCase()),
      }),
  }
}

export const limber = limbering('limber', 'Limber', true, 'limbers up. Hitch its guns to their teams')
export const unlimber = limbering('unlimber', 'Unlimber', false, 'unlimbers. Set its guns down facing the enemy')

export const recrew: Action<Mice> = {
  id: 'recrew',
  label: 'Re-crew the guns',
  picture: 'rally',
  offer: ({ troops, state }) => (isCrew(troops) ? { hint: 'once back at them', idle: !state.abandoned } : null),
  plan: ({ unit, battle }) =>
    changePlan(unit, {
      story: `${called(unit)} returns to its guns. Put the crew back beside them.`,
      state: { abandoned: false },
      reason: { text: 'A crew that gets back to its guns serves them again, with no roll.', rule: 'recrew' },
      forbidden: whyPinned(unit, battle, 'return to its guns'),
    }),
}
