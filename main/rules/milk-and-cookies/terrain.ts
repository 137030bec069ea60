import type { TerrainEffects } from '#shared/terrain.ts'

/** House rules, all of them. */
export const terrain: TerrainEffects = {
  hill: 'Blocks sight. Fire over friends from it.',
  woods: 'Soft cover. Blocks sight. Costs double to cross.',
  building: 'Hard cover. Blocks sight. Only foot may enter.',
  field: 'Soft cover. Costs double to cross.',
  wall: 'Hard cover.',
  fence: 'Soft cover.',
  road: 'Open ground.',
  stream: 'Takes a whole move to cross.',
  bridge: 'Cross the stream freely.',
}
