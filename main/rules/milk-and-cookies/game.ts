import * as z from 'zod'
import type { Breaking } from '#engine/battle/breaking.ts'
import type { Battle as BattleOf, BattleUnit, TurnOrder } from '#engine/game.ts'
import { unitsInBattle } from '#shared/battle.ts'
import type { Measure } from '#shared/distance.ts'
import { keysOf } from '#shared/lists.ts'
import { listOf } from '#shared/schemas.ts'
import { armors, covers, formations, qualities, types, weapons } from './words.ts'

export const mostStands = 8

export const troopsSchema = z.object({
  type: z.enum(keysOf(types)),
  quality: z.enum(keysOf(qualities)),
  armor: z.enum(keysOf(armors)),
  stands: z
    .array(z.enum(keysOf(weapons)))
    .min(1)
    .max(mostStands),
})
export type Troops = z.infer<typeof troopsSchema>

export const stateSchema = z.object({
  /** Vehicles have none. */
  formation: z.enum(keysOf(formations)).nullable(),
  cover: z.enum(keysOf(covers)),
  general: z.boolean(),
  /** Its last recorded move, which a volley or a melee in the same turn completes. */
  moved: z.object({ turn: z.int(), how: z.enum(['move', 'move-and-fire', 'charge']) }).nullable(),
  /** The truck or half-track that is carrying or towing it. */
  aboard: z.int().nullable().default(null),
  /** The last turn in which it fired or fought. */
  struck: z.int(),
  /** The enemies that it drew a melee with, and when. The defender is the unit that was first charged, and may be uphill. */
  contacts: listOf(
    z.object({ with: z.int(), defender: z.boolean(), turn: z.int(), uphill: z.boolean().default(false) }),
    unitsInBattle,
  ),
})
export type State = z.infer<typeof stateSchema>

export type Settings = {
  readonly footStands: number
  readonly cavalryStands: number
  readonly artilleryStands: number
  readonly vehicleStands: number
  readonly quality: 'trained' | 'rolled'
  readonly deepFire: 'half' | 'full'
  readonly saves: 'best' | 'every'
  readonly hits: 'remove' | 'disorganize'
  readonly meleeOn: number
  readonly morale: 'scaled' | 'fixed' | 'off'
  readonly moraleNumber: number
  readonly order: Exclude<TurnOrder, 'together'>
  readonly transport: boolean
  readonly breaking: Breaking
  readonly measure: Measure
}

export const defaults: Settings = {
  footStands: 4,
  cavalryStands: 4,
  artilleryStands: 2,
  vehicleStands: 1,
  quality: 'trained',
  deepFire: 'half',
  saves: 'best',
  hits: 'remove',
  meleeOn: 5,
  morale: 'scaled',
  moraleNumber: 4,
  order: 'alternate',
  transport: true,
  breaking: 'over-half',
  measure: 'inches',
}

export type Milk = { readonly troops: Troops; readonly state: State; readonly settings: Settings }
export type Unit = BattleUnit<Milk>
export type Battle = BattleOf<Milk>
