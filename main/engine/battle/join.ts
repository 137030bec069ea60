import type { Unit } from '#shared/army.ts'
import { limits } from '#shared/limits.ts'
import { repeated } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { codeAt } from '../army/view.ts'
import type { Battle, BattleUnit } from '../game.ts'
import type { Procedure } from '../procedure.ts'
import type { RuleSet } from '../rule-set.ts'
import { happened } from './story.ts'

/** As much of a unit as a battle copies. `source` is its id in the library, if it has one. */
export type Newcomer = Pick<Unit, 'name' | 'group' | 'troops'> & { readonly source?: string | null }

/** The battle with more units in one of its armies, fresh and yet to act. */
export function withNewUnits(rules: RuleSet, battle: Battle, index: number, newcomers: readonly Newcomer[]): Battle {
  const army = battle.armies[index] ?? refuse('That army is not in this battle.')
  const already = battle.units.filter((unit) => unit.army === index).length
  if (already + newcomers.length > limits.unitsInArmy) refuse(`An army can have at most ${limits.unitsInArmy} units.`)
  const { side, period } = army
  const units = newcomers.map(({ name, group, troops, source = null }, place): BattleUnit => ({
    id: battle.units.length + place,
    code: codeAt(army, already + place),
    army: index,
    side,
    period,
    name,
    group,
    troops,
    stands: repeated(rules.units.look(troops, period).stands.length, 'ready'),
    state: rules.battle.start(troops, period),
    acted: { turn: 0, count: 0 },
    gone: null,
    lostDisorganized: [],
    source,
  }))
  return { ...battle, units: [...battle.units, ...units] }
}

/** Brings units into a battle that is under way. */
export function* join(rules: RuleSet, battle: Battle, army: number, newcomers: readonly Newcomer[]): Procedure<Battle> {
  const after = withNewUnits(rules, battle, army, newcomers)
  for (const unit of after.units.slice(battle.units.length)) yield* happened('joined', { unit })
  return after
}
