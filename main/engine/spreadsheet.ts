import type { Words } from './fields.ts'
import type { Game } from './game.ts'

/**
 * One row of a spreadsheet as a person typed it. Every method forgives letter case, stray spaces, plurals and
 * British spellings, and refuses anything else with the row, the column and the nearest valid word.
 * An empty or absent cell gives `fallback`, and is refused when there is none.
 */
export type Cells = {
  text(column: string): string
  word<V extends string>(column: string, words: Words<V>, fallback?: V): V
  /** Reads a part of a cell. */
  wordIn<V extends string>(column: string, text: string, words: Words<V>): V
  number(column: string, min: number, max: number, fallback?: number): number
  yesOrNo(column: string, fallback: boolean): boolean
  refuse(column: string, problem: string): never
}

/** A game's columns, beyond the Army, Period and Unit that every game has. */
export type Spreadsheet<G extends Game> = {
  /** Each heading, with the other ways that people write it. */
  readonly columns: Readonly<Record<string, readonly string[]>>
  write(troops: G['troops']): Readonly<Record<string, string>>
  read(cells: Cells, period: string, settings: G['settings']): G['troops']
}
