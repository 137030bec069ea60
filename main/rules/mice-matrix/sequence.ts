import { keysOf } from '#shared/lists.ts'
import type { Step } from '#shared/views/battle.ts'
import type { Battle } from './game.ts'

function stepIn(phase: string): (title: string, ...actions: string[]) => Omit<Step, 'id'> {
  return (title, ...actions) => ({ phase, title, actions })
}

const administration = stepIn('Phase I, Administration')
const artillery = stepIn('Phase II, Artillery')
const musketry = stepIn('Phase III, Musketry')
const charges = stepIn('Phase IV, Charges')
const movement = stepIn('Phase V, Movement')
const melees = stepIn('Phase VI, Melees')

/** Saved battles name their step by these keys. */
const sequence = {
  sendOrders: administration('Send orders', 'send-order', 'place-chit'),
  placeChits: administration('Put down chits', 'place-chit'),
  gunfire: artillery('Guns fire', 'artillery'),
  gunfireMorale: artillery('Losses and morale from gunfire', 'morale'),
  musketry: musketry('Small arms fire', 'musketry'),
  musketryMorale: musketry('Morale after musketry', 'morale'),
  skirmishResults: musketry('Halts and retreats from skirmish fire'),
  revealChits: charges('Turn the chits over'),
  declareCharges: charges('Name chargers and their targets', 'charge'),
  facing: movement('Change facing'),
  chargeMoves: movement('Move the chargers', 'move'),
  otherMoves: movement('Move everyone else', 'move', 'limber', 'recrew'),
  gunMoves: movement('Unlimber guns, or drag them', 'unlimber', 'move'),
  readOrders: movement('Orders arrive'),
  objectives: melees('Fights for objectives, and retreats', 'melee'),
  newMelees: melees('New melees, and retreats', 'melee'),
  meleeMorale: melees('Morale after melee', 'morale'),
  pursuit: melees('Pursue, and fight those caught', 'melee', 'move'),
  pursuitMorale: melees('Retreats and morale after pursuit', 'morale'),
  engagedMelees: melees('Engaged stands fight on', 'melee'),
  engagedMorale: melees('Retreats and morale of the engaged', 'morale'),
}

export type StepName = keyof typeof sequence

export const steps: readonly (Step & { readonly id: StepName })[] = keysOf(sequence).map((id) => ({
  id,
  ...sequence[id],
}))

export function isStep({ turn }: Battle, name: StepName): boolean {
  return turn.step === name
}

/** The turn in which play next comes to a step. */
export function nextTurnAt({ turn }: Battle, name: StepName): number {
  const ids = Object.keys(sequence)
  return ids.indexOf(turn.step ?? '') < ids.indexOf(name) ? turn.number : turn.number + 1
}
