import { Refusal, refuse } from '#shared/refusal.ts'
import type { ImportLine, ImportQuestion } from '#shared/views/files.ts'
import { counted, withCommas } from '#shared/words.ts'
import { quoted } from '../vocabulary.ts'
import { listLimits } from './limits.ts'

/** `noun` and `number` make its place, as in "Row 6". */
export type Line = { readonly noun: string; readonly number: number; readonly text: string }

export function placeOf({ noun, number }: Line): string {
  return `${noun} ${number}`
}

/** The answer that leaves a line out. */
export const leaveOut = 'Leave it out'

/** Stops the reading of a line that the player has chosen to leave out. */
class LeftOut extends Error {}

class Unanswered extends Refusal {}

class TooMuch extends Refusal {}

const mostLines = 300
const mostNotices = 100
const mostProblems = 100

/** The record of how a list was read: what became of each line, and what only the player can settle. */
export class Transcript {
  /** The first lines, and any later ones that could not be read. */
  readonly lines: ImportLine[] = []
  moreLines = 0
  readonly questions = new Map<string, ImportQuestion>()
  /** The notices that `lines` shows already. */
  readonly shown = new Set<string>()
  readonly #answers: ReadonlyMap<string, string>
  readonly #notices: string[] = []
  #moreNotices = 0
  #problems: string[] = []
  #skipped = 0
  #current: { readonly line: Line; readonly notes: string[]; skipped: boolean } | undefined

  constructor(answers: ReadonlyMap<string, string> = new Map()) {
    this.#answers = answers
  }

  /** `work` says what it made of the line. A refusal is kept for the end, so that all are shown at once. */
  read(line: Line, work: () => string): void {
    const current = { line, notes: [], skipped: false }
    this.#current = current
    const { kind, reading } = this.#outcome(line, work)
    this.#current = undefined
    if (this.lines.length >= mostLines && kind !== 'problem') this.moreLines++
    else
      this.lines.push({
        place: placeOf(line),
        text: line.text.slice(0, 200).toWellFormed(),
        kind,
        reading,
        notes: current.notes,
      })
  }

  #outcome(line: Line, work: () => string): Pick<ImportLine, 'kind' | 'reading'> {
    try {
      const reading = work()
      return { kind: this.#current?.skipped ? 'skipped' : 'read', reading }
    } catch (error) {
      if (error instanceof LeftOut) return { kind: 'skipped', reading: this.skip('you chose') }
      if (!(error instanceof Refusal)) throw error
      if (this.#problems.push(error.message) > mostProblems || error instanceof TooMuch) this.refuseIfAny()
      if (error instanceof Unanswered) return { kind: 'waiting', reading: 'Waiting for your answer' }
      return { kind: 'problem', reading: error.message.replace(placeOf(line), '').replace(/^[:,]? /, '') }
    }
  }

  notice(text: string): void {
    if (this.#notices.length < mostNotices) this.#notices.push(text)
    else this.#moreNotices++
  }

  #aboutLine(text: string): void {
    const notice = `${this.place}: ${text}`
    if (this.lines.length < mostLines) this.shown.add(notice)
    this.notice(notice)
  }

  get place(): string {
    return this.#current ? placeOf(this.#current.line) : ''
  }

  /** A guess about the line being read, or a part of it that was left out. */
  note(text: string): void {
    if (this.#current?.notes.includes(text)) return
    this.#current?.notes.push(text)
    this.#aboutLine(text)
  }

  /** `as` finishes "Skipped as …". */
  skip(as: string): string {
    if (++this.#skipped > listLimits.skippedLines)
      this.tooMuch(`a list can have at most ${withCommas(listLimits.skippedLines)} lines that are not units.`)
    if (this.#current) this.#current.skipped = true
    this.#aboutLine(`${quoted(this.#current?.line.text ?? '')} was skipped as ${as}.`)
    return `Skipped as ${as}`
  }

  refuse(problem: string, column?: string): never {
    return refuse(`${this.place}${column ? `, ${column}` : ''}: ${problem}`)
  }

  /** Ends the reading at once. */
  tooMuch(problem: string): never {
    throw new TooMuch(`${this.place}: ${problem}`)
  }

  /** Gives the player's answer, and until there is one refuses the line with `problem`. */
  ask(question: Omit<ImportQuestion, 'answer'>, problem = question.text): string {
    const given = this.#answers.get(question.key)
    const answer = given && question.choices.includes(given) ? given : null
    if (!this.questions.has(question.key)) this.questions.set(question.key, { ...question, answer })
    if (answer === leaveOut) throw new LeftOut()
    if (answer === null) throw new Unanswered(problem)
    return answer
  }

  refuseIfAny(): void {
    const [first] = this.#problems
    if (first) refuse(first)
  }

  get notices(): string[] {
    const more = this.#moreNotices
      ? [`There ${this.#moreNotices > 1 ? 'are' : 'is'} ${counted(this.#moreNotices, 'more notice')}.`]
      : []
    return [...this.#notices, ...more]
  }
}
