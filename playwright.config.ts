import { defineConfig } from '@playwright/test'

export default defineConfig({
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'app', testDir: 'tests/e2e' },
    { name: 'long', testDir: 'tests/long' },
    { name: 'installed', testDir: 'tests/installed', timeout: 400_000 },
  ],
})
