import type { ArmyWithRules } from '#engine/printed.ts'
import type { Reading } from '../files/bundle.ts'

/** What a command has rolled or read, and is to write. */
export type Contents = Reading & {
  /** The armies under the house rules that were saved with them. Without this they have the defaults. */
  readonly withRules?: readonly ArmyWithRules[]
  /** It came from a damaged file, and the notices say what is missing. */
  readonly damaged?: boolean
}
