import type { Answer } from '#shared/dice.ts'
import type { Json } from '#shared/json.ts'
import { answerRoll, askedText } from './answer.ts'
import type { Dice } from './dice.ts'
import type { Procedure, Reason } from './procedure.ts'
import type { Roll } from './roll.ts'

type Trace = { rolls: Roll[]; answers: Answer[]; story: string[]; reasons: Reason[]; shown: Json[] }

type Progress<T> = { readonly open: null; readonly value: T } | { readonly open: Roll }

export type Play<T> = Trace & Progress<T>

/** Settles a roll that has no answer yet, or leaves it open. */
export type Answerer = (roll: Roll) => Answer | undefined

/**
 * Runs a procedure against the answers so far, and stops at the first roll that nobody settles. Going back is
 * dropping an answer. An answer that no longer fits its question is dropped, with all that follow it.
 */
export function play<T>(procedure: Procedure<T>, given: readonly Answer[] = [], answerer?: Answerer): Play<T> {
  const trace: Trace = { rolls: [], answers: [], story: [], reasons: [], shown: [] }
  let fitting = given

  function answerFor(roll: Roll): Answer | undefined {
    const earlier = fitting[trace.answers.length]
    if (earlier?.label === roll.label && earlier.asked === askedText(roll)) return earlier
    fitting = []
    return answerer?.(roll)
  }

  function run<R>(running: Procedure<R>): Progress<R> {
    for (let next = running.next(); ;) {
      if (next.done) return { open: null, value: next.value }
      const request = next.value
      let reply: Json = null
      if (request.kind === 'roll') {
        const answer = answerFor(request.roll)
        if (!answer) return { open: request.roll }
        trace.rolls.push(request.roll)
        trace.answers.push(answer)
        reply = answer.result
      } else if (request.kind === 'stage') {
        const progress = run(request.start())
        if (progress.open) return progress
        reply = progress.value
      } else if (request.kind === 'say') trace.story.push(request.text)
      else if (request.kind === 'explain') trace.reasons.push(request.reason)
      else trace.shown.push(request.value)
      next = running.next(reply)
    }
  }

  return { ...trace, ...run(procedure) }
}

export type Modifiers = Readonly<Record<string, number>>

export function modifierFor(roll: Roll, modifiers: Modifiers): number {
  return Object.hasOwn(modifiers, roll.label) ? (modifiers[roll.label] ?? 0) : 0
}

/** Throws the app's dice for every roll, and leaves choices to the players. */
export function appDice(dice: Dice, modifiers: Modifiers = {}): Answerer {
  return (roll) => (roll.count > 0 ? answerRoll(roll, { by: 'app' }, modifierFor(roll, modifiers), dice) : undefined)
}

/** Plays to the end a procedure that asks for no choices. */
export function playOut<T>(procedure: Procedure<T>, dice: Dice): Trace & { readonly value: T } {
  const played = play(procedure, [], appDice(dice))
  if (played.open) throw new Error(`“${played.open.label}” needs a choice`)
  return played
}
