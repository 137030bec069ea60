import { defineConfig } from '@playwright/test'

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  // Playwright's link to Electron's main process now and then drops a call ("promise was garbage collected").
  retries: 1,
  reporter: 'list',
  projects: [
    { name: 'app', testDir: 'tests/e2e' },
    { name: 'installed', testDir: 'tests/installed', timeout: 400_000 },
  ],
})
