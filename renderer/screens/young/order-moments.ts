import type { Question } from '#shared/dice.ts'
import type { Field, FieldOf } from '#shared/field.ts'
import { at, grouped, sum } from '#shared/lists.ts'
import type { BattleView, Card, Preview, Targets, UnitPanel } from '#shared/views/battle.ts'
import { formationDrawings } from '#shared/views/first-game.ts'
import { capitalized, diceText } from '#shared/words.ts'
import { orderOf, type Selection, throwsRealDice } from '../battle/selection.ts'
import { act, type Choice, type Moment, type Ordering, quietly, type Situation } from './moment.ts'

// From a chosen unit to the dice: what, at whom, how far, each choice of the action's, and the roll.

function whatToDo(situation: Situation, unit: Card, { offers }: UnitPanel): Moment {
  const { battle, controls } = situation
  const allowed = offers.filter(({ forbidden }) => !forbidden)
  const timely = allowed.filter((offer) => offer.timely)
  // Every game checks morale by itself, or asks to.
  const foremost = timely.length ? timely : allowed.filter(({ id }) => id !== 'morale')
  const choice = ({ id: action, label, hint, picture, aimed, instant }: UnitPanel['offers'][number]): Choice => ({
    label,
    hint,
    picture,
    run: () =>
      instant ? act(situation, { unit: unit.id, action }, 'app') : controls.select({ unit: unit.id, action, aimed }),
  })
  const wait = quietly(situation, { kind: 'acted', unit: unit.id, to: true })
  return {
    key: `what ${unit.id}`,
    question: 'What will they do?',
    unit,
    choices: foremost.map(choice),
    asides: [
      ...allowed.filter((offer) => !foremost.includes(offer)).map(choice),
      ...(unit.acted || unit.out || battle.turn.steps.length ? [] : [{ label: 'Stay still', run: wait }]),
    ],
    back: () => controls.select(null),
  }
}

function atWhom({ battle, controls, order }: Ordering, { title, enemies, lasting }: Targets): Moment {
  return {
    key: `whom ${order.unit} ${order.action}`,
    question: `${title}: which enemy?`,
    choices: enemies.map(({ unit, shots }) => {
      const card = at(battle.cards, unit)
      if (shots.every(({ forbidden }) => forbidden)) return { label: card.name, card, hint: shots[0]?.forbidden ?? '' }
      return { label: card.name, card, run: () => controls.aim(unit, undefined, lasting) }
    }),
    asides: [],
    back: () => controls.select({ unit: order.unit }),
  }
}

function howFar({ battle, controls, order }: Ordering, shots: Targets['enemies'][number]['shots']): Moment {
  return {
    key: `far ${order.unit} ${order.target}`,
    question: 'How far away are they?',
    drawing: { of: 'range', figure: at(battle.cards, order.unit).picture },
    choices: shots.flatMap(({ band, forbidden }) => {
      if (!band) return []
      const label = /^\d[^+]*$/.test(band.reach) ? `Up to ${band.reach}` : capitalized(band.reach)
      return {
        label,
        hint: forbidden ?? (/^\d/.test(band.label) ? undefined : band.label),
        run: forbidden ? undefined : () => controls.amend({ range: band.range }),
      }
    }),
    asides: [{ label: 'Too far', run: () => controls.select({ unit: order.unit }) }],
  }
}

function isQuestion(field: Field): field is FieldOf<'choice'> {
  return field.kind === 'choice' && field.options.length > 1
}

function which(ordering: Ordering, { id, label, value: usual, options }: FieldOf<'choice'>, preview: Preview): Moment {
  const { battle, controls, order } = ordering
  // A formation is the whole of its order, which is then given at once.
  const whole = id === 'formation' && preview.options.length === 1 && !preview.forbidden
  const choose = (value: string): unknown =>
    whole ? act(ordering, { ...order, options: { [id]: value } }, 'app') : controls.amend({ options: { [id]: value } })
  const figure = at(battle.cards, order.target ?? order.unit).picture
  return {
    key: `which ${order.unit} ${order.action} ${id}`,
    question: label.endsWith('?') ? label : `${label}?`,
    drawing: options.some(({ value }) => value === 'soft') ? { of: 'cover', figure } : undefined,
    choices: options.map(({ value, label: text, picture }) => {
      const formation = formationDrawings.find((one) => one === value)
      const drawing = formation && { of: formation, figure }
      return {
        label: text,
        picture,
        drawing,
        usual: value === usual,
        run: () => choose(value),
      }
    }),
    asides: [],
  }
}

/** The acting unit's own dice, with those that need the same faces together. What follows from them comes later. */
function firstDice(rolls: Preview['rolls']): Question[] {
  const thrown = rolls.filter(({ count }) => count > 0)
  const own = thrown.filter(
    ({ side, kind }, index) => !index || (kind === 'successes' && side === thrown[0]?.side && !thrown[index]?.varies),
  )
  return Array.from(grouped(own, ({ need }) => need).values(), (alike) => ({
    ...at(alike, 0),
    count: sum(alike.map(({ count }) => count)),
  }))
}

function ready(ordering: Ordering, { title, forbidden, warning, rolls, options }: Preview): Moment {
  const { battle, order } = ordering
  const toRoll = firstDice(rolls)
  const real = throwsRealDice(battle, order.unit)
  const all = options.filter((field) => field.kind !== 'choice')
  const only = options.flatMap((field) => (field.kind === 'choice' && field.options.length === 1 ? field.options : []))
  const using = (dice: 'app' | 'real') => () => act(ordering, order, dice)
  const choices: Choice[] = toRoll.length
    ? [
        { label: 'Roll!', picture: 'dice', usual: !real, run: using('app') },
        { label: 'I have real dice', usual: real, run: using('real') },
      ]
    : [{ label: 'Do it!', usual: true, run: using('app') }]
  return {
    key: `ready ${order.unit} ${order.action} ${Boolean(forbidden)}`,
    question: forbidden ? 'They cannot do that' : [title, ...only.map(({ label }) => label)].join(': '),
    lines: [forbidden ?? warning ?? []].flat(),
    toRoll: forbidden ? undefined : toRoll,
    fields: { all, wanted: Boolean(forbidden) || !toRoll.length },
    choices: forbidden ? [] : choices,
    asides: [],
  }
}

/** The selection without the last thing that was asked about it. */
function lessChosen(selection: Selection, { preview }: Situation): Selection {
  const { options = {}, range, target, unit } = selection
  const last = preview?.options.filter(isQuestion).findLast(({ id }) => id in options)
  if (last)
    return { ...selection, options: Object.fromEntries(Object.entries(options).filter(([id]) => id !== last.id)) }
  if (range !== undefined) return { ...selection, range: undefined }
  return target === undefined ? { unit } : { ...selection, target: undefined, options: {} }
}

function aimedMoment(ordering: Ordering, aimed: boolean | undefined): Moment | null {
  const { order, targets, preview, problem } = ordering
  if (aimed) {
    if (!targets) return null
    if (order.target === undefined) return atWhom(ordering, targets)
    const shots = targets.enemies.find(({ unit }) => unit === order.target)?.shots ?? []
    if (order.range === undefined && shots.some(({ band }) => band)) return howFar(ordering, shots)
  }
  if (problem) return { key: 'problem', question: 'They cannot do that', lines: [problem], choices: [], asides: [] }
  if (!preview) return null
  const open = preview.options.filter(isQuestion).find(({ id }) => order.options?.[id] === undefined)
  return open ? which(ordering, open, preview) : ready(ordering, preview)
}

/** Null while a view that it needs is being read. */
export function orderMoment(situation: Situation, selection: Selection): Moment | null {
  const { battle, controls, panel } = situation
  const order = orderOf(selection)
  const unit = at(battle.cards, selection.unit)
  if (!order) return panel ? whatToDo(situation, unit, panel) : null
  const moment = aimedMoment({ ...situation, order }, selection.aimed)
  const back = (): void => controls.select(lessChosen(selection, situation))
  return moment && { back, ...moment, unit, target: battle.cards[selection.target ?? -1] }
}

/** One roll of real dice, or a choice that the rules leave to a player. */
export function diceMoment({ battle, controls }: Situation, pending: NonNullable<BattleView['pending']>): Moment {
  const { order, question, answers } = pending
  const { kind, label, need, on, count, die, side, results } = question
  const pair = [order.unit, order.target ?? order.unit].map((id) => at(battle.cards, id))
  const roller = pair.find(({ army }) => battle.armies[army]?.side === side) ?? at(pair, 0)
  const common = { key: `dice ${answers.length} ${question.id}`, unit: roller, back: () => controls.resume('back') }
  if (kind === 'choice') {
    const choices = results.map(({ result, label: text, picture }) => ({
      label: text,
      picture,
      run: () => controls.answer({ by: 'pick', result }),
    }))
    return { ...common, question: label, choices, asides: [] }
  }
  const rolling = {
    ...common,
    question: `Roll ${die === 6 ? diceText(count) : die === 10 ? 'a ten-sided die' : 'two ten-sided dice'}`,
    asides: [{ label: 'Roll for me', picture: 'dice' as const, run: () => controls.answer({ by: 'app' }) }],
  }
  if (kind !== 'successes') {
    const lines = [kind === 'table' ? `${label}. ${need}.` : `${label}.`, 'Tap what you rolled.']
    return { ...rolling, lines, tapFaces: question, choices: [] }
  }
  const choices = results.map(({ result }) => ({
    label: String(result),
    run: () => controls.answer({ by: 'total', total: result }),
  }))
  return {
    ...rolling,
    lines: [`${label}.`, `How many show ${on === 6 ? 'a 6' : `${on} or more`}?`],
    toRoll: [question],
    choices,
  }
}
