import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'

const folder = resolve(process.env.INIT_CWD ?? '.', process.env.EXAMPLES ?? import.meta.dirname)

/** One test for each line of a game's file. `adapters` turn a line into the app's own odds, by its action. */
export function runExamples(game, adapters) {
  const file = join(folder, `${game}.jsonl`)
  if (!existsSync(folder)) throw new Error(`There is no folder of examples at ${folder}`)
  if (process.env.EXAMPLES && !existsSync(file)) return test.skip(`${game}: that folder has no examples`)

  describe(game, () => {
    const lines = readFileSync(file, 'utf8').split('\n')
    for (const [index, line] of lines.entries()) {
      if (!line.trim()) continue
      const example = JSON.parse(line)
      test(`line ${index + 1}: ${example.action}`, () => {
        const odds = adapters[example.action](example)
        expect(odds === null, 'whether the action is refused').toBe(example.expect === null)
        for (const outcome of Object.keys({ ...odds, ...example.expect })) {
          const gap = Math.abs((odds[outcome] ?? 0) - (example.expect[outcome] ?? 0))
          expect(gap, `outcome ${outcome} has the chance ${odds[outcome]}`).toBeLessThan(1e-9)
        }
      })
    }
  })
}
