/** What became of one line of a list. */
export type ImportLine = {
  readonly place: string
  readonly text: string
  readonly kind: 'read' | 'skipped' | 'waiting' | 'problem'
  readonly reading: string
  /** Guesses, and parts that were left out. */
  readonly notes: readonly string[]
}

/** Something in a list that only the player can settle. */
export type ImportQuestion = {
  readonly key: string
  readonly text: string
  readonly choices: readonly string[]
  readonly suggestion: string | null
  readonly answer: string | null
}

/** What an import would add, or why it cannot. */
export type ImportPreview = {
  readonly id: string
  readonly file: string
  /** The list itself, if it was pasted and so can be changed. */
  readonly text: string | null
  readonly error: string | null
  readonly summary: string
  readonly items: readonly { readonly name: string; readonly detail: string; readonly problems: readonly string[] }[]
  /** How many more items there are than are listed. */
  readonly more: number
  /** Those that `lines` does not show. */
  readonly notices: readonly string[]
  readonly lines: readonly ImportLine[]
  readonly moreLines: number
  readonly questions: readonly ImportQuestion[]
}

export const mostPasted = 1_000_000

/** `saved` is the file's name, or null if the player cancelled. `unreadable` counts the damaged units that it lacks. */
export type Saved = { readonly saved: string | null; readonly unreadable?: number }
