import type { Army } from '#shared/army.ts'
import { limits } from '#shared/limits.ts'
import { at, span } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { colourAt, letterAt } from '../army/names.ts'
import { type Batch, rollBatch } from '../army/raise.ts'
import type { ArmySpec } from '../army/roll-units.ts'
import { parseSeed, seedText } from '../army/seed.ts'
import { estimatedEdge, type Makeup, makeupReader, type Strengths, unlikeness } from './estimate.ts'

// Fair armies are ordinary rolled ones, picked out from many. Each keeps the plain seed that gives it again.

export function checkFairCount(count: number): void {
  if (count > limits.fairArmies) refuse(`At most ${limits.fairArmies} armies can be fair all round, not ${count}.`)
}

/** Log odds, about 53 to 47: near enough that looking further would only make armies more alike. */
const goodEnough = 0.14

/** The estimate is less sure of armies that differ more, and so is any other player's way of fighting them. */
const doubtEach = 0.025

function unfairness(strengths: Strengths, ours: Makeup, theirs: Makeup): number {
  return Math.abs(estimatedEdge(strengths, ours, theirs)) + doubtEach * unlikeness(ours, theirs)
}

/** The seed some way further along its series. */
function later(seed: string, by: number): string {
  const { base, index } = parseSeed(seed)
  return seedText({ base, index: index + by })
}

/** The first of `tries` that is good enough, or else the best. */
function best<T>(
  tries: number,
  attempt: (index: number) => readonly [found: T, fault: number],
  enough = goodEnough,
): T {
  let [found, least] = attempt(0)
  for (let index = 1; index < tries && least > enough; index++) {
    const [next, fault] = attempt(index)
    if (fault < least) [found, least] = [next, fault]
  }
  return found
}

const opponentsTried = 300

export function fairOpponent(spec: ArmySpec, batch: Batch, strengths: Strengths, enemy: Pick<Army, 'units'>): Army {
  const read = makeupReader(spec)
  const theirs = read(enemy.units)
  return best(opponentsTried, (index) => {
    const army = at(rollBatch(spec, { ...batch, count: 1, seed: later(batch.seed, index) }), 0)
    return [army, unfairness(strengths, read(army.units), theirs)]
  })
}

/** Each army at an even place is plain luck, and the one after it is a match for it. */
export function fairPairs(spec: ArmySpec, { seed, count, firstPlace = 0 }: Batch, strengths: Strengths): Army[] {
  return span(0, count / 2 - 1).flatMap((pair) => {
    const from = (step: number): Batch => ({
      seed: later(seed, pair * (opponentsTried + 1) + step),
      count: 1,
      firstPlace: firstPlace + 2 * pair + step,
    })
    const first = at(rollBatch(spec, from(0)), 0)
    return [first, fairOpponent(spec, from(1), strengths, first)]
  })
}

type Candidate = { readonly army: Army; readonly makeup: Makeup; readonly key: string }

/** What a copy of an army that is already in the batch costs, against a slightly less even match. */
const costOfCopy = 0.06

/** Starting from one army, keeps adding whichever is fairest to all those before it. Gives them and their worst match. */
function gathered(strengths: Strengths, pool: readonly Candidate[], first: number, count: number): [Army[], number] {
  const worst = new Map(pool.map((candidate) => [candidate, 0]))
  const chosen: Candidate[] = []
  const copies = new Map<string, number>()
  const variety = Math.min(3, Math.ceil(count / 2))
  let fault = 0
  for (let next = at(pool, first); ;) {
    chosen.push(next)
    copies.set(next.key, (copies.get(next.key) ?? 0) + 1)
    fault = Math.max(fault, worst.get(next) ?? 0)
    worst.delete(next)
    if (chosen.length === count) return [chosen.map(({ army }) => army), fault]

    const latest = next.makeup
    const mustDiffer = copies.size < variety && chosen.length >= Math.min(count, 6) - (variety - copies.size)
    let least = Infinity
    for (const [candidate, sofar] of worst) {
      const match = Math.max(sofar, unfairness(strengths, candidate.makeup, latest))
      worst.set(candidate, match)
      const alike = copies.get(candidate.key) ?? 0
      const cost = match + alike * (mustDiffer ? 1 : costOfCopy)
      if (cost < least) [next, least] = [candidate, cost]
    }
  }
}

function worstMatch(strengths: Strengths, sides: readonly Makeup[]): number {
  return Math.max(
    0,
    ...sides.flatMap((ours, index) => sides.slice(index + 1).map((theirs) => unfairness(strengths, ours, theirs))),
  )
}

/** Armies that are a fair match for one another, whichever two are picked. */
export function fairBatch(spec: ArmySpec, batch: Batch, strengths: Strengths): Army[] {
  const { count, firstPlace = 0 } = batch
  const read = makeupReader(spec)
  if (spec.stock) {
    // Armies from one box share its figures, so they can only be chosen together.
    return best(Math.ceil(600 / count), (index) => {
      const armies = rollBatch(spec, { ...batch, seed: later(batch.seed, index * count) })
      return [
        armies,
        worstMatch(
          strengths,
          armies.map(({ units }) => read(units)),
        ),
      ]
    })
  }
  const pool = rollBatch(spec, { seed: batch.seed, count: 200 + 25 * count }).map((army): Candidate => {
    const makeup = read(army.units)
    return { army, makeup, key: [...makeup.kinds].map(String).toSorted().join() }
  })
  const armies = best(12, (first) => gathered(strengths, pool, first, count), 1.5 * goodEnough)
  return span(0, count - 1).map((place) => ({
    ...at(armies, place),
    letter: letterAt(firstPlace + place),
    colour: colourAt(firstPlace + place),
  }))
}
