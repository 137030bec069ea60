import type { Command, Order } from '#shared/battle.ts'
import type { BattleView } from '#shared/views/battle.ts'
import { type Reviser, reviser } from '../../app/api.ts'
import { announce } from '../../app/toast.ts'
import { rollSentence } from '../../components/RollList.tsx'

/** The selected unit, and as much of an order as has been chosen for it. */
export type Selection = Pick<Order, 'unit'> & Partial<Order> & { readonly aimed?: boolean }

/** What every part of the battle screen can do. It never changes, so that cards need not redraw. */
export type Table = {
  readonly id: string
  readonly revise: Reviser<BattleView>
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

type SetSelection = (update: (selection: Selection | null) => Selection | null) => void

export function tableFor(id: string, setSelection: SetSelection): Table {
  const quietly = reviser('battle.get', { id })
  const revise: Table['revise'] = async (method, input) => {
    const view = await quietly(method, input)
    // A finished action shows its result, whatever was tapped while its dice were being entered.
    if (view && method !== 'battle.command' && method !== 'battle.step') setSelection(() => null)
    if (view) announce(spoken(method, 'way' in input ? input.way : 'how' in input && input.how, view))
    return view
  }
  return {
    id,
    revise,
    command: (command) => revise('battle.command', { command }),
    select: (selection) => setSelection(() => selection),
    amend: ({ options, modifiers, ...rest }) =>
      setSelection(
        (before) =>
          before && {
            ...before,
            ...rest,
            options: { ...before.options, ...options },
            modifiers: { ...before.modifiers, ...modifiers },
          },
      ),
    aim: (target, range) =>
      setSelection(
        (before) =>
          before && { ...before, target, range, options: before.target === target ? before.options : undefined },
      ),
    act: (order, dice) => revise('battle.act', { order, dice }),
  }
}
