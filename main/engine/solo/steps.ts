import type { Command, Order, Pending } from '#shared/battle.ts'
import { isolated } from '#shared/bidi.ts'
import { at } from '#shared/lists.ts'
import { distancePhrase } from '#shared/quantities.ts'
import { refuse } from '#shared/refusal.ts'
import { say, term } from '#shared/say.ts'
import type { Temper, Sighting } from '#shared/solo.ts'
import { changesBetween } from '../battle/changes.ts'
import { advance, applyCommand, type Commit, commitOf } from '../battle/record.ts'
import { savedEvent } from '../battle/telling.ts'
import type { Dice } from '../dice.ts'
import type { Battle } from '../game.ts'
import { appDice } from '../play.ts'
import type { Event } from '../procedure.ts'
import type { RuleSet } from '../rule-set.ts'
import type { Move } from '../simulation/decision.ts'
import type { SoloBattle } from './happenings.ts'
import { goalOf } from './heading.ts'
import { type Decided, hasCharges } from './instructions.ts'
import { soloEvent } from './story.ts'

// Each of these makes one step of the log, and so of undo.

export function checkPlayable({ tactics, name }: RuleSet): void {
  if (!tactics)
    refuse(
      say('The app cannot play an army in {game}, because its sheet leaves out too much of the game.', {
        game: term(name),
      }),
    )
}

export function handOver(rules: RuleSet, battle: Battle, index: number, temper: Temper | null): Commit {
  if (temper) checkPlayable(rules)
  const { app, ...army } = battle.armies[index] ?? refuse(say('That army is not in this battle.'))
  const { name } = army
  if ((app ?? null) === temper) refuse(say('{name} is played that way already.', { name: isolated(name) }))
  const armies = battle.armies.with(index, temper ? { ...army, app: temper } : army)
  const event = temper ? soloEvent('app-plays', { name, temper }) : soloEvent('app-hands-back', { name })
  return commitOf(rules, battle, { ...battle, armies }, { events: [event] })
}

export function told({ rules, battle }: SoloBattle, sighting: Sighting, event: Event): Commit {
  return { battle, entry: { ...commitOf(rules, battle, battle, { events: [event] }).entry, sighting } }
}

/** The game's own event for a move says neither where to nor, exactly, how far. */
function asMoved(
  { rules, battle, profile }: SoloBattle,
  { unit }: Decided,
  move: Move,
  made: Commit,
  short: boolean,
): Commit {
  const { rolls, events, measure } = made.entry
  const { away, nearest } = move
  const inches = move.inches ?? rolls[0]?.result ?? profile(unit).move
  const goal = goalOf(battle, move)
  const event =
    move.inches === null
      ? soloEvent('app-charges', {
          unit,
          goal,
          inches,
          charging: hasCharges(rules, battle),
          far: rolls[0]?.text ?? distancePhrase(inches, measure),
        })
      : soloEvent('app-moved', { unit, goal, inches, away, short })
  const sighting: Sighting = {
    kind: 'went',
    unit: unit.id,
    goal: 'place' in move.goal ? move.goal.place : move.goal.enemy,
    ...(nearest && { nearest }),
    away,
    // Over mixed ground, a whole move is known only to about an inch.
    gap: { least: short ? 0 : Math.max(0, inches - Number(Boolean(rules.tactics?.ground))), most: inches },
  }
  return { ...made, entry: { ...made.entry, events: events.with(0, savedEvent(rules, event)), sighting } }
}

/** An order of the app's that stops after its dice, for the players to say what they do. Null if it needs nobody. */
export function leftToPlayers(
  { rules, battle, tactics }: SoloBattle,
  { decision: { order } }: Decided,
  dice: Dice,
): Pending | null {
  if (order?.target === undefined || (tactics.unattended?.(battle.settings) ?? battle.settings) === battle.settings)
    return null
  const progress = advance(rules, battle, order, [], appDice(dice), dice)
  return progress.open && { order, answers: [...progress.answers] }
}

/** Carries out a decision with the app's dice. `short` says that its move could not go the whole way. */
export function carryOut(table: SoloBattle, decided: Decided, short: boolean, dice: Dice): Commit {
  const { rules, battle } = table
  const { unit, decision } = decided
  const { command, order, move, onArrival } = decision
  const parts: Commit[] = []
  const now = (): Battle => parts.at(-1)?.battle ?? battle
  const commanded = (given: Command): Commit => applyCommand(rules, now(), given, null, dice)
  function ordered(given: Order): Commit {
    const progress = advance(rules, now(), given, [], appDice(dice), dice)
    if (progress.open) throw new Error(`The app cannot choose “${progress.open.id}”`)
    return progress
  }

  if (command) parts.push(commanded(command))
  const made = order ? ordered(order) : commanded({ kind: 'acted', unit: unit.id, to: true })
  if (!order)
    parts.push({
      ...made,
      entry: { ...made.entry, events: [savedEvent(rules, soloEvent('app-waits', { unit }))] },
    })
  else parts.push(move && order.target === undefined ? asMoved(table, decided, move, made, short) : made)
  const main = at(parts, -1).entry
  if (onArrival && !short) parts.push(ordered(onArrival))
  const entries = parts.map(({ entry }) => entry)
  return {
    battle: now(),
    entry: {
      ...main,
      events: entries.flatMap(({ events }) => events),
      working: entries.flatMap(({ working }) => working),
      rolls: entries.flatMap(({ rolls }) => rolls),
      changes: changesBetween(battle, now()),
      strength: at(entries, -1).strength,
    },
  }
}
