import type { BattleUnit } from '../game.ts'
import type { Procedure } from '../procedure.ts'
import { happened } from './story.ts'

/** Cover stays with a unit until it moves. `open` is its game's value for no cover. */
export function* leavingCover<F extends BattleUnit & { state: { cover: string } }>(
  unit: F,
  open: F['state']['cover'],
): Procedure<F> {
  if (unit.state.cover === open) return unit
  yield* happened('left-cover', { unit })
  return { ...unit, state: { ...unit.state, cover: open } }
}
