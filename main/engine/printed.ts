import type { Army } from '#shared/army.ts'
import { isolated } from '#shared/bidi.ts'
import type { JsonObject } from '#shared/json.ts'
import { repeated } from '#shared/lists.ts'
import { seedLine } from '#shared/seed-line.ts'
import type { PrintedArmy, PrintedUnit } from '#shared/views/print.ts'
import { checkArmy, periodName, problemsIn } from './army/check.ts'
import { emptyArmy, newUnit } from './army/raise.ts'
import { codeAt } from './army/view.ts'
import { conditionOf, troopsNow } from './battle/condition.ts'
import { fateOf } from './battle/view.ts'
import type { Battle } from './game.ts'
import type { RuleSet } from './rule-set.ts'
import { rulingsFor, rulingView } from './rulings.ts'

/** An army to print, with its units on the table if it is printed from a battle. */
export type ArmyWithRules = {
  readonly rules: RuleSet
  readonly settings: JsonObject
  readonly army: Army
  /** The other army of its mirrored pair. */
  readonly twin?: Pick<Army, 'name' | 'letter'> | null
  readonly inBattle?: readonly Pick<PrintedUnit, 'states' | 'condition'>[]
}

export function armiesIn(rules: RuleSet, battle: Battle): ArmyWithRules[] {
  return battle.armies.map(({ name, period, letter, colour, player }, index) => {
    const own = battle.units.filter((unit) => unit.army === index)
    const units = own.map((unit) => ({ ...newUnit(unit.name, troopsNow(rules, unit)), group: unit.group }))
    const inBattle = own.map((unit) => ({
      states: unit.stands,
      condition: [fateOf(unit) ?? conditionOf(rules, battle, unit)].flat(),
    }))
    const label = [isolated(player), `turn ${battle.turn.number}`].filter(Boolean).join(', ')
    return {
      rules,
      settings: battle.settings,
      inBattle,
      army: { ...emptyArmy(rules, period, name, 0), letter, colour, label, units },
    }
  })
}

export function printedArmy({ rules, settings, army, twin, inBattle }: ArmyWithRules): PrintedArmy {
  const { name, letter, colour, period, label } = army
  const met = rulingsFor(rules, period).filter(({ meets }) => army.units.some(({ troops }) => meets?.(troops, period)))
  const units = army.units.map((unit, index): PrintedUnit => {
    const look = rules.units.look(unit.troops, period)
    return {
      ...look,
      code: codeAt(army, index),
      name: isolated(unit.name),
      group: isolated(unit.group),
      standIn: unit.standIn,
      ...(inBattle?.[index] ?? { states: repeated(look.stands.length, 'ready'), condition: [] }),
      facts: rules.units.facts(unit.troops, period, settings),
    }
  })
  return {
    name: isolated(name),
    letter,
    colour,
    subtitle: [seedLine(periodName(rules, period), army) ?? periodName(rules, period), isolated(label)]
      .filter(Boolean)
      .join(' · '),
    twin: twin ? `${isolated(twin.name)} (${twin.letter})` : null,
    credit: `${rules.name}: ${rules.credit}`,
    terms: rules.terms,
    units,
    rules: met
      .map((ruling) => rulingView(rules, ruling, settings, period))
      .map(({ text, origin }) => ({ text, origin })),
    problems: problemsIn(checkArmy(rules, army)),
  }
}
