import type { Json } from '#shared/json.ts'
import type { Dice } from './dice.ts'
import type { Event, Procedure } from './procedure.ts'
import { type Choice, modifierFor, type Modifiers, resultOf, type Roll, scoreNeeded } from './roll.ts'

/** Whoever settles a procedure's rolls and choices when nothing is being recorded. */
export type Decider = {
  readonly dice: Dice
  /** Gives the index of a row. */
  choose?(choice: Choice): number
}

function thrown(roll: Roll, modifier: number, dice: Dice): number {
  const on = roll.kind === 'successes' ? scoreNeeded(roll, modifier) : 0
  let natural = 0
  for (let count = 0; count < roll.count; count++) natural += on ? Number(dice(6) >= on) : dice(roll.die)
  return resultOf(roll, natural, modifier)
}

function chosen(choice: Choice, { choose }: Decider): number {
  if (!choose) throw new Error(`Nobody is there to choose “${choice.id}”`)
  return choose(choice)
}

/** Runs a procedure straight through, keeping only its events. It throws the dice in the same order as `play`. */
export function run<T>(procedure: Procedure<T>, decider: Decider, events: Event[], modifiers?: Modifiers): T {
  for (let next = procedure.next(); ;) {
    if (next.done) return next.value
    const request = next.value
    let reply: Json = null
    if (request.kind === 'roll') reply = thrown(request.roll, modifierFor(request.roll, modifiers), decider.dice)
    else if (request.kind === 'stage') reply = run(request.start(), decider, events, modifiers)
    else if (request.kind === 'event') events.push(request.event)
    else if (request.kind === 'choice') reply = chosen(request.choice, decider)
    next = procedure.next(reply)
  }
}
