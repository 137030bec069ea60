import type { Field } from '../field.ts'
import type { PictureName } from '../pictures.ts'
import type { Gap, Objection } from '../solo.ts'

/** One of the units or places that a question is about. */
export type Candidate = {
  readonly id: string
  readonly label: string
  readonly name: string
  readonly picture: PictureName
  readonly army: number | null
}

/** One tap on the ruler. */
export type Mark = Gap & { readonly lead: string; readonly label: string }

export type SoloQuestion = {
  /** `lift` is which vehicle a unit touches. */
  readonly about: 'enemy' | 'place' | 'lift'
  readonly text: string
  readonly candidates: readonly Candidate[]
  /** The candidate to start on. */
  readonly likely: string | null
  /** None if it asks for no distance. */
  readonly marks: readonly Mark[]
  /** The words for "none of them", if that is an answer. */
  readonly none: string | null
}

export type Instruction = {
  readonly text: string
  /** Of the order, and the enemy that it is aimed at or heads for. */
  readonly picture: PictureName
  readonly target: number | null
  readonly move: {
    readonly back: boolean
    readonly distance: string
    /** The place that it heads for. */
    readonly toward: PictureName | null
    /** It has no target, and goes by whichever enemy is nearest. */
    readonly nearestEnemy: boolean
  } | null
  /** How to carry it out, or what the app takes the table to be. */
  readonly hint: string
  readonly rolls: boolean
  /** It is a move, which terrain may cut short. */
  readonly moves: boolean
  readonly objections: readonly { readonly id: Objection; readonly label: string }[]
  /** The cover of the unit that it attacks. */
  readonly cover: { readonly unit: number; readonly field: Field } | null
}

export type SoloGo = { readonly unit: number } & (
  | { readonly question: SoloQuestion; readonly instruction?: undefined }
  | { readonly instruction: Instruction; readonly question?: undefined }
)

/** `go` is null while it is not the app's go. */
export type SoloView = { readonly revision: number; readonly go: SoloGo | null }
