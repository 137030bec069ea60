import { previewOf } from '#engine/battle/preview.ts'
import { stateView } from '#engine/battle/view.ts'
import { miceMatrix } from '#rules/mice-matrix/index.ts'
import { command, tableOf } from '#tests/support/table.ts'

function arm(name, usual) {
  return (troops = {}, state = {}) => ({ troops: { arm: name, ...usual, ...troops }, state })
}

export const foot = arm('foot', { castings: 8 })
export const horse = arm('mounted', { castings: 6 })
export const crew = arm('gun-crew', { castings: 4, gun: 'medium' })
export const wagon = arm('wagon', { castings: 2 })

export function table(ours, theirs, settings) {
  return tableOf('mice-matrix', [ours].flat(), [theirs].flat(), settings)
}

export function left(battle, id) {
  return battle.units[id].stands.filter((casting) => casting !== 'lost').length
}

export function tags(battle, id) {
  return stateView(miceMatrix, battle, null).cards[id].tags.map(({ text }) => text)
}

export function prompts(battle) {
  return miceMatrix.battle.prompts(battle)
}

export function working(battle, order) {
  return previewOf(miceMatrix, battle, order).working.map(({ text }) => text)
}

export function option(battle, order, id) {
  return previewOf(miceMatrix, battle, order).options.find((field) => field.id === id)?.value
}

export function nextTurn(battle) {
  return command(battle, { kind: 'end-turn' }).battle
}

export function goTo(battle, title) {
  return command(battle, { kind: 'step', to: miceMatrix.battle.steps.find((step) => step.title === title).id })
}

export function setByHand(battle, unit, field, value) {
  return command(battle, { kind: 'set', unit, field, value }).battle
}
