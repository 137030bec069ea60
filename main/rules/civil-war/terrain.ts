import type { TerrainEffects } from '#shared/terrain.ts'
import { terrains } from './words.ts'

/** The nearest column of the printed movement chart. The matching is a house rule. */
export const terrain: TerrainEffects = {
  hill: `${terrains.open.label} ground.`,
  woods: `${terrains['light-woods'].label}.`,
  building: `${terrains.rough.label} ground.`,
  field: `${terrains.broken.label} ground.`,
  wall: `${terrains.broken.label} ground.`,
  fence: `${terrains.broken.label} ground.`,
  road: `${terrains.road.label}.`,
  stream: `${terrains.rough.label} ground.`,
  bridge: `${terrains.road.label}.`,
}
