import type { Command, Order } from '#shared/battle.ts'
import type { BattleView } from '#shared/views/battle.ts'
import { type Editor, editor } from '../../app/api.ts'
import { type Signal, signal } from '../../app/signal.ts'
import { announce } from '../../app/toast.ts'
import { rollSentence } from '../../components/RollList.tsx'

/** The selected unit, and as much of an order as has been chosen for it. */
export type Selection = Pick<Order, 'unit'> & Partial<Order> & { readonly aimed?: boolean }

/** What every part of the battle screen can do. It never changes, so that cards need not redraw. */
export type Table = {
  readonly selection: Signal<Selection | null>
  readonly revise: Editor<BattleView>
  command(command: Command): Promise<unknown>
  select(selection: Selection | null): void
  /** Changes the order that is being made. Options and modifiers are added to those already set. */
  amend(changes: Pick<Order, 'range' | 'options' | 'modifiers'>): void
  /** Points the order that is being made at an enemy. */
  aim(target: number, range: number | undefined): void
  act(order: Order, dice: 'app' | 'real'): Promise<unknown>
}

export function orderOf({ aimed: _aimed, action, ...rest }: Selection): Order | null {
  return action === undefined ? null : { ...rest, action }
}

function spoken(method: string, way: unknown, { pending, latest, turn }: BattleView): string {
  if (pending) {
    const last = pending.answers.at(-1)
    return `${last ? rollSentence(last) : ''} Now roll: ${pending.question.label}. ${pending.question.need}.`
  }
  if (method === 'battle.resume' && way !== 'roll-the-rest') return 'Cancelled.'
  const news = [...(latest?.rolls.map(rollSentence) ?? []), ...(latest?.story ?? [])].join(' ')
  return `${way === 'undo' ? 'Undone.' : news} ${turn.headline}.`
}

export function tableFor(id: string): Table {
  const selection = signal<Selection | null>(null)
  const update = (change: (before: Selection) => Selection): void => {
    const before = selection.get()
    if (before) selection.set(change(before))
  }
  const quietly = editor('battle.get', { id }, (method) => {
    // An action shows its dice or its result, whatever was tapped while it was under way.
    if (method !== 'battle.command' && method !== 'battle.undoOrRedo') selection.set(null)
  })
  const revise: Table['revise'] = async (method, input) => {
    const view = await quietly(method, input)
    if (view) announce(spoken(method, 'way' in input ? input.way : 'how' in input && input.how, view))
    return view
  }
  return {
    selection,
    revise,
    command: (command) => revise('battle.command', { command }),
    select: selection.set,
    amend: ({ options, modifiers, ...rest }) =>
      update((before) => ({
        ...before,
        ...rest,
        options: { ...before.options, ...options },
        modifiers: { ...before.modifiers, ...modifiers },
      })),
    aim: (target, range) =>
      update((before) => ({
        ...before,
        target,
        range,
        options: before.target === target ? before.options : undefined,
      })),
    act: (order, dice) => revise('battle.act', { order, dice }),
  }
}
