import { mean } from '#shared/lists.ts'
import { remembered } from '../remembered.ts'
import { doubtBetween, type Makeup, ratingOf, type Strengths, unitsApart, widestEdge } from './estimate.ts'

/** Log odds, about 55 to 45. The estimate is no surer than this, so nothing is gained by coming nearer. */
const fairEnough = 0.2

/** How much of the difference between armies of plain luck is to be kept between fair ones, and how much will do. */
const variety = { wanted: 0.8, enough: 0.75 }

/** Log odds. Twins are as poor a match as armies whose favourite takes just over 6 in 10 in some way of playing. */
const costOfTwins = 0.25

/** Every two of these. */
export function pairsAmong<T>(items: readonly T[]): (readonly [T, T])[] {
  return items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other] as const))
}

type Pair = readonly [Makeup, Makeup]

/** How many units the two differ in, on average. */
export function usuallyApart(pairs: readonly Pair[]): number {
  return mean(pairs.map(([ours, theirs]) => unitsApart(ours, theirs)))
}

export type Matcher = {
  /** How far two sides are beyond fair enough, in the way of playing that is least fair, and counting the doubt. */
  unfairness(ours: Makeup, theirs: Makeup): number
  /** 0 for sides of which any two are fair, and which differ about as luck's do. Otherwise more, in log odds. */
  fault(sides: readonly Makeup[]): number
}

/** `lucky` are pairs such as there would be, were they not chosen. */
export function matcher(strengths: Strengths, lucky: readonly Pair[]): Matcher {
  const rated = remembered((side: Makeup) => ratingOf(strengths, side))
  const doubt = (ours: Makeup, theirs: Makeup): number => doubtBetween(rated(ours), rated(theirs))
  const judged = remembered((ours: Makeup) =>
    remembered((theirs: Makeup) => ({
      beyond: Math.max(0, Math.hypot(widestEdge(rated(ours), rated(theirs)), doubt(ours, theirs)) - fairEnough),
      apart: unitsApart(ours, theirs),
    })),
  )
  const byLuck = usuallyApart(lucky)
  const inBatch = variety.wanted * byLuck
  // One pair differs in whole units, so a hair more than enough would be a whole unit more, paid for in fairness.
  const inPair = Math.min(inBatch, Math.ceil(variety.enough * byLuck))
  // Twins leave no doubt, and must gain nothing by that.
  const twins = costOfTwins + mean(lucky.map((pair) => doubt(...pair)))
  return {
    unfairness: (ours, theirs) => judged(ours)(theirs).beyond,
    fault(sides) {
      let [pairs, unfair, allApart] = [0, 0, 0]
      for (const [index, ours] of sides.entries()) {
        const against = judged(ours)
        for (const theirs of sides.slice(index + 1)) {
          const { beyond, apart } = against(theirs)
          pairs++
          // Fourth powers, so that a few poor pairs are not lost among many good ones.
          unfair += (beyond * beyond) ** 2
          allApart += apart
        }
      }
      if (!pairs) return 0
      const wanted = pairs > 1 ? inBatch : inPair
      const short = wanted ? Math.max(0, 1 - allApart / pairs / wanted) : 0
      // The root makes the first step toward likeness the dearest, most of all in a batch, which could slide into it.
      return (unfair / pairs) ** 0.25 + twins * short ** (sides.length > 2 ? 0.25 : 0.5)
    },
  }
}
