import { changed, eachChanged, fieldsOf, itemsOf, type Loose } from './loose.ts'

// Version 1 went by words and positions where version 2 goes by ids. These tables are that release's own, written out
// here so that no later change to a game can alter what an old battle means.

const steps: Readonly<Record<string, readonly string[]>> = {
  'mice-matrix': `sendOrders placeChits gunfire gunfireMorale musketry musketryMorale skirmishResults revealChits
    declareCharges facing chargeMoves otherMoves gunMoves readOrders objectives newMelees meleeMorale pursuit
    pursuitMorale engagedMelees engagedMorale`.split(/\s+/),
}

const breakings: Readonly<Record<string, (units: number) => number>> = {
  'over-half': (units) => Math.floor(units / 2) + 1,
  half: (units) => Math.ceil(units / 2),
  'two-thirds': (units) => Math.ceil((units * 2) / 3),
  all: (units) => units,
}

/** The ids of the rolls that were labelled with a unit's code and then these words. */
const unitRolls: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^morale$/, ['morale']],
  [/^morale loss$/, ['loss']],
  [/^(charging|defending)$/, ['charge']],
  [/^saves: (.* cover|fortified)$/, ['save:cover']],
  [/^saves: skirmishing$/, ['save:skirmish']],
  [/^saves: the firer moved$/, ['save:moved']],
  [/^saves: .*armor$/, ['armor', ...[3, 4, 5, 6].map((on) => `tank-table-${on}`)].map((save) => `save:${save}`)],
]

function rollKeys(label: string, actor: Loose, target: Loose): string[] {
  const named = [actor, target].filter(({ code }) => label.startsWith(`${String(code)} `))
  if (named.length) {
    return named.flatMap(({ code, name, side }) => {
      const words = label.slice(String(code).length + 1)
      const ids = words === name ? ['blows', 'percent'] : (unitRolls.find(([form]) => form.test(words))?.[1] ?? [])
      return ids.map((id) => `${id}/${String(side)}`)
    })
  }
  if (label === 'Rout distance') return ['distance']
  const weapon = `hits:${label.toLowerCase().replaceAll(' ', '-')}`
  return [
    `${label === 'Charge distance' ? 'distance' : label === 'Fire total' ? 'fire' : weapon}/${String(actor.side)}`,
  ]
}

function withRollKeys(order: Loose, units: readonly Loose[]): Loose {
  if (order.modifiers === undefined) return order
  const [actor = {}, target = {}] = [units[Number(order.unit)], units[Number(order.target)]]
  const keyed = (modifiers: Loose): Loose => ({
    ...modifiers,
    ...Object.fromEntries(
      Object.entries(modifiers).flatMap(([label, value]) => rollKeys(label, actor, target).map((key) => [key, value])),
    ),
  })
  return { ...order, modifiers: changed(order.modifiers, keyed) }
}

function goneId(words: unknown): unknown {
  return typeof words !== 'string' ? words : words === 'Surrendered' ? 'surrendered' : 'ran-away'
}

function resultOf({ armies, units, settings, turn }: Loose): Loose | null {
  const breaksAt = new Map(Object.entries(breakings)).get(String(fieldsOf(settings).breaking ?? 'over-half'))
  const all = itemsOf(units).map(({ army, side, stands, gone }) => {
    const states: unknown[] = Array.isArray(stands) ? stands : []
    return { army, side, stands: states.length, left: gone ? 0 : states.filter((state) => state !== 'lost').length }
  })
  const holds = (side: number): boolean =>
    itemsOf(armies).some((army, index) => {
      const own = all.filter((unit) => unit.army === index)
      return army.side === side && own.filter(({ left }) => !left).length < (breaksAt?.(own.length) ?? Infinity)
    })
  if (holds(0) && holds(1)) return null
  const losses = [0, 1].map((side) => {
    const own = all.filter((unit) => unit.side === side)
    const stands = own.reduce((lost, unit) => lost + unit.stands - unit.left, 0)
    return { units: own.filter(({ left }) => !left).length, stands }
  })
  return { winner: holds(0) ? 0 : holds(1) ? 1 : null, why: 'beaten', turn: fieldsOf(turn).number, losses }
}

/** Dates, and the library's ids, were not kept, so they are left for the schemas' defaults. */
export function toVersion2(old: Loose): Loose {
  const battle = fieldsOf(old.battle)
  const ids = new Map(Object.entries(steps)).get(String(battle.rules))
  const turnWithId = (turn: unknown): unknown =>
    changed(turn, (fields) => ({ ...fields, step: ids ? (ids[Number(fields.step)] ?? fields.step) : null }))
  // Trucks carried nobody then, and a battle keeps the rules that it began with.
  const keptSettings = (settings: unknown): unknown =>
    battle.rules === 'milk-and-cookies' ? changed(settings, (fields) => ({ ...fields, transport: false })) : settings
  const upgraders = new Map([
    ['gone', goneId],
    ['turn', turnWithId],
    ['settings', keptSettings],
  ])
  const changeWithIds = (change: Loose): Loose => {
    const withId = upgraders.get(String(change.field))
    return withId ? { ...change, before: withId(change.before), after: withId(change.after) } : change
  }
  return {
    ...old,
    battle: changed(old.battle, () => ({
      ...battle,
      settings: keptSettings(battle.settings),
      turn: turnWithId(battle.turn),
      units: eachChanged(battle.units, (unit) => ({ ...unit, gone: goneId(unit.gone) })),
    })),
    entries: eachChanged(old.entries, (entry) => ({
      ...entry,
      changes: eachChanged(entry.changes, changeWithIds),
      by: { who: 'host' },
    })),
    pending: changed(old.pending, (pending) => ({
      ...pending,
      order: changed(pending.order, (order) => withRollKeys(order, itemsOf(battle.units))),
    })),
    about: { result: resultOf(battle) },
  }
}
