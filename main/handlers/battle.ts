import { checkRevision, Unreadable } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import { answerRoll } from '#engine/answer.ts'
import { applyChanges } from '#engine/battle/changes.ts'
import { previewOf, targetsOf, unitPanel } from '#engine/battle/preview.ts'
import { addArmy, advance, applyCommand, type Commit } from '#engine/battle/record.ts'
import { reportOf } from '#engine/battle/report.ts'
import { resultOf } from '#engine/battle/result.ts'
import { logEntry, pendingView, stateView } from '#engine/battle/view.ts'
import { valueText } from '#engine/fields.ts'
import type { Battle } from '#engine/game.ts'
import { type Answerer, appDice } from '#engine/play.ts'
import { modifierFor } from '#engine/roll.ts'
import { battleFields } from '#engine/rulings.ts'
import type { Entry } from '#shared/battle.ts'
import { sameJson } from '#shared/json.ts'
import { limits } from '#shared/limits.ts'
import { refuse } from '#shared/refusal.ts'
import type { BattleView, Report } from '#shared/views/battle.ts'
import { withCommas } from '#shared/words.ts'
import type { Context, Handlers } from './context.ts'
import { entrantOf } from './lineup.ts'
import { houseRules } from './saved.ts'
import { checkedBattle, loadBattle, type LoadedBattle } from './saved-battle.ts'

type Waiting = NonNullable<BattleView['pending']>
type Revised = { readonly id: string; readonly revision: number }

function latestEntry(store: Store, { saved }: LoadedBattle): Entry | null {
  return store.battles.entries(saved, saved.cursor, saved.cursor)[0] ?? null
}

/** A rematch is played as the first battle was, so until it is under way it says which house rules have changed since. */
function newerRules(store: Store, { saved, rules, battle }: LoadedBattle): BattleView['newerRules'] {
  if (!saved.about.rematchOf || saved.cursor > 0) return null
  const newer = battleFields(rules, houseRules(store, rules)).filter(
    ({ id, value }) => !sameJson(value, battle.settings[id]),
  )
  if (!newer.length) return null
  return {
    texts: newer.map((field) => (field.kind === 'table' ? field.label : `${field.label}: ${valueText(field)}`)),
    values: Object.fromEntries(newer.map(({ id, value }) => [id, value])),
  }
}

function viewOf(store: Store, id: string): BattleView {
  const loaded = loadBattle(store, id)
  const { saved, rules, battle } = loaded
  const latest = latestEntry(store, loaded)
  return {
    ...stateView(rules, battle, latest),
    id,
    revision: saved.revision,
    latest: latest && logEntry(saved.cursor, latest),
    newerRules: newerRules(store, loaded),
    canUndo: saved.cursor > 0 || saved.pending?.cancelled === true,
    canRedo: store.battles.hasEntry(saved, saved.cursor + 1),
    pending: pendingView(rules, battle, saved.pending),
  }
}

function toChange(store: Store, { id, revision }: Revised): LoadedBattle {
  const loaded = loadBattle(store, id)
  checkRevision(loaded.saved.revision, revision)
  return loaded
}

/** Saves the battle as it stands at another place in its log, with the entry that is new there, if any. */
function moveTo(
  { store, now }: Context,
  { saved, rules }: LoadedBattle,
  battle: Battle,
  cursor: number,
  entry?: Entry,
): BattleView {
  const at = now().toISOString()
  const about = { ...saved.about, played: at, result: resultOf(rules, battle) }
  store.battles.save(saved, { battle, cursor, pending: null, about }, entry && { ...entry, at })
  return viewOf(store, saved.id)
}

function commit(context: Context, loaded: LoadedBattle, { battle, entry }: Commit): BattleView {
  const cursor = loaded.saved.cursor + 1
  if (cursor >= limits.stepsInBattle)
    refuse(`A battle’s log can have at most ${withCommas(limits.stepsInBattle)} steps.`)
  return moveTo(context, loaded, battle, cursor, entry)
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
  context: Context,
  loaded: LoadedBattle,
  { order, answers }: Pick<Waiting, 'order' | 'answers'>,
  answerer?: Answerer,
): BattleView {
  const { store, dice } = context
  const progress = advance(loaded.rules, loaded.battle, order, answers, answerer, dice)
  if (!progress.open) return commit(context, loaded, progress)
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

  'battle.command': ({ command, ...revised }, context) => {
    const { store, dice } = context
    const loaded = toChangeAfresh(store, revised)
    return commit(context, loaded, applyCommand(loaded.rules, loaded.battle, command, latestEntry(store, loaded), dice))
  },

  'battle.addArmy': ({ entrant, ...revised }, context) => {
    const loaded = toChangeAfresh(context.store, revised)
    const { rules, battle } = loaded
    const joining = entrantOf(context.store, rules, entrant, 'pitched-battle')
    return commit(context, loaded, addArmy(rules, battle, joining, context.dice))
  },

  'battle.undoOrRedo': ({ way, ...revised }, context) => {
    const { store } = context
    const loaded = toChangeAfresh(store, revised)
    const { saved, rules, battle } = loaded
    if (way === 'undo' && saved.pending?.cancelled) {
      store.battles.save(saved, { pending: { order: saved.pending.order, answers: saved.pending.answers } })
      return viewOf(store, saved.id)
    }
    const number = way === 'undo' ? saved.cursor : saved.cursor + 1
    if (number === 0 || !store.battles.hasEntry(saved, number)) refuse(`There is nothing to ${way}.`)
    const [entry] = store.battles.entries(saved, number, number)
    if (!entry) throw new Unreadable('step of the log')
    const moved = applyChanges(battle, entry.changes, way === 'undo' ? 'before' : 'after')
    return moveTo(context, loaded, checkedBattle(rules, moved), way === 'undo' ? number - 1 : number)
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
      return next && answerRoll(roll, next, modifierFor(roll, pending.order.modifiers), context.dice)
    })
  },

  'battle.modify': ({ modifier, ...revised }, context) => {
    const loaded = toChange(context.store, revised)
    const { order, answers, question } = pendingIn(loaded)
    const modifiers = { ...order.modifiers, [question.id]: modifier }
    return carryOn(context, loaded, { order: { ...order, modifiers }, answers })
  },

  'battle.resume': ({ how, ...revised }, context) => {
    const loaded = toChange(context.store, revised)
    const { order, answers } = pendingIn(loaded)
    if (how === 'roll-the-rest')
      return carryOn(context, loaded, { order, answers }, appDice(context.dice, order.modifiers))
    if (how === 'back' && answers.length > 0) return carryOn(context, loaded, { order, answers: answers.slice(0, -1) })
    context.store.battles.save(loaded.saved, {
      pending: how === 'cancel' ? { order, answers: [...answers], cancelled: true } : null,
    })
    return viewOf(context.store, revised.id)
  },
}
