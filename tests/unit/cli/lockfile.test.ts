import { expect, test } from 'vitest'
import lock from '../../../package-lock.json' with { type: 'json' }

test('the lockfile keeps npm 10, which ignores allowScripts, from compiling SQLite', () => {
  expect(lock.packages['node_modules/better-sqlite3'].gypfile).toBe(false)
})
