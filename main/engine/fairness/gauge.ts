import type { JsonObject } from '#shared/json.ts'
import { at, repeated, sum } from '#shared/lists.ts'
import type { KindStrength } from '#shared/views/fairness.ts'
import { type Kind, kindsIn } from '../army/composition.ts'
import { rollBatch } from '../army/raise.ts'
import type { Entrant } from '../battle/join.ts'
import type { Matchup } from '../simulation/matchup.ts'
import { estimatedEdge, makeupReader, type Period, type Strengths } from './estimate.ts'
import { shareAt } from './tally.ts'

// Weighs a new kind of unit. Twin armies of a familiar period fight, one with two allied units of the new kind and the
// other with two of the commonest kind. The estimate says how each familiar kind would do in the same trial.

const trial = { armies: 40, games: 8, allies: 2 }

/** A difference in the share of wins that these games can be trusted to show. */
const telling = 0.06

export type Gauge = {
  readonly matchups: readonly Matchup[]
  readonly games: number
  reading(share: number): KindStrength
}

export function gaugeOf(familiar: Period, strengths: Strengths, period: string, troops: JsonObject): Gauge {
  const { rules, settings } = familiar
  const rolled = rules.composition.rows(familiar.period).flatMap(({ source }) => kindsIn(source))
  // The fit lists its kinds from the commonest.
  const kinds = Object.keys(strengths.kinds).flatMap((id) => rolled.find((kind) => kind.id === id) ?? [])
  const yardstick = at(kinds, 0)
  const allies = (given: JsonObject): Entrant['army']['units'] =>
    repeated(trial.allies, { name: 'Ally', group: '', troops: given })
  const armies = rollBatch({ ...familiar, stock: null }, { seed: 'gauge', count: trial.armies }).map((army) => ({
    ...army,
    units: army.units.slice(0, -trial.allies),
    rolls: [],
  }))

  const read = makeupReader(familiar)
  const shareWith = (kind: Kind): number => {
    const edges = armies.map(({ units }) =>
      estimatedEdge(
        strengths,
        read([...units, ...allies(kind.troops(settings))]),
        read([...units, ...allies(yardstick.troops(settings))]),
      ),
    )
    return sum(edges.map(shareAt)) / edges.length
  }

  return {
    games: trial.games,
    matchups: armies.map((army) => ({
      scenario: 'pitched-battle',
      settings,
      entrants: [
        { army, side: 0, player: '' },
        { army, side: 1, player: '' },
        { army: { ...army, period, units: allies(troops) }, side: 0, player: '' },
        { army: { ...army, units: allies(yardstick.troops(settings)) }, side: 1, player: '' },
      ],
    })),
    reading(share) {
      const ladder = kinds.map((kind) => ({ label: kind.label, picture: kind.picture, share: shareWith(kind) }))
      const apart = (rung: { share: number }): number => Math.abs(rung.share - share)
      const nearest = at(
        ladder.toSorted((a, b) => apart(a) - apart(b)),
        0,
      )
      const than = share > nearest.share ? 'Stronger than' : 'Weaker than'
      const how =
        apart(nearest) <= telling
          ? 'About as strong as'
          : apart(nearest) > 3 * telling
            ? `Much ${than.toLowerCase()}`
            : than
      const inTen = Math.round(10 * share)
      return {
        picture: nearest.picture,
        headline: `${how} ${nearest.label.toLowerCase()}`,
        evidence: `An army with two of these wins about ${inTen} ${inTen === 1 ? 'game' : 'games'} in 10 against its twin with two units of ${yardstick.label.toLowerCase()}. It is an estimate, from ${trial.armies * trial.games} practice games under the usual rules.`,
      }
    },
  }
}
