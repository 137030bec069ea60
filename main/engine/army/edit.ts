import type { Army, ArmyEdit, Unit } from '#shared/army.ts'
import { limits } from '#shared/limits.ts'
import { span, tallied } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import type { Dice } from '../dice.ts'
import { findField, withValue } from '../fields.ts'
import { playOut } from '../play.ts'
import { armySize, kindsFor } from './composition.ts'
import { type ArmySpec, rollUnits, rollReplacement } from './roll-units.ts'
import { unitNamer } from './names.ts'
import { newUnit, recordOf } from './raise.ts'
import { freshSeed } from './seed.ts'
import { lacking, rowStock, type Stock, without } from './stock.ts'

/** `spec.stock` is the army's box with this army's own figures put back in it. */
export function editArmy(army: Army, edit: ArmyEdit, spec: ArmySpec, dice: Dice): Army {
  if (edit.kind === 'describe') return withGiven(army, edit, ['name', 'letter', 'colour', 'label'])
  if (edit.kind === 'mark') {
    const unit = withGiven(unitAt(army, edit.unit), edit, ['name', 'group', 'locked', 'standIn'])
    return { ...army, units: army.units.with(edit.unit, unit) }
  }
  const changed = changeUnits(army, edit, spec, dice)
  if (changed.units.length > limits.unitsInArmy) refuse(`An army can have at most ${limits.unitsInArmy} units.`)
  // The seed would no longer give these units.
  return { ...army, ...changed, seed: null }
}

function withGiven<T, K extends keyof T>(whole: T, given: Partial<Pick<T, K>>, keys: readonly K[]): T {
  return {
    ...whole,
    ...Object.fromEntries(keys.flatMap((key) => (given[key] === undefined ? [] : [[key, given[key]]]))),
  }
}

function unitAt(army: Army, index: number): Unit {
  return army.units[index] ?? refuse('That unit is no longer in the army.')
}

type UnitEdit = Exclude<ArmyEdit, { kind: 'describe' | 'mark' }>

function changeUnits(army: Army, edit: UnitEdit, spec: ArmySpec, dice: Dice): Pick<Army, 'units'> & Partial<Army> {
  const { rules, period, settings } = spec
  const { units } = army
  const taken = units.map((unit) => unit.name)
  const name = unitNamer(rules, period, freshSeed(dice), taken)

  switch (edit.kind) {
    case 'add': {
      const kind = kindsFor(rules.composition, period).find(({ id }) => id === edit.kindId)
      const troops = kind?.troops(settings) ?? refuse('This period has no such kind of unit.')
      return {
        units: [...units, ...span(1, edit.count).map(() => ({ ...newUnit(name(troops), troops), group: edit.group }))],
      }
    }
    case 'copy': {
      const unit = unitAt(army, edit.unit)
      return { units: units.toSpliced(edit.unit + 1, 0, { ...unit, name: name(unit.troops) }) }
    }
    case 'remove':
      unitAt(army, edit.unit)
      return { units: units.toSpliced(edit.unit, 1) }
    case 'move':
      return { units: units.toSpliced(edit.unit, 1).toSpliced(edit.to, 0, unitAt(army, edit.unit)) }
    case 'set': {
      const unit = unitAt(army, edit.unit)
      const { id, value } = withValue(findField(rules.units.fields(unit.troops, period), edit.field), edit.value)
      const troops = rules.units.schema.parse(rules.units.tidy({ ...unit.troops, [id]: value }, id, period, settings))
      return { units: units.with(edit.unit, { ...unit, troops }) }
    }
    case 'reroll-unit': {
      const unit = unitAt(army, edit.unit)
      const stock = stockBeside(spec, units.toSpliced(edit.unit, 1))
      const { value, answers } = playOut(rollReplacement({ ...spec, stock }, unit.troops), dice)
      const rolled = { ...unit, ...value, name: name(value.troops) }
      return { units: units.with(edit.unit, rolled), rolls: [...army.rolls, ...recordOf(answers)] }
    }
    case 'reroll-unlocked': {
      // House tables are only a suggestion, so an army that was built to another size keeps its size.
      if (rules.composition.origin !== 'printed' && units.length > 0 && units.length !== armySize) {
        const again = (now: Army, unit: Unit, index: number): Army =>
          unit.locked ? now : editArmy(now, { kind: 'reroll-unit', unit: index }, spec, dice)
        return units.reduce(again, army)
      }
      const { value, answers } = playOut(rollUnits(specAround(army, spec)), dice)
      const fresh = value.map(({ troops, standIn }) => newUnit(name(troops), troops, standIn))
      const inPlace = units.flatMap((unit) =>
        unit.locked ? [unit] : fresh.splice(0, 1).map((one) => ({ ...one, group: unit.group })),
      )
      return {
        units: [...inPlace, ...fresh],
        rolls: units.some((unit) => unit.locked) ? [...army.rolls, ...recordOf(answers)] : recordOf(answers),
      }
    }
  }
}

function stockBeside({ rules, period, stock }: ArmySpec, units: readonly Unit[]): Stock | null {
  const kindIds = units.filter((unit) => !unit.standIn).map((unit) => rules.composition.kindOf(unit.troops, period))
  return stock && without(stock, kindIds)
}

/** The spec for the rest of an army. If its box is short, as it was when the army was first rolled, stand-ins fill in. */
function specAround(army: Army, spec: ArmySpec): ArmySpec {
  const locked = army.units.filter((unit) => unit.locked)
  const kept = locked.map((unit) => unit.troops)
  const stock = stockBeside(spec, locked)
  if (!stock) return { ...spec, kept }
  const rows = spec.rules.composition.rows(spec.period)
  const keptStock = tallied(kept.map((troops) => spec.rules.composition.kindOf(troops, spec.period)))
  const supply = rows.map((row) => rowStock(row, stock) + rowStock(row, keptStock))
  return { ...spec, kept, stock, standIns: lacking(rows, supply, 1) }
}
