import { called, losing, standsLeft, withState } from '#engine/battle/unit.ts'
import { explain, type Procedure, say } from '#engine/procedure.ts'
import { countedInWords, inWords } from '#shared/words.ts'
import type { Battle, Unit } from './game.ts'
import { flightYards } from './tables.ts'
import { isCrew } from './troops.ts'
import { casting, yardsText } from './words.ts'

export function* takeHits(unit: Unit, hits: number): Procedure<Unit> {
  if (hits === 0) return unit
  const hurt = losing(unit, hits)
  const left = standsLeft(hurt)
  yield* say(
    left
      ? `Take ${countedInWords(hits, casting)} from ${called(unit)}, which leaves ${inWords(left)}.`
      : `${called(unit)} has no castings left. Take it off the table.`,
  )
  return left ? hurt : withState(hurt, { engaged: [], charge: null, check: null })
}

export function* halt(unit: Unit, { turn }: Battle): Procedure<Unit> {
  const haltedThrough = turn.number + 1
  const barred = isCrew(unit.troops) ? 'fire its guns' : 'charge'
  yield* explain('A halt holds until the next turn ends.', 'halt')
  yield* say(
    `${called(unit)} halts. Leave it where it is: it cannot move or ${barred} until turn ${haltedThrough} is over.`,
  )
  return withState(unit, { haltedThrough, charge: null })
}

export function* fallBack(unit: Unit, verb: 'retreats' | 'flees'): Procedure<Unit> {
  yield* say(`${called(unit)} ${verb}. Move it back ${yardsText(flightYards)}.`)
  return withState(unit, { engaged: [], charge: null })
}
