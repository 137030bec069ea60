import type { Colour } from '../army.ts'
import type { StandState } from '../battle.ts'
import type { PictureName } from '../pictures.ts'
import type { Part } from '../print.ts'
import type { Note, Paper } from '../schemas.ts'
import type { FactGroup, UnitLook } from './army.ts'
import type { Report } from './battle.ts'
import type { Lesson, Rulebook, Terms } from './rules.ts'

export type PrintedUnit = UnitLook & {
  readonly code: string
  readonly name: string
  readonly group: string
  readonly standIn: boolean
  readonly states: readonly StandState[]
  readonly fate: string | null
  readonly facts: readonly FactGroup[]
}

export type PrintedArmy = {
  readonly name: string
  readonly letter: string
  readonly colour: Colour
  readonly subtitle: string
  readonly credit: string
  readonly terms: Terms
  readonly units: readonly PrintedUnit[]
  /** Only the rules that this army can meet. */
  readonly rules: readonly Note[]
  /** The later panels of How to play, which a unit's own numbers do not cover. */
  readonly reminders: readonly Lesson[]
  readonly problems: readonly string[]
}

export type PackingLine = {
  readonly label: string
  readonly picture: PictureName
  readonly units: number
  readonly figures: string
  readonly standIns: number
  /** The letters of the armies that need them. */
  readonly armies: string
}

export type PrintDocument = {
  readonly title: string
  readonly paper: Paper
  readonly parts: readonly Part[]
  readonly armies: readonly PrintedArmy[]
  readonly books: readonly Rulebook[]
  readonly packing: readonly { readonly period: string; readonly lines: readonly PackingLine[] }[]
  readonly report: Report | null
}

export type PrintProgress = { readonly done: number; readonly pages: number }

/** What the hidden printing page offers to the main process. */
export type PrintPage = {
  /** Clears the page, and says how many sheets the document has. */
  begin(document: PrintDocument): Promise<number>
  /** Lays out the sheets up to this count. */
  layOut(sheets: number): Promise<void>
}
