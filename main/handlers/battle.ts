import { checkRevision, Unreadable } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import { answerRoll } from '#engine/answer.ts'
import { applyChanges, type Commit } from '#engine/battle/changes.ts'
import { applyCommand } from '#engine/battle/commands.ts'
import { advance } from '#engine/battle/order.ts'
import { previewOf, targetsOf, unitPanel } from '#engine/battle/preview.ts'
import { reportOf } from '#engine/battle/report.ts'
import { logEntry, pendingView, tableView } from '#engine/battle/view.ts'
import { type Answerer, appDice, modifierFor } from '#engine/play.ts'
import type { Entry } from '#shared/battle.ts'
import { refuse } from '#shared/refusal.ts'
import type { BattleView, Report } from '#shared/views/battle.ts'
import type { Context, Handlers } from './context.ts'
import { loadBattle, type LoadedBattle } from './saved-battle.ts'

type Waiting = NonNullable<BattleView['pending']>
type Revised = { readonly id: string; readonly revision: number }

function latestEntry(store: Store, { saved }: LoadedBattle): Entry | null {
  return store.battles.entries(saved, saved.cursor, saved.cursor)[0] ?? null
}

function viewOf(store: Store, id: string): BattleView {
  const loaded = loadBattle(store, id)
  const { saved, rules, battle } = loaded
  const latest = latestEntry(store, loaded)
  return {
    ...tableView(rules, battle, latest),
    id,
    revision: saved.revision,
    latest: latest && logEntry(saved.cursor, latest),
    canUndo: saved.cursor > 0,
    canRedo: store.battles.hasEntry(saved, saved.cursor + 1),
    pending: pendingView(rules, battle, saved.pending),
  }
}

function toChange(store: Store, { id, revision }: Revised): LoadedBattle {
  const loaded = loadBattle(store, id)
  checkRevision(loaded.saved.revision, revision)
  return loaded
}

function commit(store: Store, { saved }: LoadedBattle, { battle, entry }: Commit): BattleView {
  store.battles.save(saved, { battle, cursor: saved.cursor + 1, pending: null }, entry)
  return viewOf(store, saved.id)
}

/** Dice that have been entered are never dropped unasked, nor is their loss marked twice, once by hand. */
function toChangeAfresh(store: Store, revised: Revised): LoadedBattle {
  const loaded = toChange(store, revised)
  const waiting = pendingView(loaded.rules, loaded.battle, loaded.saved.pending)
  return waiting?.answers.length
    ? refuse('Finish this roll first, or cancel it. The app marks its losses for you.')
    : loaded
}

function carryOn(
  { store, dice }: Context,
  loaded: LoadedBattle,
  { order, answers }: Pick<Waiting, 'order' | 'answers'>,
  answerer?: Answerer,
): BattleView {
  const progress = advance(loaded.rules, loaded.battle, order, answers, answerer, dice)
  if (!progress.open) return commit(store, loaded, progress)
  store.battles.save(loaded.saved, { pending: { order, answers: [...progress.answers] } })
  return viewOf(store, loaded.saved.id)
}

function pendingIn({ saved, rules, battle }: LoadedBattle): Waiting {
  return pendingView(rules, battle, saved.pending) ?? refuse('No action is waiting for dice.')
}

export function battleReport(store: Store, { saved, rules, battle }: LoadedBattle): Report {
  const entries = store.battles.entries(saved, 0, saved.cursor).filter((entry) => entry !== null)
  return reportOf(rules, battle, entries)
}

export const battleHandlers: Handlers<'battle'> = {
  'battle.get': ({ id }, { store }) => viewOf(store, id),

  'battle.unit': ({ id, unit }, { store }) => {
    const { rules, battle } = loadBattle(store, id)
    return unitPanel(rules, battle, unit)
  },

  'battle.targets': ({ id, order }, { store }) => {
    const { rules, battle } = loadBattle(store, id)
    return targetsOf(rules, battle, order)
  },

  'battle.preview': ({ id, order }, { store }) => {
    const { rules, battle } = loadBattle(store, id)
    return previewOf(rules, battle, order)
  },

  'battle.log': ({ id, limit }, { store }) => {
    const { saved } = loadBattle(store, id)
    const first = Math.max(0, saved.cursor + 1 - limit)
    const entries = store.battles
      .entries(saved, first, saved.cursor)
      .flatMap((entry, index) => (entry ? logEntry(first + index, entry) : []))
    return { entries: entries.toReversed(), more: first > 0 }
  },

  'battle.report': ({ id }, { store }) => battleReport(store, loadBattle(store, id)),

  'battle.command': ({ command, ...revised }, { store, dice }) => {
    const loaded = toChangeAfresh(store, revised)
    return commit(store, loaded, applyCommand(loaded.rules, loaded.battle, command, latestEntry(store, loaded), dice))
  },

  'battle.undoOrRedo': ({ way, ...revised }, { store }) => {
    const { saved, battle } = toChangeAfresh(store, revised)
    const number = way === 'undo' ? saved.cursor : saved.cursor + 1
    if (number === 0 || !store.battles.hasEntry(saved, number)) refuse(`There is nothing to ${way}.`)
    const [entry] = store.battles.entries(saved, number, number)
    if (!entry) throw new Unreadable('step of the log')
    const moved = applyChanges(battle, entry.changes, way === 'undo' ? 'before' : 'after')
    store.battles.save(saved, { battle: moved, cursor: way === 'undo' ? number - 1 : number, pending: null })
    return viewOf(store, saved.id)
  },

  'battle.act': ({ order, dice, ...revised }, context) => {
    const answerer = dice === 'app' ? appDice(context.dice, order.modifiers) : undefined
    return carryOn(context, toChangeAfresh(context.store, revised), { order, answers: [] }, answerer)
  },

  'battle.answer': ({ reply, ...revised }, context) => {
    const loaded = toChange(context.store, revised)
    const pending = pendingIn(loaded)
    const replies = [reply]
    return carryOn(context, loaded, pending, (roll) => {
      const next = replies.pop()
      return next && answerRoll(roll, next, modifierFor(roll, pending.order.modifiers ?? {}), context.dice)
    })
  },

  'battle.modify': ({ modifier, ...revised }, context) => {
    const loaded = toChange(context.store, revised)
    const { order, answers, question } = pendingIn(loaded)
    const modifiers = { ...order.modifiers, [question.label]: modifier }
    return carryOn(context, loaded, { order: { ...order, modifiers }, answers })
  },

  'battle.resume': ({ how, ...revised }, context) => {
    const loaded = toChange(context.store, revised)
    const { order, answers } = pendingIn(loaded)
    if (how === 'roll-the-rest')
      return carryOn(context, loaded, { order, answers }, appDice(context.dice, order.modifiers))
    if (how === 'back' && answers.length > 0) return carryOn(context, loaded, { order, answers: answers.slice(0, -1) })
    context.store.battles.save(loaded.saved, { pending: null })
    return viewOf(context.store, revised.id)
  },
}
