import * as z from 'zod'
import { checkRevision } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import { answerRoll } from '#engine/answer.ts'
import { overdraftOf, stockOf } from '#engine/army/box.ts'
import { type ArmySpec, rollUnits, type Recruit } from '#engine/army/roll-units.ts'
import { colourAt, letterAt } from '#engine/army/names.ts'
import { namedUnits, rolledArmy } from '#engine/army/raise.ts'
import { freshSeed, parseSeed } from '#engine/army/seed.ts'
import { ownPeriodOf } from '#engine/army/own-period.ts'
import { armyTable, checkFinished } from '#engine/army/table.ts'
import { type Answerer, appDice, play, type Play } from '#engine/play.ts'
import { questionFor } from '#engine/roll.ts'
import { settingsOf } from '#engine/rulings.ts'
import { periodNamed, type PeriodWithRules } from '#rules/index.ts'
import type { Unit } from '#shared/army.ts'
import { remedySchema } from '#shared/box.ts'
import { answerSchema } from '#shared/dice.ts'
import { at } from '#shared/lists.ts'
import { periodDataSchema } from '#shared/period.ts'
import { refuse } from '#shared/refusal.ts'
import { jsonObjectSchema } from '#shared/schemas.ts'
import type { WizardView } from '#shared/views/army.ts'
import type { Period } from '#shared/views/rules.ts'
import type { Context, Handlers } from './context.ts'
import { findBox, planRoll } from './figures.ts'
import { addArmies } from './keeping.ts'
import { findPeriodIn, houseRules, loadArmy, takePlaces, periodIn } from './saved.ts'

const wizardSchema = z.object({
  revision: z.int(),
  period: z.string(),
  box: z.string().optional(),
  remedy: remedySchema.optional(),
  opponent: z.string().optional(),
  /** A period of the player's, the house rules and the box as they were at the start, so that nothing done meanwhile can undo a roll. */
  ownPeriod: periodDataSchema.optional(),
  settings: jsonObjectSchema,
  stock: z.array(z.tuple([z.string(), z.int()])).nullable(),
  /** Whether to leave enough in the box for an opponent. */
  spare: z.boolean().default(false),
  shape: z.array(z.int().nonnegative()).optional(),
  /** Only the names come from this seed. The rolls are the player's. */
  seed: z.string(),
  place: z.int(),
  answers: z.array(answerSchema),
  /** The finished army, which is saved as soon as its last roll is in. */
  army: z.string().nullable(),
})
type Wizard = z.infer<typeof wizardSchema>

function stored(store: Store): Wizard | null {
  const wizard = store.preferences.get('wizard', wizardSchema)
  // Undoing the making of a period can take it out of the library altogether.
  return wizard && findPeriodIn(store, wizard.period) ? wizard : null
}

function periodOf({ period, ownPeriod }: Wizard): PeriodWithRules {
  return periodNamed(period, ownPeriod && [ownPeriod])
}

function halfRolled(store: Store): Period | null {
  const wizard = stored(store)
  return wizard && !wizard.army && wizard.answers.length > 0 ? periodOf(wizard).period : null
}

function current(store: Store, revision?: number): Wizard {
  const wizard = stored(store) ?? refuse('No army is being rolled. Start one from the home screen.')
  checkRevision(wizard.revision, revision ?? wizard.revision)
  return wizard
}

function replay(wizard: Wizard, answerer?: Answerer): { spec: ArmySpec; played: Play<Recruit[]>; units: Unit[] } {
  const { rules } = periodOf(wizard)
  const stock = wizard.stock && new Map(wizard.stock)
  const { period, spare, shape } = wizard
  const spec = { rules, period, settings: settingsOf(rules, wizard.settings), stock, spare, shape, standIns: true }
  const played = play(rollUnits(spec), wizard.answers, answerer)
  return { spec, played, units: namedUnits(spec, played.shown as Recruit[], parseSeed(wizard.seed), wizard.remedy) }
}

function viewOf(store: Store, wizard: Wizard): WizardView {
  const { rules, period } = periodOf(wizard)
  const { played, units } = replay(wizard)
  const army = wizard.army ? { id: wizard.army, ...loadArmy(store, wizard.army).army } : null
  const last = played.rolls.at(-1)
  const box = findBox(store, wizard.box)
  const soFar = { name: 'this army', period: period.id, units }
  return {
    revision: wizard.revision,
    period,
    colour: colourAt(wizard.place),
    letter: letterAt(wizard.place),
    question: played.open && !army ? questionFor(played.open, 0) : null,
    answers: played.answers,
    previous: last ? questionFor(last, 0) : null,
    slots: (army?.units ?? units).map(({ name, troops, standIn }) => ({
      ...rules.units.look(troops, period.id),
      name,
      standIn,
    })),
    size: wizard.shape?.length ?? armyTable(rules, period.id).size,
    army: army && { id: army.id, name: army.name },
    opponent: wizard.opponent ?? null,
    box: box?.id ?? null,
    boxProblem: box && (army ? overdraftOf(box, [army]) : overdraftOf({ ...box, out: [...box.out, soFar] }, [soFar])),
  }
}

/** Plays the wizard as far as it will go, and saves it, with its army if that is now complete. */
function carryOn(context: Context, wizard: Wizard, answerer?: Answerer): WizardView {
  const { store } = context
  return store.atomically(() => {
    const { spec, played, units } = replay(wizard, answerer)
    const rolled = {
      ...rolledArmy(spec, units, played.answers, parseSeed(wizard.seed), wizard.place),
      box: wizard.box ?? null,
    }
    const army = wizard.army ?? (played.open ? null : at(addArmies(context, [rolled]), 0))
    const next = { ...wizard, answers: played.answers, army, revision: wizard.revision + 1 }
    store.preferences.set('wizard', next)
    return viewOf(store, next)
  })
}

export const wizardHandlers: Handlers<'wizard'> = {
  'wizard.start': (start, context) => {
    const { store, dice } = context
    const { rules } = periodIn(store, start.period)
    checkFinished(armyTable(rules, start.period))
    const settings = houseRules(store, rules)
    const { box, opponent, shape, shortage } = planRoll(store, { ...start, count: 1 })
    if (shortage) return { shortage, setAside: null }

    const setAside = halfRolled(store)
    store.deeds.record(`setting aside the half-rolled ${setAside?.name ?? ''} army`, () => {
      if (setAside) store.deeds.note('preference', 'wizard')
      const place = takePlaces(store, 1, opponent)
      carryOn(context, {
        ...start,
        ownPeriod: ownPeriodOf(rules, start.period),
        settings,
        stock: box && [...stockOf(box)],
        spare: true,
        shape,
        revision: stored(store)?.revision ?? 0,
        seed: freshSeed(dice),
        place,
        answers: [],
        army: null,
      })
    })
    return { shortage: null, setAside }
  },

  'wizard.unfinished': (_, { store }) => halfRolled(store),

  'wizard.get': (_, { store }) => viewOf(store, current(store)),

  'wizard.answer': ({ revision, reply }, context) => {
    const wizard = current(context.store, revision)
    const { played } = replay(wizard)
    if (!played.open || wizard.army) refuse('The army is complete.')
    return carryOn(context, {
      ...wizard,
      answers: [...played.answers, answerRoll(played.open, reply, 0, context.dice)],
    })
  },

  'wizard.back': ({ revision }, context) =>
    context.store.atomically(() => {
      const wizard = current(context.store, revision)
      const { answers } = replay(wizard).played
      if (!answers.length) refuse('There is no roll to take back.')
      if (wizard.army && !context.store.armies.withdraw(wizard.army)) {
        refuse('This army has been changed since it was rolled. Roll a unit again on its own screen instead.')
      }
      return carryOn(context, { ...wizard, answers: answers.slice(0, -1), army: null })
    }),

  'wizard.finish': ({ revision }, context) => carryOn(context, current(context.store, revision), appDice(context.dice)),
}
