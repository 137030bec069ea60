import { clamp, sum } from '#shared/lists.ts'
import type { Piece } from '#shared/plan.ts'
import type { Size } from '#shared/rect.ts'
import { isLoose } from './pieces.ts'

/** The box area of the cover in side 0's half of the table, and in side 1's. */
export function coverByHalf(terrain: readonly Piece[], table: Size): [number, number] {
  const cover = terrain.filter(({ kind }) => isLoose(kind))
  const near = sum(cover.map(({ y, width, depth }) => width * clamp(table.depth / 2 - y, 0, depth)))
  return [near, sum(cover.map(({ width, depth }) => width * depth)) - near]
}

/** How much more cover side 0's half has than side 1's, in square inches. */
export function leanOf(terrain: readonly Piece[], table: Size): number {
  const [near, far] = coverByHalf(terrain, table)
  return near - far
}

/** By what share the poorer half falls short of the richer. */
export function unevenness(terrain: readonly Piece[], table: Size): number {
  const [near, far] = coverByHalf(terrain, table)
  return near === far ? 0 : Math.abs(near - far) / Math.max(near, far)
}

/** A roll aims for the first. Beyond the second, the players are told. */
export const evenWithin = { rolled: 0.12, allowed: 0.25 } as const
