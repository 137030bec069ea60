import { expect, test } from 'vitest'
import { latinKey } from '#renderer/app/keys.ts'
import { readNumber, readWithin } from '#renderer/components/typed-number.ts'
import { afterKey, nothingTyped } from '#renderer/screens/battle/typed-orders.ts'

test.each([
  ['4,5', 4.5],
  ['4.5', 4.5],
  ['4,50', 4.5],
  ['1,200', 1200],
  ['1.200', 1200],
  ['1 200', 1200],
  ['1,200.5', 1200.5],
  ['1.200,5', 1200.5],
  ['1,2000', 1.2],
  ['0.125', 0.125],
  [',5', 0.5],
  ['4,', 4],
  [' 12" ', 12],
  ['１２', 12],
  ['+2', 2],
  ['−2', -2],
  ['-0', 0],
  ['', null],
  ['-', null],
  ['.', null],
  ['4,5,6', null],
  ['4 5', null],
  ['1e3', null],
  ['ten', null],
])('“%s” is the number %s', (text, number) => {
  expect(readNumber(text)).toBe(number)
})

test('a number outside its limits is refused, not trimmed', () => {
  const read = (text) => readWithin(text, { min: 1, max: 8 })
  expect(['0', '1', '4.5', '8', '12'].map(read)).toEqual([null, 1, null, 8, null])
  expect(readWithin('4.5', { min: 1, max: 8, fractions: true })).toBe(4.5)
})

test.each([
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Greek', 'Ζ', 'KeyZ', 'z'],
  ['German', 'z', 'KeyY', 'z'],
  ['French', 'w', 'KeyZ', 'w'],
  ['Dvorak', ';', 'KeyZ', ';'],
])('on a %s keyboard, %s at %s is %s', (_, key, code, latin) => {
  expect(latinKey({ key, code })).toBe(latin)
})

test.each([
  ['f8', 'F8', ''],
  ['f811', '', '11'],
  ['f10', 'F10', ''],
  ['f112', '', '12'],
  ['f1 0,5', '', '0,5'],
  ['f811f1', 'F1', ''],
])('while aiming, “%s” ends on the code “%s” and the distance “%s”', (keys, code, distance) => {
  const typed = [...keys].reduce((before, key) => afterKey(before, key, ['F1', 'F8', 'F10'], true), nothingTyped)
  expect(typed).toEqual({ code, distance })
})
