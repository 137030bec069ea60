import type { Store } from '#db/store.ts'
import { boxView, type OpenBox } from '#engine/army/box.ts'
import { kindsFor } from '#engine/army/composition.ts'
import { periodNamed } from '#rules/index.ts'
import { at } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import type { Handlers } from './context.ts'
import { loadArmy, openBox } from './saved.ts'

/** The box that a roll is to keep to, if any. */
export function boxFor(store: Store, period: string, id: string | undefined): OpenBox | null {
  if (id === undefined) return null
  const open = openBox(store, id)
  return open.box.period === period ? open : refuse(`${open.box.name} holds figures for another period.`)
}

export const boxHandlers: Handlers<'boxes'> = {
  'boxes.list': (_, { store }) =>
    store.boxes.list().map(({ id, box }) => {
      const open = openBox(store, id)
      const out = open.out.map(({ name }, index) => ({ id: at(open.outIds, index), name }))
      return { ...boxView(open), id, period: periodNamed(box.period).period, out }
    }),

  'boxes.create': ({ period }, { store, newId }) => {
    const id = newId()
    const others = store.boxes.list().filter(({ box }) => box.period === period).length
    store.boxes.save(id, {
      name: `My ${periodNamed(period).period.name} box${others ? ` ${others + 1}` : ''}`,
      period,
      figures: {},
    })
    return id
  },

  'boxes.edit': ({ id, name, figures = {} }, { store }) => {
    const box = store.boxes.get(id)
    const kinds = kindsFor(periodNamed(box.period).rules.composition, box.period).map((kind) => kind.id)
    if (Object.keys(figures).some((kind) => !kinds.includes(kind))) refuse('This period has no such kind of unit.')
    store.boxes.save(id, { ...box, name: name ?? box.name, figures: { ...box.figures, ...figures } })
    return null
  },

  'boxes.setDeleted': ({ id, deleted }, { store }) => {
    store.boxes.setDeleted(id, deleted)
    return null
  },

  'boxes.putBack': ({ id, army: only }, { store }) => {
    store.atomically(() => {
      for (const out of openBox(store, id).outIds.filter((army) => army === (only ?? army))) {
        const { army, revision } = loadArmy(store, out)
        store.armies.change(out, revision, { ...army, box: null })
      }
    })
    return null
  },
}
