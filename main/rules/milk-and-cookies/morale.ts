import { type Action, plan } from '#engine/battle/action.ts'
import { called, countStands, standsLeft, withState } from '#engine/battle/unit.ts'
import { namedChart, oftenText } from '#engine/forecast.ts'
import { chanceOf, type Odds } from '#engine/odds.ts'
import { explain, lookUp, type Procedure, type Reason, say } from '#engine/procedure.ts'
import type { StandState } from '#shared/battle.ts'
import { clamp } from '#shared/lists.ts'
import type { Forecast } from '#shared/views/battle.ts'
import { countedInWords, inchesText, listed, percentText, signed } from '#shared/words.ts'
import type { Milk, Settings, Unit } from './game.ts'
import { whyLocked } from './contact.ts'
import { oneMove } from './movement.ts'
import { moraleInCover, moraleModifiers } from './tables.ts'
import { qualities } from './words.ts'

type Verdict = 'pass' | 'fail'

function moraleNumber(unit: Unit, { morale, moraleNumber: full }: Settings): number {
  return morale === 'fixed' ? full : Math.ceil((full * standsLeft(unit)) / unit.stands.length)
}

function modifiers({ troops, state }: Unit): { label: string; value: number }[] {
  return [
    { label: qualities[troops.quality].label, value: moraleModifiers[troops.quality] },
    { label: 'In cover', value: state.cover === 'none' ? 0 : moraleInCover },
  ].filter(({ value }) => value !== 0)
}

function moraleReasons(unit: Unit, settings: Settings): Reason[] {
  const left = `${standsLeft(unit)} of ${unit.stands.length} stands`
  return [
    { text: `With ${left}, ${unit.code} has a morale number of ${moraleNumber(unit, settings)}.`, rule: 'morale' },
    ...modifiers(unit).map(({ label, value }) => ({ text: `${label}: ${signed(value)} to the morale die.` })),
  ]
}

function moraleRoll(unit: Unit, settings: Settings): Procedure<Verdict> {
  const most = modifiers(unit).reduce((number, { value }) => number - value, moraleNumber(unit, settings))
  const shown = clamp(most, 1, 5)
  return lookUp<Verdict>({
    label: `${unit.code} morale`,
    count: 1,
    die: 6,
    side: unit.side,
    need: shown === 1 ? 'Needs a 1' : `Needs ${shown} or less`,
    rows: [
      { value: 'pass', label: 'Passes', merit: 1 },
      { value: 'fail', label: 'Fails', merit: 0 },
    ],
    read: (natural, modified) => (natural === 1 || (natural !== 6 && modified <= most) ? 'pass' : 'fail'),
  })
}

function withAll(unit: Unit, state: StandState): Unit {
  return { ...unit, stands: unit.stands.map((stand) => (stand === 'lost' ? stand : state)) }
}

/** The morale check for a unit that has just gone from `before` to `after`, if it needs one. */
export function* checkAfterLoss(before: Unit, after: Unit, settings: Settings): Procedure<Verdict | null> {
  if (settings.morale === 'off' || standsLeft(after) === 0 || standsLeft(after) === standsLeft(before)) return null
  for (const { text, rule } of moraleReasons(after, settings)) yield* explain(text, rule)
  return yield* moraleRoll(after, settings)
}

/** Tells the players what to do with a unit's figures, and gives the unit as it ends up. */
export function* aftermath(before: Unit, after: Unit, verdict: Verdict | null, beaten = false): Procedure<Unit> {
  if (standsLeft(after) === 0) {
    yield* say(`${called(after)} is knocked out. Take it off the table.`)
    return withState(after, { contacts: [] })
  }
  if (verdict === 'fail' && countStands(before, 'ready') === 0) {
    yield* say(`${called(after)} has had enough and runs away. Take it off the table.`)
    return { ...withState(after, { contacts: [] }), gone: 'Ran away' }
  }

  const lost = standsLeft(before) - standsLeft(after)
  const shaken = after.stands.some((stand, index) => stand === 'disorganized' && before.stands[index] === 'ready')
  const fallsBack = beaten || verdict === 'fail'
  const steps = [
    lost > 0 && `take away ${countedInWords(lost, 'stand')}`,
    verdict === 'fail'
      ? `mark ${lost ? 'the rest' : 'every stand'} disorganized`
      : shaken && 'mark one stand disorganized',
    fallsBack && `move back ${inchesText(oneMove(after))}`,
  ].filter((step) => step !== false)
  const nerve = { pass: ' keeps its nerve', fail: ' loses its nerve', none: '' }[verdict ?? 'none']
  if (steps.length || verdict) yield* say(`${called(after)}${nerve}${steps.length ? `: ${listed(steps)}` : ''}.`)

  const ended = verdict === 'fail' ? withAll(after, 'disorganized') : after
  return fallsBack ? withState(ended, { contacts: [] }) : ended
}

function verdictForecast(odds: Odds<Verdict>): Forecast {
  const passes = chanceOf(odds, (verdict) => verdict === 'pass')
  return {
    sentence: `They pass ${oftenText(passes)}.`,
    glance: percentText(passes),
    charts: [
      namedChart('The morale roll', odds, ['Pass', 'Fail'], (verdict) => (verdict === 'pass' ? 'Pass' : 'Fail')),
    ],
  }
}

export const morale: Action<Milk> = {
  id: 'morale',
  label: 'Check morale',
  picture: 'medal',
  offer: () => ({ hint: '' }),
  plan: ({ unit, battle }) =>
    plan({
      cost: 0,
      working: moraleReasons(unit, battle.settings),
      decide: () => moraleRoll(unit, battle.settings),
      forecast: verdictForecast,
      *apply(verdict) {
        return [yield* aftermath(unit, unit, verdict)]
      },
    }),
}

export const rally: Action<Milk> = {
  id: 'rally',
  label: 'Rally',
  picture: 'rally',
  offer: (unit) => ({ hint: '', idle: countStands(unit, 'disorganized') === 0 }),
  plan: ({ unit, battle }) =>
    plan({
      forbidden: whyLocked(unit, battle),
      working: [{ text: 'To rally, pass the morale roll.', rule: 'turns' }, ...moraleReasons(unit, battle.settings)],
      decide: () => moraleRoll(unit, battle.settings),
      forecast: verdictForecast,
      *apply(verdict) {
        yield* say(
          `${called(unit)} ${verdict === 'pass' ? 'rallies! All its stands are ready again' : 'does not rally this time'}.`,
        )
        return verdict === 'pass' ? [withAll(unit, 'ready')] : []
      },
    }),
}
