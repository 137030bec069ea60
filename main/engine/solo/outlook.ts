import { at, mean } from '#shared/lists.ts'
import type { Gap } from '#shared/solo.ts'
import { inPlay, unitAt } from '../battle/unit.ts'
import type { BattleUnit } from '../game.ts'
import type { Line, Lookout, Sighting } from '../simulation/decision.ts'
import { lookoutOn } from '../simulation/lookout.ts'
import { crawl } from '../simulation/siting.ts'
import { gapBetween, spotOf } from '../simulation/tabletop.ts'
import type { View } from '../simulation/tactics.ts'
import type { SoloBattle } from './happenings.ts'
import type { Imagined } from './imagining.ts'
import { heldAbout, type Memory, passedOver, standIn } from './memory.ts'

/** The tables to go by, and the inches to add to what they say. */
type Guess = { readonly tables: readonly Imagined[]; readonly off: number }

/** For distances to enemies, and to places. */
export type Supposed = Readonly<Record<'enemy' | 'place', Guess>>

/** What the tactician wanted to know, as it decided. */
export type Wanted = { enemy?: true; places?: readonly string[]; vehicles?: readonly number[] }

/** The most enemies that one unit weighs up. */
const noticed = 8

/** Inches. A unit that seems this near a place is taken to be there, until it is measured. */
const asGoodAsThere = 2

export function targetsFor({ battle, tactics }: SoloBattle, { side }: BattleUnit): BattleUnit[] {
  return battle.units.filter((unit) => unit.side !== side && inPlay(unit) && tactics.aboard(unit) === null)
}

export function gapsOn(tables: readonly Imagined[], unit: number, other: number): number[] {
  return tables.map(({ tabletop }) => gapBetween(spotOf(tabletop, unit), spotOf(tabletop, other)))
}

function lookoutsOn(tables: readonly Imagined[], { profile, battle }: SoloBattle): Lookout[] {
  return tables.map(({ tabletop }) => lookoutOn(tabletop, profile, () => battle))
}

function nearestFirst<T extends { readonly inches: number }>(all: readonly T[]): T[] {
  return all.toSorted((a, b) => a.inches - b.inches)
}

/** The tables agree better on how far the nearest enemy is than on which it is. */
function nearestOn(tables: readonly Imagined[], own: number, enemies: readonly BattleUnit[]): number {
  const nearest = ({ tabletop }: Imagined): number =>
    enemies.reduce(
      (least, { id }) => Math.min(least, gapBetween(spotOf(tabletop, own), spotOf(tabletop, id))),
      Infinity,
    )
  return mean(tables.map(nearest))
}

function enemiesOn({ tables, off }: Guess, table: SoloBattle, unit: BattleUnit): Sighting[] {
  const [own, enemies] = [standIn(table, unit), targetsFor(table, unit)]
  return nearestFirst(enemies.map(({ id: enemy }) => ({ enemy, inches: mean(gapsOn(tables, own, enemy)) }))).map(
    ({ enemy, inches }, rank) => ({ enemy, inches: off + (rank ? inches : nearestOn(tables, own, enemies)) }),
  )
}

export function recallOn(tables: readonly Imagined[], table: SoloBattle): Lookout['recall'] {
  const known: number[] = []
  return (unit) => (known[unit.id] ??= nearestOn(tables, standIn(table, unit), targetsFor(table, unit)))
}

/** What each inch of a charge costs over the ground on the plan, and whether it most likely ends uphill. */
function goingOn(
  tables: readonly Imagined[],
  table: SoloBattle,
  unit: BattleUnit,
  enemy: number,
): { cost: number; uphill: boolean } {
  const gaps = gapsOn(tables, unit.id, enemy)
  const runs = lookoutsOn(tables, table).flatMap((lookout, index) => {
    const inches = at(gaps, index)
    const run = inches > 0 && lookout.run(unit, { enemy, inches })
    return run ? { cost: run.inches / inches, uphill: Number(run.uphill) } : []
  })
  if (!runs.length) return { cost: 1, uphill: false }
  return { cost: mean(runs.map(({ cost }) => cost)), uphill: mean(runs.map(({ uphill }) => uphill)) > 0.5 }
}

/** The likeliest distance that an answer allows, if there is one. */
function asTold(answer: Gap | undefined, inches: number): number {
  // A mark's own distance belongs to the stretch of ruler before it.
  return answer ? Math.min(answer.most, Math.max(answer.least + 0.01, inches)) : inches
}

/** Answers the tactician from the average of some imagined tables. Ground is open and enemies in sight, unless it has been told not. */
export function lookoutOf(
  table: SoloBattle,
  memory: Memory,
  supposed: Supposed,
  recall: Lookout['recall'],
  wanted: Wanted,
): Lookout {
  const { tactics, battle } = table
  const { enemy: answer, hidden, barred } = memory
  const viewOf = (enemy: number): View => ({
    cover: tactics.coverOf(unitAt(battle, enemy), battle),
    uphill: memory.uphill.includes(enemy),
  })
  const passed = passedOver(memory, battle.turn.number)
  return {
    enemies(unit) {
      wanted.enemy = true
      // A charge that may have reached is taken to have, as the player can say that it fell short.
      const met = tactics.begun(unit, battle) === 'charge' && memory.reached ? answer?.goal : null
      const all = enemiesOn(supposed.enemy, table, unit).map(({ enemy, inches }) => ({
        enemy,
        inches: enemy === met ? 0 : asTold(heldAbout(answer, enemy), Math.max(0.1, inches)),
      }))
      return nearestFirst(all).slice(0, noticed)
    },
    nearest(unit, places) {
      wanted.places = places
      const known = memory.place?.holds && places.includes(memory.place.goal) ? [memory.place.goal] : places
      const lookouts = lookoutsOn(supposed.place.tables, table)
      const all = known.map((place) => {
        const inches = supposed.place.off + mean(lookouts.map((lookout) => lookout.nearest(unit, [place]).inches))
        return { place, inches: asTold(heldAbout(memory.place, place), inches < asGoodAsThere ? 0 : inches) }
      })
      return at(nearestFirst(all), 0)
    },
    view: (_unit, enemy) => (hidden.includes(enemy) || passed.includes(enemy) ? null : viewOf(enemy)),
    run(unit, { enemy, inches }) {
      if (barred.includes(enemy) || passed.includes(enemy)) return null
      const view = viewOf(enemy)
      if (tactics.begun(unit, battle)) return { ...view, inches }
      const { cost, uphill } = goingOn(supposed.enemy.tables, table, unit, enemy)
      return { ...view, uphill: view.uphill || uphill, inches: cost * inches }
    },
    survey: (unit, enemies, reach) =>
      [0, 1, 2 / 3, 1 / 3, -1]
        .map((share) => {
          const closer = Math.round(share * reach)
          const lines = enemies.map(({ enemy, inches }): Line => ({
            inches: Math.max(0, inches - closer),
            sight: hidden.includes(enemy) ? (Math.abs(closer) > crawl ? 'masked' : 'hidden') : 'clear',
          }))
          return { went: Math.abs(closer), cover: share ? 0 : tactics.coverOf(unit, battle), lines }
        })
        .filter(({ went }, index) => went > 0 || index === 0),
    cover: (unit) => tactics.coverOf(unit, battle),
    lift(_unit, vehicles) {
      wanted.vehicles = vehicles
      return vehicles.find((vehicle) => vehicle === memory.lift) ?? null
    },
    recall,
  }
}
