import * as z from 'zod'
import { isolated } from '#shared/bidi.ts'
import { distanceText, type Measure, onTape } from '#shared/distance.ts'
import { say, term, worded } from '#shared/say.ts'
import { type Gap, gapSchema, objectionSchema, temperSchema } from '#shared/solo.ts'
import { called } from '../battle/unit.ts'
import { eventKind, fact } from '../event-kind.ts'
import { eventMaker, type Story } from '../procedure.ts'

const { unit, number, flag, text, wording } = fact

/** An enemy, or the words for anything else that a unit can head for. */
const goal = z.union([unit, z.object({ called: wording })])
export type Goal = z.infer<typeof goal>

export function goalName(to: Goal): string {
  return 'called' in to ? worded(to.called) : called(to)
}

/** "touching", "7 inches away" or "6 to 9 inches away". */
export function gapText(gap: Gap, measure: Measure): string {
  const toHalf = (inches: number): number => Math.round(inches * 2) / 2
  const most = distanceText(toHalf(gap.most), measure)
  if (gap.most === 0) return say('touching')
  if (gap.least === gap.most) return say('{most} away', { most })
  if (gap.least === 0) return say('within {most}', { most })
  return say('{least, number} to {most} away', { least: onTape(toHalf(gap.least), measure), most })
}

/** The events of a battle in which the app plays an army. */
export const soloStory = {
  'app-plays': eventKind({ name: text, temper: temperSchema }, ({ name, temper }) =>
    say('The app plays {name}, and is {temper, select, cautious {cautious} bold {bold} other {steady}}.', {
      name: isolated(name),
      temper,
    }),
  ),
  'app-hands-back': eventKind({ name: text }, ({ name }) =>
    say('The app hands back {name}.', { name: isolated(name) }),
  ),
  'app-waits': eventKind({ unit }, ({ unit }) => say('{unit} waits.', { unit: called(unit) })),
  'app-charges': eventKind(
    { unit, goal, charging: flag, inches: number, far: wording },
    ({ unit, goal, charging, far }) =>
      say('{unit} {charging, select, true {charges} other {runs}}: move it up to {far}, straight at {goal}.', {
        unit: called(unit),
        charging,
        far: term(far),
        goal: goalName(goal),
      }),
    ({ unit, inches }) => ({ move: { unit: unit.id, back: false, inches } }),
  ),
  'app-moved': eventKind(
    { unit, goal, away: flag, inches: number, short: flag },
    ({ unit, goal, away, inches, short }, measure) =>
      say(
        '{unit} has moved {short, select, true {part of the way} other {{far}}} {away, select, true {straight away from} other {toward}} {goal}.',
        { unit: called(unit), short, far: distanceText(inches, measure), away, goal: goalName(goal) },
      ),
    ({ unit, inches, short }) => ({ move: { unit: unit.id, back: false, ...(!short && { inches }) } }),
  ),

  'no-vehicle': eventKind({ unit }, ({ unit }) => say('{code} has no vehicle at hand.', { code: unit.code })),
  'no-reaction': eventKind({ unit }, ({ unit }) => say('Nobody reacts to {code}.', { code: unit.code })),
  'sees-nobody': eventKind({ unit }, ({ unit }) =>
    say('{code} can see none of those it was after.', { code: unit.code }),
  ),
  measured: eventKind({ unit, goal, gap: gapSchema }, ({ unit, goal, gap }, measure) => {
    const values = { code: unit.code, goal: 'called' in goal ? worded(goal.called) : goal.code }
    return gap.most === 0
      ? say('{code} is touching {goal}.', values)
      : say('From {code}, {goal} is {gap}.', { ...values, gap: gapText(gap, measure) })
  }),
  overruled: eventKind({ unit, objection: objectionSchema }, ({ unit, objection }) =>
    say(
      '{code} thinks again: {objection, select, hidden {it can’t see them} barred {it can’t reach them} uphill {they are uphill} stuck {it can’t go that way} other {measure again}}.',
      { code: unit.code, objection },
    ),
  ),
} satisfies Story

export const soloEvent = eventMaker<typeof soloStory>()
