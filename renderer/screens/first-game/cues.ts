import type { Cue, Idea } from '#shared/views/first-game.ts'
import type { Showing } from '../battle/controls.ts'

type Seen = Pick<Showing, 'battle' | 'selection'>

function stageOf({ battle, selection }: Seen): Cue['stage'] {
  if (battle.pending) return 'rolling'
  if (!selection || selection.follows) return battle.outcome ? 'over' : battle.turn.allActed ? 'turn-over' : 'picking'
  if (!selection.action) return 'ordering'
  return selection.aimed && selection.target === undefined ? 'aiming' : 'rolling'
}

function holds({ stage, action, fromTurn = 1, stand }: Cue, seen: Seen): boolean {
  const { pending, turn, cards } = seen.battle
  return (
    (!stage || stage === stageOf(seen)) &&
    (!action || action === (pending?.order ?? seen.selection)?.action) &&
    turn.number >= fromTurn &&
    (!stand ||
      cards.some(({ stands, out }) => stands.some(({ state }) => state === stand && (stand === 'lost' || !out))))
  )
}

export function isNeeded({ cues }: Idea, seen: Seen): boolean {
  return cues.some((cue) => holds(cue, seen))
}
