import { lookUp, type Procedure, type Reason, type Row } from '#engine/procedure.ts'
import { isolated } from '#shared/bidi.ts'
import { counted, countedInWords } from '#shared/words.ts'
import type { Unit } from './game.ts'

function split(chance: number): { sure: number; rest: number } {
  const percent = Math.max(0, chance)
  return { sure: Math.floor(percent / 100), rest: percent % 100 }
}

/** Rolls percentile dice for one of two results. A chance that leaves no doubt needs no roll. */
export function* percentRoll<T>(unit: Unit, chance: number, success: Row<T>, failure: Row<T>): Procedure<T> {
  if (chance <= 0) return failure.value
  if (chance >= 100) return success.value
  return yield* lookUp({
    id: 'percent',
    label: `${unit.code} ${isolated(unit.name)}`,
    count: 1,
    die: 100,
    side: unit.side,
    need: `Needs ${chance} or less`,
    rows: [
      { ...success, merit: 1 },
      { ...failure, merit: 0 },
    ],
    read: (_, modified) => (modified <= chance ? success : failure).value,
  })
}

export function rollHits(unit: Unit, chance: number): Procedure<number> {
  const { sure, rest } = split(chance)
  const row = (hits: number): Row<number> => ({ value: hits, label: hits ? counted(hits, 'hit') : 'No hits' })
  return percentRoll(unit, rest, row(sure + 1), row(sure))
}

export function hitsReason(chance: number): Reason {
  if (chance <= 0) return { text: 'With no chance left it is a miss, and no die is rolled.' }
  const { sure, rest } = split(chance)
  const certain = countedInWords(sure, 'sure hit')
  const rolled = `on a d100 roll of ${rest} or less`
  const meaning = sure ? `${certain}, ${rest ? `and one more ${rolled}` : 'with no die to roll'}` : `one hit ${rolled}`
  return { text: `${chance}% is ${meaning}.`, rule: 'percentages' }
}
