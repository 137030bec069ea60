import { standsLeft } from '#engine/battle/unit.ts'
import type { Reason } from '#engine/procedure.ts'
import { counted } from '#shared/words.ts'
import type { Troops, Unit } from './game.ts'
import { applying, type Modifier, modified, modifierReasons, otherModifier } from './modifiers.ts'
import { hitsReason } from './percent.ts'
import { meleeCover, meleeModifiers, meleeRows, rowFor, rowText } from './tables.ts'
import { hasLances, isCrew, startsSkirmishing } from './troops.ts'
import { casting, type Column, columns, covers } from './words.ts'

function ownModifiers(troops: Troops, skirmishing: boolean): Modifier[] {
  return applying([
    troops.arm === 'mounted' && { label: 'Mounted', value: meleeModifiers.mounted },
    hasLances(troops) && { label: 'Lances', value: meleeModifiers.lance },
    skirmishing && { label: 'Skirmishing', value: meleeModifiers.skirmishing },
  ])
}

function enemyModifiers({ troops, state }: Unit, column: Column): Modifier[] {
  const ground = covers[state.cover].label.toLowerCase()
  return applying([
    isCrew(troops) && { label: 'Against a gun crew', value: meleeModifiers.enemyCrew },
    state.skirmishing && { label: 'Against skirmishers', value: meleeModifiers.enemySkirmishing },
    column === 'charging' && {
      label: `Enemy holding ${ground}`,
      value: meleeCover[state.cover],
      rule: 'melee-terrain',
    },
  ])
}

/** At full strength, as it starts a battle, against formed troops in the open. */
export function startingValue(troops: Troops): number {
  return modified(troops.castings + troops.mmg, ownModifiers(troops, startsSkirmishing(troops)))
}

type Attack = { readonly chance: number; reasons(): Reason[] }

/** One stand's half of a melee. */
export function attack(unit: Unit, enemy: Unit, column: Column, other: number): Attack {
  const { code, troops, state } = unit
  const modifiers = [
    ...ownModifiers(troops, state.skirmishing),
    ...enemyModifiers(enemy, column),
    ...applying([otherModifier(other)]),
  ]
  const base = standsLeft(unit) + troops.mmg
  const value = modified(base, modifiers)
  const row = rowFor(meleeRows, value)
  const cell = (): string => `row ${rowText(meleeRows, row)}, column ${columns[column].label}`
  const reasons = (): Reason[] => [
    { text: `${counted(standsLeft(unit), casting)} + MMG ${troops.mmg} = ${base}.` },
    ...modifierReasons(modifiers),
    { text: `Melee value ${String(value).replace('-', '−')}, ${cell()}: ${row[column]}%.` },
    hitsReason(row[column]),
  ]
  return {
    chance: row[column],
    reasons: () => reasons().map((reason) => ({ ...reason, text: `${code} · ${reason.text}` })),
  }
}
