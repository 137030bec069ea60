import { kindsIn } from '../army/composition.ts'
import { estimatedEdge, type Makeup, type Period, type Strengths } from './estimate.ts'

/**
 * What each unit that one side has and the other lacks adds to a mismatch, in log odds. What a gun, a tank or a horse
 * is worth depends on the table and on how it is handled, so only armies with like specialists are fair for everyone.
 */
const doubt = { rankAndFile: 0.03, specialist: 0.06 }

/** In log odds. */
export type Gap = (ours: Makeup, theirs: Makeup) => number

export function unlikenessIn({ rules, period }: Period): Gap {
  const rows = rules.composition.rows(period)
  const largest = Math.max(...rows.map(({ max }) => max))
  const rankAndFile = new Set(
    rows.flatMap(({ max, rest, source }) => (rest || max === largest ? kindsIn(source).map(({ id }) => id) : [])),
  )
  const surplus = (side: Makeup, other: Makeup): number => {
    let total = 0
    for (const [kind, count] of side.kinds) {
      const each = rankAndFile.has(kind) ? doubt.rankAndFile : doubt.specialist
      total += each * Math.max(0, count - (other.kinds.get(kind) ?? 0))
    }
    return total
  }
  return (ours, theirs) => surplus(ours, theirs) + surplus(theirs, ours)
}

/** How far two sides may be from an even match. */
export function mismatchIn(period: Period, strengths: Strengths): Gap {
  const unlikeness = unlikenessIn(period)
  return (ours, theirs) => Math.abs(estimatedEdge(strengths, ours, theirs)) + unlikeness(ours, theirs)
}
