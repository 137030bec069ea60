import { expect, test } from 'vitest'
import { readDice } from '#renderer/screens/battle/typed-dice.ts'

const handful = { kind: 'successes', count: 3, die: 6 }
const twoDice = { kind: 'total', count: 2, die: 6 }
const percentile = { kind: 'table', count: 1, die: 100 }

test.each([
  ['5 6, 2', handful, { by: 'faces', faces: [5, 6, 2] }],
  ['562', handful, { by: 'faces', faces: [5, 6, 2] }],
  ['3 hits', handful, { by: 'total', total: 3 }],
  ['2', handful, { by: 'total', total: 2 }],
  ['no hits', handful, { by: 'total', total: 0 }],
  ['1', { ...handful, count: 1 }, { by: 'faces', faces: [1] }],
  ['1 hit', { ...handful, count: 1 }, { by: 'total', total: 1 }],
  ['11', twoDice, { by: 'total', total: 11 }],
  ['1 1', twoDice, { by: 'faces', faces: [1, 1] }],
  ['00', percentile, { by: 'faces', faces: [0] }],
  ['40 7', percentile, { by: 'faces', faces: [47] }],
  ['0 7', percentile, { by: 'faces', faces: [7] }],
  ['lots', handful, null],
  ['-1', handful, null],
])('“%s” is read as typed', (text, question, reply) => {
  expect(readDice(text, question)).toEqual(reply)
})
