import type { Army } from '#shared/army.ts'
import type { JsonObject } from '#shared/json.ts'
import { at, grouped, repeated, sum, tallied } from '#shared/lists.ts'
import type { UnitLook } from '#shared/views/army.ts'
import type { PackingLine, PrintedArmy, PrintedUnit } from '#shared/views/print.ts'
import { counted, listed } from '#shared/words.ts'
import { checkArmy, periodName, problemsIn } from './army/check.ts'
import { kindsFor } from './army/composition.ts'
import { emptyArmy, newUnit } from './army/raise.ts'
import { codeAt } from './army/view.ts'
import { fateOf } from './battle/view.ts'
import type { Battle, BattleUnit } from './game.ts'
import type { RuleSet } from './rule-set.ts'
import { rulingsFor, rulingView } from './rulings.ts'

/** An army to print, with its units on the table if it is printed from a battle. */
export type ArmyWithRules = {
  readonly rules: RuleSet
  readonly settings: JsonObject
  readonly army: Army
  readonly inBattle?: readonly BattleUnit[]
}

export function armiesIn(rules: RuleSet, battle: Battle): ArmyWithRules[] {
  return battle.armies.map(({ name, period, letter, colour, player }, index) => {
    const inBattle = battle.units.filter((unit) => unit.army === index)
    const units = inBattle.map((unit) => ({ ...newUnit(unit.name, unit.troops), group: unit.group }))
    const label = [player, `turn ${battle.turn.number}`].filter(Boolean).join(', ')
    return {
      rules,
      settings: battle.settings,
      inBattle,
      army: { ...emptyArmy(rules, period, name, 0), letter, colour, label, units },
    }
  })
}

export function printedArmy({ rules, settings, army, inBattle }: ArmyWithRules): PrintedArmy {
  const { name, letter, colour, period, label, seed } = army
  const met = rulingsFor(rules, period).filter(({ meets }) => army.units.some(({ troops }) => meets?.(troops, period)))
  const units = army.units.map((unit, index): PrintedUnit => {
    const look = rules.units.look(unit.troops, period)
    const battleUnit = inBattle?.[index]
    return {
      ...look,
      code: codeAt(army, index),
      name: unit.name,
      group: unit.group,
      standIn: unit.standIn,
      states: battleUnit?.stands ?? repeated(look.stands.length, 'ready'),
      fate: battleUnit ? fateOf(battleUnit) : null,
      facts: rules.units.facts(unit.troops, period, settings),
    }
  })
  return {
    name,
    letter,
    colour,
    subtitle: [periodName(rules, period), label, seed && !seed.needs.length && `seed ${seed.text}`]
      .filter(Boolean)
      .join(' · '),
    credit: `${rules.name}: ${rules.credit}`,
    terms: rules.terms,
    units,
    rules: met.map((ruling) => rulingView(rules, ruling, settings)).map(({ text, origin }) => ({ text, origin })),
    reminders: rules.lessons(period, settings).slice(-4),
    problems: problemsIn(checkArmy(rules, army)),
  }
}

/** "3 × rifle and 1 × light machine gun", or "6 figures". */
function figuresText({ terms }: Pick<RuleSet, 'terms'>, stands: UnitLook['stands']): string {
  if (terms.tracking === 'count') return counted(stands.length, terms.stand)
  const counts = tallied(stands.map(({ label }) => label.toLowerCase()))
  return listed(Array.from(counts, ([label, count]) => `${count} × ${label}`))
}

/** The figures that these armies of one period need between them. */
export function packingLines(rules: RuleSet, period: string, armies: readonly Army[]): PackingLine[] {
  const units = armies.flatMap(({ letter, units: own }) =>
    own.map((unit) => ({ ...unit, letter, look: rules.units.look(unit.troops, period) })),
  )
  const kinds = kindsFor(rules.composition, period)
  const place = (id: string): number => kinds.findIndex((kind) => kind.id === id)
  return [...grouped(units, ({ troops }) => rules.composition.kindOf(troops, period))]
    .toSorted(([a], [b]) => place(a) - place(b))
    .map(([id, alike]) => {
      const { look } = at(alike, 0)
      const letters = [...tallied(alike.map(({ letter }) => letter))]
      const shown = letters.slice(0, 26).map(([letter, count]) => (count > 1 ? `${letter}×${count}` : letter))
      return {
        label: kinds[place(id)]?.label ?? look.type,
        picture: look.picture,
        units: alike.length,
        figures: figuresText(
          rules,
          alike.flatMap((unit) => unit.look.stands),
        ),
        standIns: sum(alike.map(({ standIn }) => Number(standIn))),
        armies: shown.join(' ') + (letters.length > shown.length ? ' …' : ''),
      }
    })
}
