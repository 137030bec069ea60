import { unlessUnreadable } from '#db/connection.ts'
import type { Store } from '#db/store.ts'
import { beginBattle, deploy, type Entrant, entrantsOf } from '#engine/battle/begin.ts'
import { resultText } from '#engine/battle/result.ts'
import { sideViews } from '#engine/battle/strength.ts'
import { matchupOf } from '#engine/battle/view.ts'
import { findField, withValue } from '#engine/fields.ts'
import type { RuleSet } from '#engine/rule-set.ts'
import { setUpFields } from '#engine/rulings.ts'
import type { Checked } from '#shared/api.ts'
import type { Army } from '#shared/army.ts'
import { isolated } from '#shared/bidi.ts'
import type { JsonObject } from '#shared/json.ts'
import { refuse } from '#shared/refusal.ts'
import type { Side } from '#shared/schemas.ts'
import type { BattleSummary } from '#shared/views/battle.ts'
import type { Context, Handlers } from './context.ts'
import { sharedFigures } from './figures.ts'
import { loadArmy } from './saved.ts'
import { loadBattle } from './saved-battle.ts'

type Lineup = { readonly rules: RuleSet; readonly settings: JsonObject; readonly entrants: readonly Entrant[] }

function entrantOf(army: Army, side: Side, player: string): Entrant {
  const units = army.units.map((unit) => ({ ...unit, source: unit.id }))
  return { army: { ...army, source: army.id, units }, side, player }
}

function lineupOf(store: Store, chosen: Checked<'battles.start'>): Lineup {
  const entered = chosen.entrants.map((entrant) => ({ ...entrant, ...loadArmy(store, entrant.army) }))
  const { rules, settings } = entered[0] ?? refuse('A battle needs at least one army on each side.')
  const other = entered.find((entrant) => entrant.rules !== rules)
  if (other)
    refuse(`${isolated(other.army.name)} is an army for ${other.rules.name}, so it cannot join a ${rules.name} battle.`)
  const own = Object.entries(chosen.settings ?? {}).map(([id, value]) => [
    id,
    withValue(findField(setUpFields(rules, settings), id), value).value,
  ])
  return {
    rules,
    settings: { ...settings, ...Object.fromEntries(own) },
    entrants: entered.map(({ army, side, player }) => entrantOf(army, side, player)),
  }
}

function start(context: Context, { rules, settings, entrants }: Lineup, rematchOf: string | null = null): string {
  const id = context.newId()
  const at = context.now().toISOString()
  const { battle, entry } = beginBattle(rules, entrants, settings, context.dice)
  const about = { started: at, played: at, rematchOf, result: null }
  context.store.battles.add(id, { battle, cursor: 0, pending: null, about, entries: [{ ...entry, at }] })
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
    outcome: loaded.saved.about.result && resultText(loaded.battle, loaded.saved.about.result),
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
    const { rules, settings, entrants } = lineupOf(store, input)
    const matchup = matchupOf(rules, deploy(rules, entrants, settings))
    const shared = sharedFigures(
      store,
      input.entrants.map(({ army }) => army),
    )
    return { ...matchup, warnings: [...shared, ...matchup.warnings] }
  },

  'battles.start': (input, context) => start(context, lineupOf(context.store, input)),

  'battles.rematch': ({ id }, context) => {
    const { rules, battle } = loadBattle(context.store, id)
    return start(context, { rules, settings: battle.settings, entrants: entrantsOf(battle) }, id)
  },

  'battles.setDeleted': ({ id, deleted }, { store }) => {
    store.battles.setDeleted(id, deleted)
    return null
  },
}
