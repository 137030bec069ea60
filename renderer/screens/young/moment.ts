import type { Colour } from '#shared/army.ts'
import type { Command, Holders, Order } from '#shared/battle.ts'
import type { Answer, Question } from '#shared/dice.ts'
import type { Field } from '#shared/field.ts'
import type { PictureName } from '#shared/pictures.ts'
import type { Card, Preview, UnitPanel } from '#shared/views/battle.ts'
import type { Drawing } from '#shared/views/first-game.ts'
import type { Showing } from '../battle/controls.ts'

/** Something to tap. */
export type Choice = {
  readonly label: string
  readonly hint?: string
  readonly picture?: PictureName
  readonly drawing?: Drawing
  readonly card?: Card
  readonly colour?: Colour
  /** The usual thing to do. */
  readonly usual?: boolean
  /** Without it, the choice is not allowed, and the hint says why. */
  readonly run?: () => unknown
}

/** All that the young general's view shows at one time. */
export type Moment = {
  /** Changes whenever there is something new to look at. */
  readonly key: string
  readonly question: string
  readonly lines?: readonly string[]
  /** The house rule behind the question, for a grown-up. */
  readonly houseRule?: string
  readonly unit?: Card
  readonly target?: Card
  readonly picture?: PictureName
  readonly drawing?: Drawing
  /** Dice to pick up, and dice that have been thrown. */
  readonly toRoll?: readonly Question[]
  readonly rolled?: readonly Answer[]
  /** The faces of real dice are to be tapped in. */
  readonly tapFaces?: Question
  /** The order's rarer options. They are folded away unless they are `wanted`. */
  readonly fields?: { readonly all: readonly Field[]; readonly wanted: boolean }
  readonly choices: readonly Choice[]
  /** Smaller ways on or out. */
  readonly asides: readonly Choice[]
  readonly back?: () => unknown
}

/** How far the players have got with what the battle itself does not record. */
export type Progress = {
  /** The last step of the log that has been read. */
  readonly read: number
  /** How many pages of the next step have been. */
  readonly pages?: number
  /** Who is in the action that will be this step of the log. */
  readonly acting?: Pick<Order, 'unit' | 'target'> & { readonly step: number }
  /** Set while the end of a turn is being asked about. */
  readonly holders?: Holders
  readonly promptsSkipped?: boolean
  readonly otherSide?: boolean
  readonly stopping?: boolean
}

export type Situation = Showing & {
  /** Each is left out until it has been read for the selection as it stands. */
  readonly panel?: UnitPanel
  readonly preview?: Preview
  readonly problem?: string
  readonly progress: Progress
  proceed(changes: Partial<Progress>): void
}

export type Ordering = Situation & { readonly order: Order }

/** For a command whose result is plain from the next question, and so needs no telling. */
export function quietly({ battle, controls, proceed }: Situation, command: Command): () => unknown {
  return () => {
    proceed({ read: (battle.latest?.number ?? 0) + 1 })
    controls.select(null)
    return controls.command(command)
  }
}

export function act({ battle, controls, proceed }: Situation, order: Order, dice: 'app' | 'real'): Promise<unknown> {
  proceed({ acting: { unit: order.unit, target: order.target, step: (battle.latest?.number ?? 0) + 1 } })
  return controls.act(order, dice)
}

/** What a voice says for a moment. Long lists are left to their pictures. */
export function wordsOf({ question, lines = [], choices, rolled = [] }: Moment): string {
  const allowed = choices.filter(({ run }) => run)
  const named = allowed.length > 1 && allowed.length <= 7 && allowed.every(({ label }) => !/^\d+$/.test(label))
  const parts = [
    ...rolled.slice(-3).map(({ text }) => text),
    question,
    ...lines,
    ...(named ? allowed.map(({ label }) => label) : []),
  ]
  return parts.map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(' ')
}
