import type { TerrainEffects } from '#shared/terrain.ts'
import { terrains } from './words.ts'

/** The nearest column of the printed movement chart. The matching is a house rule. */
export const terrain: TerrainEffects = {
  hill: `${terrains.open.label} ground. Blocks sight.`,
  woods: `${terrains['light-woods'].label}. Blocks sight.`,
  building: `${terrains.rough.label} ground. Blocks sight.`,
  field: `${terrains.broken.label} ground.`,
  wall: `${terrains.broken.label} ground.`,
  fence: `${terrains.broken.label} ground.`,
  road: `${terrains.road.label}.`,
  stream: `${terrains.rough.label} ground.`,
  bridge: `${terrains.road.label}.`,
}
