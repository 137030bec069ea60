import { unlessUnreadable } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import { beginBattle, deploy, type Entrant, entrantsOf } from '#engine/battle/begin.ts'
import { outcomeText, sideViews } from '#engine/battle/strength.ts'
import { matchupOf } from '#engine/battle/view.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import type { Checked } from '#shared/api.ts'
import type { JsonObject } from '#shared/json.ts'
import { refuse } from '#shared/refusal.ts'
import type { BattleSummary } from '#shared/views/battle.ts'
import type { Context, Handlers } from './context.ts'
import { loadArmy } from './saved.ts'
import { loadBattle } from './saved-battle.ts'

type Lineup = { readonly rules: RuleSet; readonly settings: JsonObject; readonly entrants: readonly Entrant[] }

function lineupOf(store: Store, chosen: Checked<'battles.start'>['entrants']): Lineup {
  const entrants = chosen.map((entrant) => ({ ...entrant, ...loadArmy(store, entrant.army) }))
  const { rules, settings } = entrants[0] ?? refuse('A battle needs at least one army on each side.')
  const other = entrants.find((entrant) => entrant.rules !== rules)
  if (other) refuse(`${other.army.name} is an army for ${other.rules.name}, so it cannot join a ${rules.name} battle.`)
  return { rules, settings, entrants }
}

function start({ store, dice, newId }: Context, { rules, settings, entrants }: Lineup): string {
  const id = newId()
  const { battle, entry } = beginBattle(rules, entrants, settings, dice)
  store.battles.add(id, { battle, cursor: 0, pending: null, entries: [entry] })
  return id
}

function summaryOf(store: Store, id: string): BattleSummary {
  const loaded = unlessUnreadable(() => loadBattle(store, id))
  if (!loaded) return { id, name: 'A battle that cannot be read', turn: 0, outcome: null, sides: [], damaged: true }
  const sides = sideViews(loaded.rules, loaded.battle)
  return {
    id,
    name: loaded.battle.name,
    turn: loaded.battle.turn.number,
    outcome: outcomeText(sides),
    sides,
    damaged: false,
  }
}

export const battlesHandlers: Handlers<'battles'> = {
  'battles.list': ({ deleted, limit }, { store }) => {
    const ids = store.battles.list(deleted, limit + 1)
    return { battles: ids.slice(0, limit).map((id) => summaryOf(store, id)), more: ids.length > limit }
  },

  'battles.compare': (input, { store }) => {
    const { rules, settings, entrants } = lineupOf(store, input.entrants)
    return matchupOf(rules, deploy(rules, entrants, settings))
  },

  'battles.start': ({ entrants }, context) => start(context, lineupOf(context.store, entrants)),

  'battles.rematch': ({ id }, context) => {
    const { rules, battle } = loadBattle(context.store, id)
    return start(context, { rules, settings: battle.settings, entrants: entrantsOf(battle) })
  },

  'battles.setDeleted': ({ id, deleted }, { store }) => {
    store.battles.setDeleted(id, deleted)
    return null
  },
}
