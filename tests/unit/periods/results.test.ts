import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dealt, even, tapped, withoutResult, withoutUnit, withResult } from '#engine/period/results.ts'

const row = (...faces) => faces.map((own, index) => ({ unit: 'abcdefg'[index], faces: own }))
const facesOf = (results) => results.map(({ faces }) => faces)

test('a tap moves a face to its result, and a second tap frees it', () => {
  const moved = tapped(row([1, 2, 3], [4, 5, 6]), 1, 2)
  expect(facesOf(moved)).toEqual([
    [1, 3],
    [2, 4, 5, 6],
  ])
  expect(facesOf(tapped(moved, 1, 2))).toEqual([
    [1, 3],
    [4, 5, 6],
  ])
})

test('a new result shares out even faces again, and takes just one of arranged faces', () => {
  expect(facesOf(withResult(row([1, 2, 3], [4, 5, 6]), { unit: 'c' }))).toEqual([
    [1, 2],
    [3, 4],
    [5, 6],
  ])
  expect(facesOf(withResult(row([1, 2, 3, 4, 5], [6]), { unit: 'c' }))).toEqual([[1, 2, 3, 4], [6], [5]])
})

test('a kind goes from a second roll too, and takes an emptied one with it', () => {
  const table = { name: 'Guns', results: row([1, 2], [3, 4, 5, 6]) }
  const once = withoutUnit([{ unit: 'z' }, { table }], 'a')
  expect(once).toEqual([{ unit: 'z' }, { table: { name: 'Guns', results: [{ unit: 'b' }] } }])
  expect(withoutUnit(once, 'b')).toEqual([{ unit: 'z' }])
})

test('adding and taking away never leaves a face missing, or a result without one', () => {
  const step = fc.tuple(
    fc.constantFrom('add', 'add', 'remove', 'tap', 'deal', 'even'),
    fc.nat(),
    fc.integer({ min: 1, max: 6 }),
  )
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      let results = []
      for (const [what, pick, face] of steps) {
        const index = pick % results.length
        const owner = results.find(({ faces }) => faces?.includes(face))
        if (what === 'add') results = withResult(results, { unit: String(pick) })
        else if (what === 'remove' && results.length) results = withoutResult(results, index)
        else if (what === 'tap' && owner?.faces.length > 1 && owner !== results[index])
          results = tapped(results, index, face)
        else if (what !== 'tap') results = what === 'even' ? even(results) : dealt(results)
        if (results.every(({ faces }) => !faces)) continue
        expect(facesOf(results).flat().toSorted()).toEqual([1, 2, 3, 4, 5, 6])
        expect(results.every(({ faces }) => faces.length > 0)).toBe(true)
      }
    }),
    { seed: 1 },
  )
})
