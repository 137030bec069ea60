import type { Command, Order } from '#shared/battle.ts'
import type { Reply } from '#shared/dice.ts'
import type { BattleView, Targets } from '#shared/views/battle.ts'
import type { Amendment, Selection } from './selection.ts'

/** The other screens and dialogs that a battle leads to. */
export type Place = 'rules' | 'how-to-play' | 'report' | 'print' | 'export' | 'rematch'

/**
 * All that the parts of the battle screen can do. It never changes, so that cards need not redraw.
 * A promise settles once the views show what came of the call.
 */
export type Controls = {
  select(selection: Selection | null): void
  /** Changes the order that is being made. */
  amend(changes: Amendment): Promise<unknown>
  /** Points the order that is being made at an enemy. */
  aim(target: number, range: number | undefined, lasting: Targets['lasting']): void
  act(order: Order, dice: 'app' | 'real'): Promise<unknown>
  answer(reply: Reply): Promise<unknown>
  /** Sets the free modifier of the roll that is waiting. */
  modify(modifier: number): Promise<unknown>
  resume(how: 'roll-the-rest' | 'back' | 'cancel'): Promise<unknown>
  command(command: Command): Promise<unknown>
  undoOrRedo(way: 'undo' | 'redo'): unknown
  open(place: Place): unknown
}

export type Showing = {
  readonly battle: BattleView
  readonly controls: Controls
  readonly selection: Selection | null
  /** Given while an order is being aimed. */
  readonly targets: Targets | undefined
}
