import type { Question, Reply } from '#shared/dice.ts'

/** Reads real dice as people type them: faces ("5 6 2", "562"), a count ("3 hits"), or a total ("9"). */
export function readDice(text: string, { kind, count, die }: Pick<Question, 'kind' | 'count' | 'die'>): Reply | null {
  const plain = text.trim().replace(/^(no|none)\b/i, '0 hits')
  const numbers = plain.match(/\d+/g) ?? []
  const [first] = numbers
  if (first === undefined || /[-−]\d|\d\.\d/.test(plain)) return null

  // Percentile dice read one after the other are the tens and the units.
  if (die === 100 && count === 1 && numbers.length === 2) {
    const [tens, units] = numbers.map(Number) as [number, number]
    return { by: 'faces', faces: [(tens < 10 ? tens * 10 : tens) + units] }
  }
  if (numbers.length > 1) return { by: 'faces', faces: numbers.map(Number) }
  if (/[a-z]/i.test(plain)) return { by: 'total', total: Number(first) }
  if (count === 1) return { by: 'faces', faces: [Number(first)] }
  const runOfFaces = kind === 'successes' ? first.length === count : first.length === count && count > 2
  return runOfFaces ? { by: 'faces', faces: [...first].map(Number) } : { by: 'total', total: Number(first) }
}
