import { pathToFileURL } from 'node:url'
import type { Plugin } from 'vite'

/**
 * Runs `icon-shapes.ts` during the build, and bundles what it gives. The icons all come from one module, which a
 * bundler will not split, so importing them in the ordinary way would put every one in the code that starts the app.
 */
export function iconShapes(): Plugin {
  return {
    name: 'icon-shapes',
    async load(id) {
      if (!id.endsWith('/components/icon-shapes.ts')) return null
      const { shapes } = await import(pathToFileURL(id).href)
      return `export const shapes = ${JSON.stringify(shapes)}`
    },
  }
}
