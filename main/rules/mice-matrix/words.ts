import type { Words } from '#engine/fields.ts'
import { counted, type Noun } from '#shared/words.ts'

export const casting: Noun = ['casting', 'castings']

export const arms = {
  foot: { label: 'Foot', picture: 'musketeer', also: ['infantry', 'inf', 'line', 'line infantry', 'musketeers'] },
  mounted: { label: 'Mounted', picture: 'cavalry', also: ['cavalry', 'cav', 'horse', 'dragoons', 'hussars'] },
  'gun-crew': { label: 'Gun crew', picture: 'cannon', also: ['artillery', 'gun', 'crew', 'battery', 'cannon'] },
  wagon: { label: 'Wagon', picture: 'wagon', also: ['waggon', 'cart', 'baggage', 'train', 'supply wagon'] },
} as const satisfies Words
export type Arm = keyof typeof arms

export const guns = {
  light: { label: 'Light', picture: 'field-gun', also: ['lgt', 'lt', 'light gun'] },
  medium: { label: 'Medium', picture: 'cannon', also: ['mdm', 'med', 'medium gun'] },
  heavy: { label: 'Heavy', picture: 'cannon', also: ['hvy', 'heavy gun'] },
  siege: { label: 'Siege', picture: 'siege-gun', also: ['siege gun'] },
} as const satisfies Words
export type Gun = keyof typeof guns

export const covers = {
  none: { label: 'In the open' },
  protective: { label: 'Protective cover' },
  earthworks: { label: 'Earthworks' },
  'heavy-woods': { label: 'Heavy woods' },
  'light-woods': { label: 'Light woods' },
  rough: { label: 'Rough ground' },
} as const satisfies Words
export type Cover = keyof typeof covers

export const columns = {
  'both-charging': { label: 'Both charging' },
  charging: { label: 'Charging' },
  holding: { label: 'Holding' },
  engaged: { label: 'Engaged' },
} as const satisfies Words
export type Column = keyof typeof columns

export const effects = {
  miss: { label: 'No effect' },
  halt: { label: 'Halt' },
  'halt+1': { label: 'Halt and a hit' },
  retreat: { label: 'Retreat' },
  'retreat+1': { label: 'Retreat and a hit' },
} as const satisfies Words
/** What skirmish fire does to its target. */
export type Effect = keyof typeof effects

export const losses = {
  halt: { label: 'Halts' },
  flee: { label: 'Flees' },
  'flee+1': { label: 'Flees, one lost' },
  surrender: { label: 'Surrenders' },
} as const satisfies Words
/** A result of the morale loss chart. */
export type Loss = keyof typeof losses

export function yardsText(yards: number): string {
  return counted(yards, 'yard')
}
