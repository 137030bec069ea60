import type { Command, Entry, StandState } from '#shared/battle.ts'
import { refuse } from '#shared/refusal.ts'
import { codeAt } from '../army/view.ts'
import type { Dice } from '../dice.ts'
import { findField, valueText, withValue } from '../fields.ts'
import { playOut } from '../play.ts'
import { type Procedure, say } from '../procedure.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { resetSettings, settingField } from '../rulings.ts'
import { type Commit, commitOf } from './changes.ts'
import { called, unitAt, standsLeft, withUnits } from './unit.ts'
import { swapStand } from './swap.ts'
import { endTurn, goToStep, passTurn, settleTurn } from './turn.ts'

/** Carries out something that the players did by hand. `latest` is the entry before it. */
export function applyCommand(
  rules: RuleSet,
  battle: Battle,
  command: Command,
  latest: Entry | null,
  dice: Dice,
): Commit {
  if (command.kind === 'swap') return swapStand(rules, battle, command.unit, command.stand, latest)
  const played = playOut(procedureFor(rules, battle, command), dice)
  const actor = command.kind === 'acted' && command.to ? unitAt(battle, command.unit).side : undefined
  return commitOf(rules, battle, settleTurn(rules, played.value, dice, actor), played)
}

type Plain = Exclude<Command, { kind: 'swap' }>

function* procedureFor(rules: RuleSet, battle: Battle, command: Plain): Procedure<Battle> {
  if ('unit' in command) return withUnits(battle, yield* unitCommand(rules, battle, command))
  switch (command.kind) {
    case 'pass':
      return yield* passTurn(rules, battle)
    case 'end-turn':
      return yield* endTurn(rules, battle)
    case 'step': {
      const step = rules.battle.steps[command.to] ?? refuse('The turn has no such step.')
      yield* say(`${step.phase}: ${step.title}.`)
      return yield* goToStep(rules, battle, command.to)
    }
    case 'rename':
      yield* say(`The battle is now called ${command.name}.`)
      return { ...battle, name: command.name }
    case 'army':
      return yield* changeArmy(battle, command)
    case 'setting': {
      const field = settingField(rules, battle.settings, command.field, command.value)
      yield* say(`A house rule changes for this battle. ${field.label}: ${valueText(field)}.`)
      return { ...battle, settings: { ...battle.settings, [field.id]: field.value } }
    }
    case 'reset-rule':
      yield* say(`${command.ruling ? 'A house rule goes' : 'All house rules go'} back to the default for this battle.`)
      return { ...battle, settings: resetSettings(rules, battle.settings, command.ruling) }
  }
}

function* unitCommand(
  rules: RuleSet,
  battle: Battle,
  command: Extract<Plain, { unit: number }>,
): Procedure<BattleUnit[]> {
  const unit = unitAt(battle, command.unit)
  switch (command.kind) {
    case 'stand':
      return [yield* markStand(rules, unit, command.stand, command.to)]
    case 'count': {
      const losing = command.by < 0
      const stand = losing ? unit.stands.findLastIndex((state) => state !== 'lost') : unit.stands.indexOf('lost')
      return [yield* markStand(rules, unit, stand, losing ? 'lost' : 'ready')]
    }
    case 'set': {
      const field = withValue(findField(rules.battle.fields(unit, battle), command.field), command.value)
      yield* say(`${called(unit)}. ${field.label}: ${valueText(field) || 'none'}.`)
      return rules.battle.set(unit, field, battle)
    }
    case 'acted':
      yield* say(`${called(unit)} ${command.to ? 'has acted' : 'may act again'} this turn.`)
      return [{ ...unit, acted: { turn: battle.turn.number, count: command.to ? rules.battle.actionsEach : 0 } }]
    case 'gone':
      yield* say(`${called(unit)} ${command.to ? 'runs away. Take it off the table' : 'comes back to the battle'}.`)
      return [{ ...unit, gone: command.to ? 'Ran away' : null }]
  }
}

function* markStand(rules: RuleSet, unit: BattleUnit, index: number, to: StandState): Procedure<BattleUnit> {
  const [stand] = rules.terms.stand
  const from = unit.stands[index] ?? refuse(`${called(unit)} has no such ${stand}.`)
  if (from === to) refuse(`That ${stand} is ${to} already.`)
  if (to === 'disorganized' && rules.terms.tracking === 'count')
    refuse(`A ${stand} cannot be disorganized in this game.`)

  const marked = { ...unit, stands: unit.stands.with(index, to) }
  if (to === 'lost') yield* say(`${called(unit)} loses ${standsLeft(marked) ? `a ${stand}` : `its last ${stand}`}.`)
  else if (from === 'lost') yield* say(`${called(unit)} gets a ${stand} back.`)
  else yield* say(`A ${stand} of ${called(unit)} is ${to === 'ready' ? 'ready again' : to}.`)
  return marked
}

function* changeArmy(battle: Battle, command: Extract<Command, { kind: 'army' }>): Procedure<Battle> {
  const army = battle.armies[command.army] ?? refuse('That army is not in this battle.')
  const { letter = army.letter, player = army.player } = command
  if (letter !== army.letter) yield* say(`${army.name} now has the letter ${letter}.`)
  else yield* say(player ? `${player} commands ${army.name}.` : `${army.name} has no named player.`)

  const own = battle.units.filter((unit) => unit.army === command.army)
  const recoded = own.map((unit, index) => ({ ...unit, code: codeAt({ letter }, index) }))
  return { ...withUnits(battle, recoded), armies: battle.armies.with(command.army, { ...army, letter, player }) }
}
