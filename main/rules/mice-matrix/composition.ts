import { type ArmyRow, type Composition, type Kind, type KindTable, restRow } from '#engine/army/composition.ts'
import { rollOnTable } from '#engine/army/table-roll.ts'
import type { Procedure } from '#engine/procedure.ts'
import { clamp } from '#shared/lists.ts'
import { defaults, type Mice, mostMmg, type Settings, type Troops } from './game.ts'
import { pictureOf } from './look.ts'
import { armyNames } from './names.ts'
import { gunOf, hasLances, isCrew, startsSkirmishing, usualTroops } from './troops.ts'
import { type Arm, type Gun, guns } from './words.ts'

function kindOf(troops: Troops): string {
  const { arm, castings } = troops
  if (isCrew(troops)) return `${gunOf(troops)}-gun`
  if (hasLances(troops)) return 'lancers'
  if (startsSkirmishing(troops)) return `${arm}-skirmishers`
  if (arm === 'mounted') return castings > 7 ? 'strong-mounted' : 'mounted'
  if (arm === 'foot') return castings > 10 ? 'strong-foot' : castings < 8 ? 'weak-foot' : 'foot'
  return arm
}

function kind(name: string, arm: Arm, changes: Partial<Troops> = {}): Kind<Mice> {
  const troops = (settings: Settings): Troops => ({ ...usualTroops(arm, settings), ...changes })
  const usual = troops(defaults)
  return { id: kindOf(usual), label: `${name} of ${usual.castings}`, picture: pictureOf(usual), troops }
}

function crew(gun: Gun, castings: number): Kind<Mice> {
  return kind(`${guns[gun].label} gun, crew`, 'gun-crew', { gun, castings })
}

function table(label: string, question: string, results: KindTable<Mice>['results']): KindTable<Mice> {
  return { label, question, origin: 'house', results }
}

const heavyGuns = table('Heavy or siege gun', 'How heavy a gun?', [
  { faces: [1, 2, 3, 4, 5], result: crew('heavy', 5) },
  { faces: [6], result: crew('siege', 6) },
])

const artillery = table('Guns', 'Which gun?', [
  { faces: [1, 2], result: crew('light', 3) },
  { faces: [3, 4, 5], result: crew('medium', 4) },
  { faces: [6], result: heavyGuns },
])

const horse = table('Mounted', 'Which mounted troops?', [
  { faces: [1], result: kind('Mounted skirmishers, troop', 'mounted', { castings: 4, skirmishing: true }) },
  { faces: [2, 3, 4], result: kind('Squadron', 'mounted') },
  { faces: [5], result: kind('Lancer squadron', 'mounted', { lance: true }) },
  { faces: [6], result: kind('Strong squadron', 'mounted', { castings: 8 }) },
])

const baggage = table('Baggage', 'Does a wagon come along?', [
  { faces: [1, 2, 3, 4], result: null },
  { faces: [5, 6], result: kind('Wagon, crew', 'wagon') },
])

const foot = table('Foot', 'How strong is this battalion?', [
  { faces: [1], result: kind('Weak battalion', 'foot', { castings: 6 }) },
  { faces: [2, 3, 4], result: kind('Battalion', 'foot') },
  { faces: [5, 6], result: kind('Strong battalion', 'foot', { castings: 12 }) },
])

const skirmishers = kind('Skirmish company', 'foot', { castings: 6, skirmishing: true })

const rows: readonly ArmyRow<Mice>[] = [
  { noun: ['gun crew', 'gun crews'], min: 1, max: 2, source: artillery },
  { noun: ['mounted stand', 'mounted stands'], min: 1, max: 3, source: horse },
  { noun: ['skirmisher stand', 'skirmisher stands'], min: 1, max: 2, source: skirmishers },
  { noun: ['wagon', 'wagons'], min: 0, max: 1, source: baggage },
  restRow(['foot stand', 'foot stands'], foot),
]

const mmgShifts = [
  { shift: -1, name: 'Raw', faces: [1] },
  { shift: 0, name: 'Steady', faces: [2, 3, 4, 5] },
  { shift: 1, name: 'Seasoned', faces: [6] },
]

function* finish(troops: Troops, { mmgRolled }: Settings): Procedure<Troops> {
  if (!mmgRolled) return troops
  const options = mmgShifts.map(({ shift, name, faces }) => {
    const mmg = clamp(troops.mmg + shift, 0, mostMmg)
    return { value: { ...troops, mmg }, label: `${name}: MMG ${mmg}`, faces }
  })
  return yield* rollOnTable('quality', 'How good is this stand?', 'house', options)
}

export const composition: Composition<Mice> = {
  origin: 'house',
  rows: () => rows,
  extras: () => [],
  kindOf,
  finish,
  armyNames,
}
