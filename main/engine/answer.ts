import type { Answer, Die, Reply } from '#shared/dice.ts'
import { span, sum } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { diceText } from '#shared/words.ts'
import type { Dice } from './dice.ts'
import { chancesOf, needText, resultOf, resultText, type Roll, scoreNeeded } from './roll.ts'

export function askedText(roll: Roll): string {
  return roll.count === 0 ? 'choice' : `${roll.count}d${roll.die}: ${needText(roll, 0)}`
}

/** Checks the player's reply to a roll, and settles it. */
export function answerRoll(roll: Roll, reply: Reply, modifier: number, dice: Dice): Answer {
  const on = roll.kind === 'successes' ? scoreNeeded(roll, modifier) : null
  const settled = (by: Answer['by'], faces: number[], result: number): Answer => ({
    label: roll.label,
    asked: askedText(roll),
    by,
    die: roll.die,
    faces,
    on,
    modifier,
    result,
    text: resultText(roll, result),
    side: roll.side ?? null,
    luck: by === 'pick' ? null : luckOf(roll, modifier, result),
  })

  if (reply.by === 'pick') return settled('pick', [], checkedPick(roll, reply.result, modifier))
  if (roll.count === 0) refuse(`“${roll.label}” is a choice, not a roll: pick one of its results.`)
  if (reply.by === 'total') return settled('hand', [], resultOf(roll, checkedTotal(roll, reply.total), modifier))

  const faces = reply.by === 'app' ? span(1, roll.count).map(() => dice(roll.die)) : checkedFaces(roll, reply.faces)
  const natural = on === null ? sum(faces) : faces.filter((face) => face >= on).length
  return settled(reply.by === 'app' ? 'app' : 'hand', faces, resultOf(roll, natural, modifier))
}

function checkedFaces(roll: Roll, faces: readonly number[]): number[] {
  if (faces.length !== roll.count) refuse(`This roll takes ${diceText(roll.count)}, not ${faces.length}.`)
  return faces.map((face) => checkedFace(roll.die, face))
}

/** On real dice the tenth face reads 0, and percentile dice read 00 for a hundred. */
function checkedFace(die: Die, face: number): number {
  if (face === 0 && die !== 6) return die
  if (Number.isInteger(face) && face >= 1 && face <= die) return face
  if (die === 100) return refuse(`Percentile dice read from 01 to 99, or 00. They cannot show ${face}.`)
  return refuse(`A d${die} has no ${face}. Its faces are ${die === 6 ? '1 to 6' : '1 to 9, and 0'}.`)
}

function checkedTotal(roll: Roll, total: number): number {
  if (roll.kind !== 'successes' && roll.count === 1) return checkedFace(roll.die, total)
  const [least, most] = roll.kind === 'successes' ? [0, roll.count] : [roll.count, roll.count * roll.die]
  if (Number.isInteger(total) && total >= least && total <= most) return total
  return refuse(`With ${diceText(roll.count)} the result is from ${least} to ${most}, not ${total}.`)
}

function checkedPick(roll: Roll, result: number, modifier: number): number {
  if (roll.kind === 'successes') return checkedTotal(roll, result)
  if (roll.kind === 'total')
    return chancesOf(roll, modifier).has(result)
      ? result
      : refuse(`These dice cannot make ${result}. Use the free modifier.`)
  const row = roll.rows[result] ?? refuse('That is not one of this table’s results.')
  return row.unavailable ? refuse(`${row.label}: ${row.unavailable}`) : result
}

function luckOf(roll: Roll, modifier: number, result: number): number | null {
  if (roll.side === undefined) return null
  const chances = [...chancesOf(roll, modifier)]
  const mean = sum(chances.map(([value, chance]) => chance * meritOf(roll, value)))
  const variance = sum(chances.map(([value, chance]) => chance * (meritOf(roll, value) - mean) ** 2))
  return variance < 1e-9 ? null : Math.round((100 * (meritOf(roll, result) - mean)) / Math.sqrt(variance)) / 100 + 0
}

function meritOf(roll: Roll, result: number): number {
  if (roll.kind === 'table') return roll.rows[result]?.merit ?? 0
  return roll.kind === 'total' && roll.lowIsGood ? -result : result
}
