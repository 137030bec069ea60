import { span } from '#shared/lists.ts'
import { wholeOf } from '#shared/rect.ts'
import type { Gap, Sighting } from '#shared/solo.ts'
import { inPlay, unitAt } from '../battle/unit.ts'
import { type Dice, seededDice } from '../dice.ts'
import { planOf } from '../plan/finish.ts'
import { rollNeeded } from '../plan/layout.ts'
import { drawnPlan } from '../scenarios/drawn.ts'
import { sizeOf } from '../scenarios/scale.ts'
import type { Move, Scene } from '../simulation/decision.ts'
import { makeMove, tidy } from '../simulation/follow.ts'
import { type Ground, groundOf } from '../simulation/ground.ts'
import { lookoutOn } from '../simulation/lookout.ts'
import { charge, march } from '../simulation/march.ts'
import { setUp } from '../simulation/setup.ts'
import { nearestIn } from '../simulation/shapes.ts'
import { measure, placeFor, reachTo, type Spot, spotOf } from '../simulation/tabletop.ts'
import { tacticians } from '../simulation/tactician.ts'
import { type End, type Estimate, estimateOf, fit, gapOf, mistrust, trust } from './fitting.ts'
import type { Happening, Shift, SoloBattle } from './happenings.ts'
import { asSeen } from './heading.ts'
import { standIn } from './memory.ts'
import { bearerOf } from './places.ts'

/** One way that the real table may be. Its own dice settle whatever nobody has said. */
export type Imagined = Estimate & { readonly dice: Dice }

/** How far from where it is put a unit may be, for each inch of a move. */
const drift = { ordered: 0.15, 'fell-back': 0.2, charged: 0.3, presumed: 0.3 }

/** The share of that by which the tables are made to differ. More only blurs their average. */
const scatter = 0.4

/** The most of a presumed move that is lost to the ground. */
const slowed = 0.3

/** The chance that a unit can see an enemy. */
const inView = 0.6

/** The turns that armies take to meet. */
const approach = 4

function chance({ dice }: Imagined): number {
  return (dice(100) - 0.5) / 100
}

function sceneOn({ tabletop, dice }: Imagined, table: SoloBattle): Scene {
  return { ...table, dice, lookout: lookoutOn(tabletop, table.profile, () => table.battle) }
}

function stray(imagined: Imagined, spot: Spot, inches: number): void {
  const off = (): number => scatter * inches * (2 * chance(imagined) - 1)
  Object.assign(spot, nearestIn(wholeOf(imagined.tabletop.ground.plan), { x: spot.x + off(), y: spot.y + off() }))
  mistrust(imagined, [spot.id], { x: inches, y: inches })
}

function send(imagined: Imagined, table: SoloBattle, spot: Spot, ordered: Move, inches: number): void {
  const { tabletop } = imagined
  const scene = sceneOn(imagined, table)
  const move = asSeen(scene, unitAt(table.battle, spot.id), ordered)
  const toGo = 'place' in move.goal ? reachTo(spot, placeFor(tabletop, table.battle, spot, move.goal.place)) : Infinity
  makeMove(tabletop, scene, spot.id, { ...move, inches: Math.min(inches, toGo + 0.25) }, [])
}

/** Where nobody has said which way a unit went, it is taken to have done as the app would. */
function presume(imagined: Imagined, { before, after, attack }: Omit<Happening, 'shifts'>, shift: Shift): void {
  const { tabletop } = imagined
  const [unit, spot] = [unitAt(before.battle, shift.unit), spotOf(tabletop, shift.unit)]
  const { gait, move: pace } = before.profile(unit)
  const nearest = measure(tabletop, spot)
  if (!nearest) return
  if ('inches' in shift) {
    const { how, inches } = shift
    const goal = attack ? spotOf(tabletop, attack.unit === unit.id ? attack.target : attack.unit) : nearest
    if (how === 'charged') charge(tabletop, spot, goal, inches, gait)
    else march(tabletop, spot, { goal, away: true, inches, allowance: inches, gait, quarry: null })
    return stray(imagined, spot, drift[how] * inches)
  }
  const onward = shift.how === 'moved' ? { goal: { enemy: nearest.id }, away: false, inches: null } : undefined
  const { move = onward } = tacticians.steady.decide(sceneOn(imagined, before), unit)
  const inches = move?.inches ?? Math.min(pace, spot.nearest / 2)
  if (move) send(imagined, after, spot, move, inches * (1 - slowed * chance(imagined)))
  stray(imagined, spot, drift.presumed * pace)
}

function obey(imagined: Imagined, table: SoloBattle, spot: Spot, went: Extract<Sighting, { kind: 'went' }>): void {
  const { goal, nearest, away, gap } = went
  const unit = unitAt(table.battle, spot.id)
  const inches = gap.least + (0.25 + 0.5 * chance(imagined)) * (gap.most - gap.least)
  const enemy = typeof goal === 'number' && imagined.tabletop.spots[goal]
  if (typeof goal === 'string') send(imagined, table, spot, { goal: { place: goal }, nearest, away, inches }, inches)
  else if (enemy && table.tactics.begun(unit, table.battle) === 'charge')
    charge(imagined.tabletop, spot, enemy, inches, table.profile(unit).gait)
  else if (enemy) send(imagined, table, spot, { goal: { enemy: goal }, nearest, away, inches }, inches)
  stray(imagined, spot, drift.ordered * gap.most)
}

/** An answer names the nearest, so its `rivals` are no nearer, and it is most likely straight ahead. */
function agree(imagined: Imagined, own: Spot, named: End, { least, most }: Gap, rivals: readonly End[]): void {
  if (named === own) return
  const believed = Math.min(...[named, ...rivals].map((end) => gapOf(own, end)))
  const inches = believed < least || believed > most ? least + chance(imagined) * (most - least) : believed
  const exactly = { least: inches, most: inches }
  fit(imagined, own, named, exactly)
  trust(imagined, own, named, 1, 2 + (rivals.length ? 0.3 : 1) * inches)
  for (const rival of rivals) fit(imagined, own, rival, { least: inches + chance(imagined), most: Infinity })
  fit(imagined, own, named, exactly)
}

function hear(imagined: Imagined, { before, after }: Happening, sighting: Sighting): void {
  const { tabletop } = imagined
  const { battle } = before
  const unit = battle.units[sighting.unit]
  if (!unit) return
  const own = spotOf(tabletop, standIn(before, unit))
  if (sighting.kind === 'went') obey(imagined, after, own, sighting)
  if (sighting.kind === 'place') {
    const { place, gap } = sighting
    const bearer = tabletop.spots[bearerOf(battle, place) ?? -1]
    agree(imagined, own, bearer ?? placeFor(tabletop, battle, own, place), gap, [])
  }
  if (sighting.kind === 'enemy') {
    const { enemy, gap, among = [], seen } = sighting
    const named = tabletop.spots[enemy]
    const rivals = tabletop.spots.filter(
      ({ id }) => among.includes(id) && id !== enemy && id !== own.id && (!seen || chance(imagined) < inView),
    )
    if (named) agree(imagined, own, named, gap, rivals)
  }
}

/** Brings an imagined table up to date with one step of the log. */
export function follow(imagined: Imagined, happening: Happening): void {
  const { tabletop } = imagined
  const { before, after, sighting, attack, shifts } = happening
  if (sighting) hear(imagined, happening, sighting)
  if (attack) {
    const [unit, target, { within }] = [spotOf(tabletop, attack.unit), spotOf(tabletop, attack.target), attack]
    if (gapOf(unit, target) > within)
      fit(imagined, unit, target, { least: 0, most: within * (1 - chance(imagined) / 3) })
    trust(imagined, unit, target, 1 + within / 4, 2 + within / 2)
  }
  for (const shift of shifts) presume(imagined, happening, shift)
  tidy(tabletop, sceneOn(imagined, after), before.battle)
}

/** Without a plan, it knows only of the pieces that the scenario must have. */
function groundFor({ battle: { plan, scenarioData: scenario }, tactics }: SoloBattle, dice: Dice): Ground {
  const table = { ...sizeOf(scenario), scenario, seed: null, notices: [] }
  const sketch = plan ?? (scenario.table ? drawnPlan(scenario) : planOf(table, rollNeeded(table, [], dice), {}))
  return groundOf(sketch, tactics.terrain)
}

/** The table as it may have been when the app's memory begins. */
export function imagine(table: SoloBattle, seed: string): Imagined {
  const { units, turn } = table.battle
  const dice = seededDice(seed)
  const tabletop = setUp(groundFor(table, dice), table, dice)
  const imagined = { ...estimateOf(tabletop), dice }
  for (const { side, width, depth } of tabletop.ground.plan.zones) {
    const ids = tabletop.sides[side].map(({ id }) => id)
    // The whole of a side may be out, as well as each unit within its zone.
    mistrust(imagined, ids, { x: 2, y: 2 })
    for (const id of ids) mistrust(imagined, [id], units[id]?.at ? { x: 1, y: 1 } : { x: width / 5, y: depth / 5 })
  }
  const unrecorded = { before: table, after: table, attack: null, sighting: undefined }
  for (const _ of span(1, Math.min(turn.number - 1, approach)))
    for (const { id } of units.filter((unit) => inPlay(unit) && standIn(table, unit) === unit.id))
      presume(imagined, unrecorded, { unit: id, how: 'perhaps' })
  return imagined
}
