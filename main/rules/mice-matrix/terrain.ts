import type { TerrainEffects } from '#shared/terrain.ts'
import { covers } from './words.ts'

/** The nearest cover of the printed charts. The matching is a house rule. */
export const terrain: TerrainEffects = {
  hill: `${covers.none.label}.`,
  woods: `${covers['light-woods'].label}.`,
  building: `${covers.protective.label}.`,
  field: `${covers.rough.label}.`,
  wall: `${covers.protective.label}.`,
  fence: `${covers.rough.label}.`,
  road: `${covers.none.label}.`,
  stream: `${covers.rough.label}.`,
  bridge: `${covers.none.label}.`,
}
