import type { Order } from '#shared/battle.ts'
import { distanceText, shortDistanceText } from '#shared/distance.ts'
import { phrase, say, worded } from '#shared/say.ts'
import type { Objection } from '#shared/solo.ts'
import type { Instruction } from '#shared/views/solo.ts'
import { advance } from '../battle/record.ts'
import { storyOf } from '../battle/telling.ts'
import { called, unitAt } from '../battle/unit.ts'
import { seededDice } from '../dice.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { Event } from '../procedure.ts'
import { isInForce, measureOf } from '../rulings.ts'
import type { Decision, Move } from '../simulation/decision.ts'
import type { SoloBattle } from './happenings.ts'
import { goalOf } from './heading.ts'
import type { Memory } from './memory.ts'
import { placePicture } from './places.ts'
import { gapText, goalName, soloEvent } from './story.ts'

export type Decided = { readonly unit: BattleUnit; readonly memory: Memory; readonly decision: Decision }

type InPictures = Pick<Instruction, 'picture' | 'target' | 'move'>
type InWords = Omit<Instruction, keyof InPictures>

const objectionLabels: Readonly<Record<Objection, string>> = {
  hidden: phrase('It can’t see them'),
  barred: phrase('It can’t reach them'),
  uphill: phrase('They are uphill'),
  stuck: phrase('It can’t go that way'),
  remeasure: phrase('Measure again'),
}

/** What the log says when the player objects to an order. */
export function objected(unit: BattleUnit, objection: Objection): Event {
  return soloEvent('overruled', { unit, objection })
}

/** Where the rules have no charges, the same order only runs a unit into touch. */
export function hasCharges(rules: SoloBattle['rules'], { settings }: Battle): boolean {
  return isInForce(rules, 'charging', settings)
}

function offering(...ids: (Objection | false)[]): Instruction['objections'] {
  return ids.flatMap((id) => (id ? { id, label: worded(objectionLabels[id]) } : []))
}

const plain = { hint: '', rolls: false, moves: false, objections: [], cover: null }

function believed(battle: Battle, { enemy }: Memory): string {
  return enemy
    ? say('{code} is {gap}.', {
        code: unitAt(battle, enemy.goal).code,
        gap: gapText(enemy, measureOf(battle.settings)),
      })
    : ''
}

function coverOf({ rules, battle, tactics }: SoloBattle, id: number): Instruction['cover'] {
  const target = unitAt(battle, id)
  const setting = tactics.setCover(id, 0, battle)
  const field = rules.battle.fields(target, battle).find((one) => 'field' in setting && one.id === setting.field)
  return field ? { unit: id, field: { ...field, label: say('{code}’s cover', { code: target.code }) } } : null
}

function moving(table: SoloBattle, { unit, memory, decision }: Decided, move: Move): InWords {
  const { rules, battle, tactics } = table
  const values = { unit: called(unit), goal: goalName(goalOf(battle, move)) }
  const ground = tactics.ground?.hint(unit, battle)
  if (move.inches === null) {
    const text = hasCharges(rules, battle)
      ? say('{unit} charges at {goal}!', values)
      : say('{unit} runs at {goal}!', values)
    const hint = [believed(battle, memory), ground].filter(Boolean).join(' ')
    const cover =
      'enemy' in move.goal && isInForce(rules, 'defender', battle.settings) ? coverOf(table, move.goal.enemy) : null
    return { ...plain, text, hint, rolls: true, cover, objections: offering('barred', 'remeasure') }
  }
  const deed = decision.onArrival?.action
  const far = distanceText(move.inches, measureOf(battle.settings))
  const hints = [
    'place' in move.goal ? say('Stop when it gets there.') : !move.away && say('Stop short of touching them.'),
    !!move.detour && say('It may veer a little, for cover or a clear shot.'),
    deed && (deed === 'escape' ? say('Then: leave the table.') : say('Then: bring it home.')),
    decision.order?.action === tactics.actions.advance && say('Then it may fire.'),
    ground,
  ]
  return {
    ...plain,
    text: move.away
      ? say('{unit} moves {far} straight away from {goal}, but no farther than the table’s edge.', { ...values, far })
      : say('{unit} moves {far} toward {goal}.', { ...values, far }),
    hint: hints.filter(Boolean).join(' '),
    moves: true,
    objections: offering('stuck', 'remeasure'),
  }
}

function attacking(table: SoloBattle, { unit, memory }: Decided, order: Order, id: number): InWords {
  const { rules, battle, tactics } = table
  const target = unitAt(battle, id)
  const cover = coverOf(table, id)
  if (order.range !== undefined) {
    const values = { unit: called(unit), target: called(target) }
    const reacts = rules.battle.reactions && unit.side !== battle.turn.side
    const text = reacts
      ? say('{unit} reacts, and fires at {target}.', values)
      : say('{unit} fires at {target}.', values)
    const objections = offering('hidden', 'remeasure')
    return { ...plain, text, hint: believed(battle, memory), rolls: true, objections, cover }
  }
  const fight = {
    ...plain,
    text: say('{unit} fights {target}.', { unit: called(unit), target: called(target) }),
    rolls: true,
  }
  if (tactics.begun(unit, battle) !== 'charge') return fight
  if (!isInForce(rules, 'defender', battle.settings))
    return { ...fight, hint: say('That is, if it reached them.'), objections: offering('barred') }
  const uphill = memory.uphill.includes(id)
  const hint = uphill
    ? say('That is, if its charge reached them, up the hill.')
    : say('That is, if its charge reached them.')
  return { ...fight, hint, cover, objections: offering('barred', !uphill && 'uphill') }
}

function inWords(table: SoloBattle, decided: Decided): InWords {
  const { rules, battle, tactics } = table
  const { unit, decision } = decided
  const { order, move } = decision
  const objections = offering(
    !tactics.melees(unit, battle).length && tactics.begun(unit, battle) !== 'charge' && 'remeasure',
  )
  const named = { unit: called(unit) }
  if (!order) {
    const text =
      tactics.aboard(unit) === null ? say('{unit} stays where it is.', named) : say('{unit} stays on board.', named)
    return { ...plain, text, objections }
  }
  if (move) return moving(table, decided, move)
  if (order.target !== undefined) return attacking(table, decided, order, order.target)
  if (order.action === tactics.actions.rally)
    return { ...plain, text: say('{unit} tries to rally.', named), rolls: true }
  // Whatever is left needs no dice, so the game's own sentence can be had beforehand.
  const tried = advance(rules, battle, order, [], undefined, seededDice(''))
  const [text = say('{unit} has its go.', named)] = tried.open ? [] : storyOf(rules, tried.entry)
  return { ...plain, text, rolls: tried.open !== null, objections }
}

function inPictures({ rules, battle }: SoloBattle, { order, move }: Decision): InPictures {
  const picture = rules.battle.actions.find(({ id }) => id === order?.action)?.picture ?? 'hourglass'
  if (!move) return { picture, target: order?.target ?? null, move: null }
  const { goal, nearest, inches, away } = move
  const toward = 'place' in goal ? placePicture(battle, goal.place) : null
  const distance = inches === null ? null : shortDistanceText(inches, measureOf(battle.settings))
  return {
    picture,
    target: 'enemy' in goal && !nearest ? goal.enemy : null,
    move: distance ? { back: away, distance, toward, nearestEnemy: 'enemy' in goal && !!nearest } : null,
  }
}

/** A decision as it can be carried out, and what the player may say against it. */
export function instructionOf(table: SoloBattle, decided: Decided): Instruction {
  return { ...inWords(table, decided), ...inPictures(table, decided.decision) }
}
