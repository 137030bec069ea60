import * as z from 'zod'
import type { Noun } from './words.ts'

export const terrainKinds = ['hill', 'woods', 'building', 'field', 'wall', 'fence', 'road', 'stream', 'bridge'] as const
export const terrainKindSchema = z.enum(terrainKinds)
export type TerrainKind = z.infer<typeof terrainKindSchema>

type TerrainWords = { readonly label: string; readonly noun: Noun; readonly standIn: string }

export const terrainWords: Readonly<Record<TerrainKind, TerrainWords>> = {
  hill: { label: 'Hill', noun: ['hill', 'hills'], standIn: 'a book' },
  woods: { label: 'Woods', noun: ['wood', 'woods'], standIn: 'a green cloth' },
  building: { label: 'Building', noun: ['building', 'buildings'], standIn: 'a small box' },
  field: { label: 'Field', noun: ['field', 'fields'], standIn: 'cardboard' },
  wall: { label: 'Wall', noun: ['wall', 'walls'], standIn: 'toy bricks' },
  fence: { label: 'Fence', noun: ['fence', 'fences'], standIn: 'a pencil' },
  road: { label: 'Road', noun: ['road', 'roads'], standIn: 'strips of paper' },
  stream: { label: 'Stream', noun: ['stream', 'streams'], standIn: 'blue socks' },
  bridge: { label: 'Bridge', noun: ['bridge', 'bridges'], standIn: 'a playing card' },
}

/** What each kind of terrain is in one game, in a few words. */
export type TerrainEffects = Readonly<Record<TerrainKind, string>>

export const mostOfAKind = 12

const ownedMessage = `Give a whole number from 0 to ${mostOfAKind} for each kind of terrain.`

/** The terrain that the players own. With none at all, a plan is rolled from things found about the house. */
export const householdSchema = z.partialRecord(
  terrainKindSchema,
  z.int(ownedMessage).min(0, ownedMessage).max(mostOfAKind, ownedMessage),
)
export type Household = z.infer<typeof householdSchema>

export function ownsTerrain(household: Household): boolean {
  return terrainKinds.some((kind) => household[kind])
}
