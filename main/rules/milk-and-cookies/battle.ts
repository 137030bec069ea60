import { countStands, inPlay, withField, withState } from '#engine/battle/fighter.ts'
import { choiceField, toggleField } from '#engine/fields.ts'
import type { BattleRules } from '#engine/rule-set.ts'
import type { Field } from '#shared/field.ts'
import { sum } from '#shared/lists.ts'
import type { Prompt, Tag } from '#shared/views/battle.ts'
import { inContact } from './contact.ts'
import { firing } from './firing.ts'
import { type Milk, stateSchema, type Table, type Unit } from './game.ts'
import { look } from './look.ts'
import { standsDice } from './melee-dice.ts'
import { melee } from './melee.ts'
import { morale, rally } from './morale.ts'
import { charge, move, moveAndFire, reform, unfinishedMove } from './movement.ts'
import { formationsOf, piercesArmor } from './troops.ts'
import { batteries } from './volley.ts'
import { coverNames, covers, formations } from './words.ts'

function tags(unit: Unit, battle: Table): Tag[] {
  const { formation, cover, general } = unit.state
  const enemy = inContact(unit, battle)
  return [
    { text: formation ? formations[formation].label : look(unit.troops, unit.period).type },
    enemy && { text: `Fighting ${enemy.code}`, alert: true },
    countStands(unit, 'ready') === 0 && { text: 'Disorganized', alert: true },
    general && { text: 'General' },
    cover !== 'none' && { text: coverNames[cover] },
  ].filter((tag) => tag !== false && tag !== null)
}

function fields({ troops, period, state }: Unit): Field[] {
  return [
    ...(state.formation
      ? [choiceField('formation', 'Formation', state.formation, formations, formationsOf(troops, period))]
      : []),
    choiceField('cover', 'Cover', state.cover, covers),
    toggleField('general', 'General is here', state.general),
  ]
}

function set(unit: Unit, field: Field, battle: Table): Unit[] {
  const joining = field.id === 'general' && field.value === true
  const left = battle.units.filter((other) => joining && other.army === unit.army && other.state.general)
  return [...left.map((other) => withState(other, { general: false })), withField(unit, field)]
}

function promptFor(unit: Unit, battle: Table): Prompt[] {
  const enemy = inContact(unit, battle)
  if (enemy) {
    const due = unit.id < enemy.id && Math.max(unit.state.struck, enemy.state.struck) < battle.turn.number
    return due
      ? [{ text: `${unit.code} and ${enemy.code} fight again`, unit: unit.id, action: melee.id, target: enemy.id }]
      : []
  }
  const begun = unfinishedMove(unit, battle)
  if (begun === 'charge')
    return [{ text: `${unit.code} charged: if it reached, fight the melee`, unit: unit.id, action: melee.id }]
  return begun === 'move-and-fire' ? [{ text: `${unit.code} may now fire`, unit: unit.id, action: firing.id }] : []
}

function tanks(units: readonly Unit[]): number {
  return units.filter(({ troops }) => troops.type === 'tank').length
}

function tankHunters(units: readonly Unit[]): number {
  return units.filter(({ troops }) => troops.stands.some(piercesArmor)).length
}

function compare(units: readonly Unit[]): { label: string; value: string }[] {
  const guns = units.flatMap(({ troops }) => batteries(troops))
  const armored = [
    { label: 'Tanks', value: String(tanks(units)) },
    { label: 'Units that can hurt a tank', value: String(tankHunters(units)) },
  ]
  return [
    { label: 'Firing dice', value: String(sum(guns.map(({ stands, dice }) => stands * dice))) },
    { label: 'Longest range', value: `${Math.max(0, ...guns.map(({ ranges }) => ranges[1].inches))}"` },
    { label: 'Melee dice', value: String(sum(units.map(standsDice))) },
    ...(tanks(units) + tankHunters(units) > 0 ? armored : []),
  ]
}

export const battleRules: BattleRules<Milk> = {
  stateSchema,
  start: (troops, period) => ({
    formation: formationsOf(troops, period)[0] ?? null,
    cover: 'none',
    general: false,
    moved: null,
    struck: 0,
    contact: null,
  }),
  tags,
  fields,
  set,
  actions: [move, firing, moveAndFire, charge, melee, reform, rally, morale],
  order: ({ order }) => order,
  actionsEach: 1,
  steps: [],
  prompts: (battle) => battle.units.filter(inPlay).flatMap((unit) => promptFor(unit, battle)),
  breaking: ({ breaking }) => breaking,
  compare,
  warnings: (units, enemies) =>
    tanks(enemies) > 0 && tankHunters(units) === 0
      ? ['has nothing that can shoot the other side’s tanks. It needs a gun or a bazooka.']
      : [],
}
