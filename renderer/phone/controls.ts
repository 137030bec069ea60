import type { Seat } from '#shared/caller.ts'
import type { LogEntry } from '#shared/views/battle.ts'
import type { ReaderView } from '#shared/views/seats.ts'
import { signal } from '../app/signal.ts'
import { announce, tell } from '../app/toast.ts'
import type { Controls } from '../screens/battle/controls.ts'
import { aimedAt, amended, followUp, type Selection } from '../screens/battle/selection.ts'
import { spoken } from '../screens/battle/spoken.ts'
import { change, view as shown } from './laptop.ts'

export const selected = signal<Selection | null>(null)

/** What came of this player's action. It stays until it has been read, however many others act meanwhile. */
export const result = signal<LogEntry | null>(null)

/** Whether this phone is moving its own roll along. */
let acting = 0

function keepResult(entry: LogEntry | null | undefined): void {
  if (entry?.rolls.length) result.set(entry)
}

// The defender or the game-master can end this player's roll too.
let last = shown.get()
shown.subscribe(() => {
  const [before, now] = [last, shown.get()]
  last = now
  if (acting || !before?.pending || !now || now.pending || now.interrupted) return
  if ((now.seat?.latest?.number ?? 0) > (before.latest?.number ?? 0)) keepResult(now.seat?.latest)
  else tell('Your roll has been cancelled.')
})

/** `finishes` is false for a step back or a cancelling, which has no result. */
async function acted(changing: Promise<ReaderView | undefined>, finishes = true): Promise<ReaderView | undefined> {
  const actor = shown.get()?.pending?.order.unit ?? selected.get()?.unit
  acting++
  const view = await changing
  acting--
  if (!view) return undefined
  selected.set(followUp(view, actor))
  announce(spoken(view, finishes ? undefined : 'Cancelled.'))
  if (finishes && !view.pending && !view.interrupted) keepResult(view.seat?.latest)
  return view
}

async function told(changing: Promise<ReaderView | undefined>, instead?: string): Promise<void> {
  const view = await changing
  if (view) announce(spoken(view, instead))
}

async function update(changed: (before: Selection) => Selection): Promise<void> {
  const before = selected.get()
  if (before) selected.set(changed(before))
}

export const controls: Controls = {
  seated: true,
  select: selected.set,
  amend: (changes) => update((before) => amended(before, changes)),
  aim: (...aim) => update((before) => aimedAt(before, ...aim)),
  async act(order, dice, first) {
    const view = await acted(change('battle.act', { order, dice }))
    if (first && view?.pending) await controls.answer(first)
  },
  answer: (reply) => acted(change('battle.answer', { reply })),
  modify: (modifier) => told(change('battle.modify', { modifier })),
  resume: (how) => acted(change('battle.resume', { how }), how === 'roll-the-rest'),
  command: (command) => told(change('battle.command', { command })),
  undoOrRedo: (way) => told(change('battle.undoOrRedo', { way }), way === 'undo' ? 'Undone.' : undefined),
  open: () => tell('That is on the game-master’s screen.'),
}

/** For the dice or the choice that somebody else's action asks of this player. */
export function answering(seat: Seat): Pick<Controls, 'answer' | 'modify'> {
  return {
    async answer(reply) {
      const view = await change('battle.answer', { reply, seat })
      if (!view || view.rolls.some((roll) => roll.seat === seat)) return
      announce(spoken(view))
      keepResult(view.latest)
    },
    modify: (modifier) => told(change('battle.modify', { modifier, seat })),
  }
}
