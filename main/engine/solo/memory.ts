import type { Gap, Objection, Sighting } from '#shared/solo.ts'
import { unitAt } from '../battle/unit.ts'
import type { BattleUnit } from '../game.ts'
import type { Happening, SoloBattle } from './happenings.ts'
import { bearerOf } from './places.ts'

// What the app knows for certain. A shot or a deed rests on this alone.

/** The latest answer about an enemy or a place. It `holds` until either end may have moved. */
type Answer<Goal> = Gap & { readonly goal: Goal; readonly holds: boolean; readonly turn: number }

/** What the app has been told about one of its units. */
export type Memory = {
  /** `passed` are the others that it has asked about from where it stands, in that turn. */
  readonly enemy?: Answer<number> & { readonly passed: readonly number[] }
  readonly place?: Answer<string>
  /** The vehicle that it touches, or null for none. */
  readonly lift?: number | null
  /** The enemies that it cannot see, cannot get at, or is downhill of. */
  readonly hidden: readonly number[]
  readonly barred: readonly number[]
  readonly uphill: readonly number[]
  /** The turn in which it last had an answer. */
  readonly asked?: number
  /** The turn in which it cannot move. */
  readonly stuck?: number
  /** Its charge went far enough that it may have reached the enemy. */
  readonly reached?: boolean
  /** The player wants it to measure again. */
  readonly doubted?: boolean
}

export type Memories = Map<number, Memory>

export const blank: Memory = { hidden: [], barred: [], uphill: [] }

/** A passenger is wherever its vehicle is. */
export function standIn({ tactics }: SoloBattle, unit: BattleUnit): number {
  return tactics.aboard(unit) ?? unit.id
}

/** The answer, if it is about this goal and still holds. */
export function heldAbout<Goal>(answer: Answer<Goal> | undefined, goal: Goal): Answer<Goal> | undefined {
  return answer?.holds && answer.goal === goal ? answer : undefined
}

/** The enemies that were not the nearest when it asked. It leaves them alone, and so never asks about one twice. */
export function passedOver({ enemy }: Memory, turn: number): readonly number[] {
  return enemy?.holds && enemy.turn === turn ? enemy.passed : []
}

function lapsed<Told extends Answer<unknown>>(answer: Told | undefined, when = true): Told | undefined {
  return answer?.holds && when ? { ...answer, holds: false } : answer
}

function noteMove(all: Memories, { battle }: SoloBattle, mover: number): void {
  const others = (ids: readonly number[]): number[] => ids.filter((id) => id !== mover)
  for (const [id, memory] of all) {
    const { enemy, place, lift, asked } = memory
    all.set(
      id,
      id === mover
        ? { ...blank, asked, enemy: lapsed(enemy), place: lapsed(place) }
        : {
            ...memory,
            enemy: lapsed(enemy, enemy?.goal === mover),
            place: lapsed(place, place?.holds && bearerOf(battle, place.goal) === mover),
            lift: lift === mover ? null : lift,
            hidden: others(memory.hidden),
            barred: others(memory.barred),
            uphill: others(memory.uphill),
          },
    )
  }
}

/** A move that was long enough has got to its place for certain, and a charge may have got to its enemy. */
function noteOrder(all: Memories, table: SoloBattle, { unit, goal, gap }: Extract<Sighting, { kind: 'went' }>): void {
  const { enemy, place } = all.get(unit) ?? blank
  noteMove(all, table, unit)
  const told = typeof goal === 'string' && heldAbout(place, goal)
  const arrived = told && told.most <= gap.least
  all.set(unit, {
    ...(all.get(unit) ?? blank),
    ...(arrived && { place: { ...told, least: 0, most: 0 } }),
    reached: enemy?.goal === goal && enemy.least <= gap.most,
  })
}

function objectedTo(memory: Memory, objection: Objection, turn: number): Memory {
  if (objection === 'remeasure') return { ...blank, doubted: true }
  if (objection === 'stuck') return { ...memory, stuck: turn }
  const { enemy } = memory
  if (!enemy) return memory
  // If the nearest will not do, another may.
  const passed = objection === 'uphill' ? enemy.passed : []
  return { ...memory, enemy: { ...enemy, passed }, [objection]: [...memory[objection], enemy.goal] }
}

function hearing(
  memory: Memory,
  { battle, tactics }: SoloBattle,
  sighting: Exclude<Sighting, { kind: 'went' }>,
): Memory {
  const turn = battle.turn.number
  const asked = { ...memory, asked: turn }
  switch (sighting.kind) {
    case 'enemy': {
      const { gap, enemy: goal, among = [] } = sighting
      const earlier =
        memory.enemy?.holds && memory.enemy.turn === turn ? [memory.enemy.goal, ...memory.enemy.passed] : []
      const passed = [...earlier, ...among].filter((id) => id !== goal)
      return { ...asked, doubted: false, enemy: { ...gap, goal, holds: true, turn, passed } }
    }
    case 'place':
      return { ...asked, place: { ...sighting.gap, goal: sighting.place, holds: true, turn } }
    case 'lift':
      return { ...asked, lift: sighting.vehicle }
    case 'blind':
      return {
        ...asked,
        doubted: false,
        hidden: [...memory.hidden, ...(sighting.among ?? battle.units.map(({ id }) => id))],
      }
    case 'overruled': {
      // A charge that fell short says nothing against another next turn.
      const fellShort =
        sighting.objection === 'barred' && tactics.begun(unitAt(battle, sighting.unit), battle) === 'charge'
      return fellShort ? { ...asked, reached: false } : objectedTo(asked, sighting.objection, turn)
    }
  }
}

export function remember(all: Memories, { before, after, sighting, attack, shifts }: Happening): void {
  const unit = before.battle.units[sighting?.unit ?? -1]
  if (sighting?.kind === 'went') noteOrder(all, before, sighting)
  else if (sighting && unit) {
    const id = standIn(before, unit)
    all.set(id, hearing(all.get(id) ?? blank, before, sighting))
  }
  if (attack?.within === 0) noteMove(all, before, attack.unit)
  for (const shift of shifts) noteMove(all, before, shift.unit)
  for (const was of before.battle.units) {
    const now = after.battle.units[was.id]
    if (now && standIn(after, now) !== standIn(before, was)) noteMove(all, before, was.id)
  }
  // Cookies are picked up and dropped, and wagons roll on.
  if (before.battle.scenario !== after.battle.scenario)
    for (const [id, memory] of all) {
      const [was, now] = [before, after].map(({ battle }) =>
        battle.scenario.objectives.find((objective) => objective.id === memory.place?.goal),
      )
      all.set(id, {
        ...memory,
        place: lapsed(memory.place, was?.carrier !== now?.carrier || was?.stage !== now?.stage),
      })
    }
}
