import { unlessUnreadable } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import { overdraftOf, shortageOf, stockOf } from '#engine/army/box.ts'
import { editArmy } from '#engine/army/edit.ts'
import { armyName } from '#engine/army/names.ts'
import { emptyArmy, rollBatch } from '#engine/army/raise.ts'
import { freshSeed } from '#engine/army/seed.ts'
import { armySummary, armyView } from '#engine/army/view.ts'
import { periodNamed } from '#rules/index.ts'
import type { Army } from '#shared/army.ts'
import { limits } from '#shared/limits.ts'
import { at } from '#shared/lists.ts'
import type { ArmySummary, ArmyView } from '#shared/views/army.ts'
import { boxFor } from './boxes.ts'
import type { Context, Handlers } from './context.ts'
import { houseRules, loadArmy, openBox, takePlaces } from './saved.ts'

function viewOf(store: Store, id: string): ArmyView {
  const { army, revision, rules, settings } = loadArmy(store, id)
  const box = store.boxes.find(army.box)
  return {
    ...armyView(rules, army, settings),
    id,
    revision,
    period: periodNamed(army.period).period,
    box:
      box && army.box ? { id: army.box, name: box.name, problem: overdraftOf(openBox(store, army.box), army) } : null,
    canUndo: store.armies.can(id, 'undo'),
    canRedo: store.armies.can(id, 'redo'),
  }
}

function summaryOf(store: Store, id: string): ArmySummary {
  const saved = unlessUnreadable(() => loadArmy(store, id))
  if (saved) {
    const box = saved.army.box && store.boxes.find(saved.army.box) ? saved.army.box : null
    return armySummary(saved.rules, id, { ...saved.army, box })
  }
  const blank = { label: '', rules: '', period: '', periodName: '', box: null, units: 0, pictures: [] }
  return {
    ...blank,
    id,
    name: 'An army that cannot be read',
    letter: '?',
    colour: 'slate',
    legal: false,
    damaged: true,
  }
}

/** The list shows the newest first, so a batch goes in backwards to be listed in its own order. */
export function addArmies({ store, newId }: Context, armies: readonly Army[]): string[] {
  const ids = armies.map(() => newId())
  store.atomically(() => {
    for (let index = armies.length - 1; index >= 0; index--) store.armies.add(at(ids, index), at(armies, index))
  })
  return ids
}

export const armyHandlers: Handlers<'armies'> = {
  'armies.list': (search, { store }) => {
    const ids = store.armies.search({ ...search, limit: search.limit + 1 })
    return { armies: ids.slice(0, search.limit).map((id) => summaryOf(store, id)), more: ids.length > search.limit }
  },

  'armies.summaries': ({ ids }, { store }) => ids.map((id) => summaryOf(store, id)),

  'armies.get': ({ id }, { store }) => viewOf(store, id),

  'armies.create': ({ period }, context) =>
    context.store.atomically(() => {
      const { rules } = periodNamed(period)
      const name = armyName(rules, period, freshSeed(context.dice), 0)
      return at(addArmies(context, [emptyArmy(rules, period, name, takePlaces(context.store, 1))]), 0)
    }),

  'armies.edit': ({ id, revision, edit }, { store, dice }) => {
    const { army, rules, settings } = loadArmy(store, id)
    const stock = army.box && store.boxes.find(army.box) ? stockOf(openBox(store, army.box, id)) : null
    store.armies.change(id, revision, editArmy(army, edit, { rules, period: army.period, settings, stock }, dice))
    return viewOf(store, id)
  },

  'armies.undoOrRedo': ({ id, revision, way }, { store }) => {
    store.armies.undoOrRedo(id, revision, way)
    return viewOf(store, id)
  },

  'armies.duplicate': ({ id }, context) =>
    context.store.atomically(() => {
      const { army, rules } = loadArmy(context.store, id)
      const name = `${army.name.slice(0, limits.nameLength - ' (copy)'.length).toWellFormed()} (copy)`
      const { letter, colour } = emptyArmy(rules, army.period, name, takePlaces(context.store, 1, army))
      return at(addArmies(context, [{ ...army, name, letter, colour, box: null }]), 0)
    }),

  'armies.setDeleted': ({ ids, deleted }, { store }) => {
    store.atomically(() => ids.forEach((id) => store.armies.setDeleted(id, deleted)))
    return null
  },

  'armies.label': ({ ids, label }, { store }) => {
    store.atomically(() => {
      for (const id of ids) {
        const { army, revision } = loadArmy(store, id)
        store.armies.change(id, revision, { ...army, label })
      }
    })
    return null
  },

  'armies.roll': ({ period, box, opponent, seed, label = '', ...batch }, context) => {
    const { store, dice } = context
    const { rules } = periodNamed(period)
    const open = boxFor(store, period, box)
    const shortage = open && shortageOf(open, batch)
    if (shortage && !shortage.remedies.some((remedy) => remedy === batch.remedy)) return { shortage }

    return store.atomically(() => {
      const spec = { rules, period, settings: houseRules(store, rules), stock: open && stockOf(open) }
      const firstPlace = takePlaces(store, batch.count, opponent ? loadArmy(store, opponent).army : undefined)
      const armies = rollBatch(spec, { ...batch, seed: seed || freshSeed(dice), firstPlace })
      return {
        ids: addArmies(
          context,
          armies.map((army) => ({ ...army, label, box: box ?? null })),
        ),
      }
    })
  },
}
