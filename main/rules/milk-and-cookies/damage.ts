import { countStands, standsLeft } from '#engine/battle/unit.ts'
import { type Procedure, successes } from '#engine/procedure.ts'
import { at, span, tallied } from '#shared/lists.ts'
import type { Unit } from './game.ts'

export type Save = { readonly id: string; readonly label: string; readonly on: number; readonly rule?: string }

/** Unsaved hits, counted only as far as they can matter, and the stands that they remove. */
export type Damage = { readonly hits: number; readonly lost: number }

/** Rolls each save in turn against the hits that are still unsaved. */
export function* unsaved(hits: number, saves: readonly Save[], saver: Unit): Procedure<number> {
  let left = hits
  for (const { id, label, on } of saves) {
    left -= yield* successes({
      id: `save:${id}`,
      label: `${saver.code} saves: ${label}`,
      count: left,
      on,
      noun: ['saved', 'saved'],
      side: saver.side,
    })
  }
  return left
}

/** `sturdy` stands are disorganized by one hit and removed by the next. */
export function damageTo(unit: Unit, hits: number, sturdy: boolean): Damage {
  if (!sturdy) return { hits: Math.min(hits, standsLeft(unit)), lost: Math.min(hits, standsLeft(unit)) }
  const shaken = countStands(unit, 'disorganized')
  const felt = Math.min(hits, shaken + 2 * countStands(unit, 'ready'))
  return { hits: felt, lost: felt <= shaken ? felt : shaken + Math.floor((felt - shaken) / 2) }
}

/** Disorganized stands go first, then the commonest weapon. */
function nextVictim({ stands, troops }: Unit): number {
  const present = span(0, stands.length - 1).filter((index) => stands[index] !== 'lost')
  const counts = tallied(present.map((index) => troops.stands[index]))
  const rank = (index: number): number =>
    (stands[index] === 'disorganized' ? 100 : 0) + (counts.get(troops.stands[index]) ?? 0)
  return at(
    present.toSorted((a, b) => rank(a) - rank(b)),
    -1,
  )
}

export function suffer(unit: Unit, { hits }: Damage, sturdy: boolean): Unit {
  return span(1, hits).reduce((hurt) => {
    const index = nextVictim(hurt)
    return {
      ...hurt,
      stands: hurt.stands.with(index, sturdy && hurt.stands[index] === 'ready' ? 'disorganized' : 'lost'),
    }
  }, unit)
}
