import { type Army, colourSchema } from '#shared/army.ts'
import type { BattleArmy } from '#shared/battle.ts'
import type { JsonObject } from '#shared/json.ts'
import { limits } from '#shared/limits.ts'
import { repeated } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import type { Side } from '#shared/schemas.ts'
import { codeAt } from '../army/view.ts'
import type { Dice } from '../dice.ts'
import { playOut } from '../play.ts'
import { type Procedure, say, total } from '../procedure.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { RuleSet } from '../rule-set.ts'
import { type Commit, commitOf } from './changes.ts'
import { sideName } from './strength.ts'
import { settleTurn } from './turn.ts'

export type Entrant = {
  readonly army: Pick<Army, 'name' | 'period' | 'letter' | 'colour'> & {
    readonly units: readonly Pick<Army['units'][number], 'name' | 'group' | 'troops'>[]
  }
  readonly side: Side
  readonly player: string
}

/** The table before the first roll. It holds copies, so nothing done to a saved army reaches it. */
export function deploy(rules: RuleSet, entrants: readonly Entrant[], settings: JsonObject): Battle {
  const armies: BattleArmy[] = []
  const units: BattleUnit[] = []
  for (const { army, side, player } of entrants) {
    const { name, period, letter } = army
    const colour = [army.colour, ...colourSchema.options].find((free) => armies.every((other) => other.colour !== free))
    army.units.forEach((unit, index) =>
      units.push({
        id: units.length,
        code: codeAt(army, index),
        army: armies.length,
        side,
        period,
        name: unit.name,
        group: unit.group,
        troops: unit.troops,
        stands: repeated(rules.units.look(unit.troops, period).stands.length, 'ready'),
        state: rules.battle.start(unit.troops, period),
        acted: { turn: 0, count: 0 },
        gone: null,
      }),
    )
    armies.push({ name, period, letter, colour: colour ?? army.colour, side, player })
  }
  const name = `${sideName({ armies }, 0)} against ${sideName({ armies }, 1)}`
    .slice(0, limits.nameLength)
    .toWellFormed()
    .trim()
  return {
    name,
    rules: rules.id,
    settings,
    armies,
    units,
    turn: { number: 1, step: 0, side: 0, first: 0, drawn: null },
  }
}

/** The opening entry is the start of the log, and cannot be undone. */
export function beginBattle(rules: RuleSet, entrants: readonly Entrant[], settings: JsonObject, dice: Dice): Commit {
  if (new Set(entrants.map(({ side }) => side)).size < 2) refuse('A battle needs at least one army on each side.')
  for (const { army } of entrants)
    if (!army.units.length) refuse(`${army.name} has no units yet. Add some before the battle.`)

  const table = deploy(rules, entrants, settings)
  const played = playOut(opening(rules, table), dice)
  const battle = settleTurn(rules, { ...table, turn: { ...table.turn, side: played.value, first: played.value } }, dice)
  return commitOf(rules, battle, battle, played)
}

function* opening(rules: RuleSet, battle: Battle): Procedure<Side> {
  yield* say('The armies take the field.')
  const order = rules.battle.order(battle.settings)
  if (order === 'draw' || order === 'together') return 0
  for (;;) {
    const left = yield* total({ label: sideName(battle, 0), count: 1, plus: 0 })
    const right = yield* total({ label: sideName(battle, 1), count: 1, plus: 0 })
    if (left === right) continue
    const first = left > right ? 0 : 1
    yield* say(`The higher die goes first, and that is ${sideName(battle, first)}.`)
    return first
  }
}

/** The same armies and players, as they were at the start. */
export function entrantsOf(battle: Battle): Entrant[] {
  return battle.armies.map((army, index) => ({
    army: { ...army, units: battle.units.filter((unit) => unit.army === index) },
    side: army.side,
    player: army.player,
  }))
}
