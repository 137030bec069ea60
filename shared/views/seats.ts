import type { Seat } from '../caller.ts'
import type { BattleView, LogEntry } from './battle.ts'

export type Waiting = NonNullable<BattleView['pending']>

/** An action that some seat has begun and not finished. */
export type OpenRoll = Waiting & {
  readonly seat: Seat
  /** Whose action it is, by name. */
  readonly of: string
  /** Whom it cannot go on without: its own seat, or the army whose choice it is. */
  readonly asks: Seat
  readonly waitingFor: string
  readonly mayAnswer: boolean
}

/** A battle as one reader sees it. `pending` is the reader's own open roll. */
export type ReaderView = BattleView & {
  /** Null for the host and for onlookers. */
  readonly seat: {
    readonly army: number
    readonly armies: readonly number[]
    readonly mayPass: boolean
    readonly secrets: readonly string[]
    /** Its own last step, if that is among the latest. */
    readonly latest: LogEntry | null
  } | null
  /** Every seat's, the reader's included. */
  readonly rolls: readonly OpenRoll[]
  /** What somebody else's change has done to the reader's open roll. */
  readonly interrupted: string | null
}
