import { describe, expect, test } from 'vitest'
import { rollBatch } from '#engine/army/raise.ts'
import { everyPeriod } from '#tests/support/games.ts'

describe.each(everyPeriod)('$period', ({ rules, period }) => {
  const spec = { rules, period, settings: rules.defaults, stock: null }
  const content = ({ name, units }) => ({ name, units })

  test('a seed gives the same armies and names in every release', async () => {
    const armies = rollBatch(spec, { seed: 'golden', count: 6 })
    const lines = armies.flatMap(({ name, units }) => [
      name,
      ...units.map((unit) => `  ${unit.name}: ${JSON.stringify(unit.troops)}`),
    ])
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../../golden/${period}.txt`)
  })

  test('a friend gets any army of a batch from its own seed, however it is typed', () => {
    const armies = rollBatch(spec, { seed: 'club night', count: 30 })
    expect(content(rollBatch(spec, { seed: ' Club-Night/17 ', count: 1 })[0])).toEqual(content(armies[16]))
    expect(armies[16].seed).toEqual({ text: 'club-night/17', needs: [] })
    for (const key of ['name', 'letter']) expect(new Set(armies.map((army) => army[key])).size).toBe(30)
  })

  test('mirrored pairs have the same troops under different names', () => {
    const armies = rollBatch(spec, { seed: 'mirror', count: 5, mirrored: true })
    const troops = armies.map(({ units }) => units.map((unit) => unit.troops))
    expect(troops).toHaveLength(5)
    expect([troops[1], troops[3]]).toEqual([troops[0], troops[2]])
    expect(armies[1].name).not.toBe(armies[0].name)
  })
})
