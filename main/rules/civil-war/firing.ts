import type { Action, Band, Situation } from '#engine/battle/action.ts'
import { called, standsLeft, withState } from '#engine/battle/unit.ts'
import { toggleField } from '#engine/fields.ts'
import { countChart, lossForecast, oftenText } from '#engine/forecast.ts'
import { average, chanceOf, type Odds } from '#engine/odds.ts'
import { type Reason, say, total } from '#engine/procedure.ts'
import { at } from '#shared/lists.ts'
import type { Forecast } from '#shared/views/battle.ts'
import { diceText, listed } from '#shared/words.ts'
import { batteryBands, batteryOptions, batteryVolley, keeping, typedRange } from './battery.ts'
import { combinedVolley, friendsOf, partnerOptions } from './combined.ts'
import { coverFields, coverOf, coverReasons } from './cover.ts'
import { type Volley, whyNoFire } from './firepower.ts'
import type { CivilWar, Settings, Unit } from './game.ts'
import { usableBands } from './ranges.ts'
import { resultFor, resultsIn, underFire } from './results.ts'
import { isMounted, isRegiment, lossNoun } from './troops.ts'
import { actionOrReaction, joiningIn } from './turns.ts'
import { numberText } from './words.ts'

function bandsFor(unit: Unit): Band[] {
  return isRegiment(unit) ? usableBands(unit.troops.weapon, isMounted(unit)) : batteryBands(unit)
}

function hintFor(unit: Unit): string {
  if (!isRegiment(unit) && !unit.state.ranges.length) return 'your own numbers'
  const { reach } = at(bandsFor(unit), -1)
  return reach.startsWith('under') ? reach : `to ${reach}`
}

/** The volley, and everyone who fires it as they are afterwards. */
function shotFor({ unit, battle, range, chosen }: Situation<CivilWar>): { volley: Volley; firers: Unit[] } {
  if (!isRegiment(unit)) {
    const typed = typedRange(chosen)
    const firers = [withState(unit, { ranges: keeping(unit.state.ranges, typed) })]
    return { volley: batteryVolley(unit, typed, range), firers }
  }
  const partners = friendsOf(unit, battle).filter(({ id }) => chosen.list('partners').includes(String(id)))
  const firers = [unit, ...partners.map((partner) => joiningIn(partner, battle))]
  return {
    volley: combinedVolley([unit, ...partners], battle, range, chosen.toggle('desperation')),
    firers: firers.map((firer) => withState(firer, { openingVolley: false })),
  }
}

function totalReasons(
  unit: Unit,
  { firepower, dice, modifier }: Volley,
  cover: number,
  { referee }: Settings,
): Reason[] {
  const adjustments = [modifier, cover].filter(Boolean).map((value) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)}`)
  return [
    {
      text: `Fire total: ${firepower} FP + ${dice ? diceText(dice) : 'no dice'}${adjustments.join('')}.`,
      rule: isRegiment(unit) ? 'best-and-worst' : 'batteries',
    },
    referee === 'app'
      ? { text: 'The chart lacks its results table, so the one on the Rules screen gives the effect.', rule: 'results' }
      : { text: 'You look the total up yourselves, and say what it does.', rule: 'referee' },
  ]
}

function fireForecast(odds: Odds<number>, target: Unit, settings: Settings): Forecast {
  const usual = average(odds, Number).toFixed(1).replace('-', '−')
  const sentence = `The fire total averages ${usual}.`
  const totals = countChart('The fire total', odds, Number)
  if (settings.referee === 'players') return { sentence, glance: usual, charts: [totals] }

  const results = resultsIn(settings)
  const lost = (score: number): number => Math.min(resultFor(score, results).figures, standsLeft(target))
  const losses = lossForecast(odds, lost, lossNoun(target.troops))
  const canFail = target.state.formation !== 'routed'
  const checks = chanceOf(
    odds,
    (score) => canFail && resultFor(score, results).check && lost(score) < standsLeft(target),
  )
  return {
    sentence: `${sentence} ${losses.sentence}${checks > 0 ? ` They check morale ${oftenText(checks)}.` : ''}`,
    glance: losses.glance,
    charts: [totals, ...losses.charts],
  }
}

export const fire: Action<CivilWar> = {
  id: 'fire',
  label: 'Fire',
  picture: 'target',
  aimed: 'how many figures it would lose on average (the fire total instead, if you look up the results yourselves)',
  offer: (unit) => ({ hint: hintFor(unit), forbidden: whyNoFire(unit) }),
  bands: bandsFor,
  options: ({ unit, target, battle, range }) => [
    ...coverFields('Their cover', target, battle.settings),
    ...(isRegiment(unit)
      ? [toggleField('desperation', 'Desperation fire', false), ...partnerOptions(unit, battle)]
      : batteryOptions(unit, range)),
  ],
  plan(situation) {
    const { unit, battle, chosen } = situation
    const { settings } = battle
    const target = withState(situation.target, { cover: chosen.text('cover') })
    const cover = coverOf(target, settings)?.modifier ?? 0
    const { volley, firers } = shotFor(situation)
    const plus = volley.firepower + volley.modifier + cover

    return actionOrReaction(unit, battle, {
      forbidden: volley.forbidden,
      working: [...volley.working, ...coverReasons(target, settings), ...totalReasons(unit, volley, cover, settings)],
      decide: () => total({ label: 'Fire total', count: volley.dice, plus, side: unit.side }),
      forecast: (odds: Odds<number>) => fireForecast(odds, target, settings),
      *apply(score: number) {
        const deed = firers.length > 1 ? 'fire together' : 'fires'
        yield* say(
          `${listed(firers.map(called))} ${deed} at ${called(target)}: the fire total is ${numberText(score)}.`,
        )
        return [...firers, yield* underFire(target, score, settings)]
      },
    })
  },
}
