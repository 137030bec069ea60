import { expect, test } from 'vitest'
import { readDice } from '#renderer/screens/battle/typed-dice.ts'

const handful = {
  kind: 'successes',
  count: 3,
  die: 6,
  results: ['0 hits', '1 hit', '2 hits'].map((label) => ({ label })),
}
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
  ['５ ６ ２', handful, { by: 'faces', faces: [5, 6, 2] }],
  ['none', handful, { by: 'total', total: 0 }],
  ['3 and 4', twoDice, { by: 'faces', faces: [3, 4] }],
  ['total 7', twoDice, { by: 'total', total: 7 }],
  ['2 hits', percentile, null],
  ['no hits', percentile, null],
  ['2 hits', twoDice, null],
  ['2 hits', { kind: 'table', count: 1, die: 6 }, null],
  ['2 saves', handful, null],
  ['5 6 hits', handful, null],
  ['45 7', percentile, null],
  ['lots', handful, null],
  ['-1', handful, null],
])('“%s” is read as typed', (text, question, reply) => {
  expect(readDice(text, question)).toEqual(reply)
})
