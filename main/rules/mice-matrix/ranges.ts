import { type Band, bandUpTo } from '#engine/battle/action.ts'
import type { Reason } from '#engine/procedure.ts'
import { yardsText } from './words.ts'

/** The band that holds a distance. Beyond them all it is the last, for a game-master who allows the shot. */
export function bandAt(limits: readonly number[], yards: number): number {
  const band = limits.findIndex((limit) => yards <= limit)
  return band < 0 ? limits.length - 1 : band
}

function nearEdge(limits: readonly number[], band: number): number {
  return (limits[band - 1] ?? -1) + 1
}

/** "61–100" or "1001+" */
export function bandText(limits: readonly number[], band: number): string {
  return `${nearEdge(limits, band)}${limits[band] === Infinity ? '+' : `–${limits[band]}`}`
}

export function bandsOf(limits: readonly number[]): Band[] {
  return limits.map((limit, band) => {
    const label = bandText(limits, band)
    if (limit < Infinity) return bandUpTo(label, limit, `${limit} yd`)
    return { label, reach: `${label} yd`, range: nearEdge(limits, band), holds: () => true }
  })
}

export function roundingReasons(yards: number): Reason[] {
  return Number.isInteger(yards)
    ? []
    : [{ text: `The range rounds up to ${yardsText(Math.ceil(yards))}.`, rule: 'yards' }]
}
