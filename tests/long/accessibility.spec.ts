import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from '#tests/support/e2e.ts'
import { tour } from '#tests/support/tour.ts'

test('axe finds nothing on any screen or dialog, light or dark, and nothing spills sideways', async ({ launch }) => {
  test.setTimeout(400_000)
  const session = await launch()
  const { page } = session
  await tour(session, async (place) => {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
      const axe = new AxeBuilder({ page }).setLegacyMode()
      // The two schemes differ only in colour.
      if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block'])
      const { violations, passes } = await axe.analyze()
      const found = violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`,
      )
      expect(
        passes.map(({ id }) => id),
        'the checks that ran',
      ).toContain('color-contrast')
      expect.soft(found, `${place}, ${colorScheme}`).toEqual([])
    }
    expect.soft(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth), place).toBe(0)
  })
})
