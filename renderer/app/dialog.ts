import type { Remedy } from '#shared/box.ts'
import type { Shortage } from '#shared/views/army.ts'
import type { BattleDialog } from '../screens/battle/controls.ts'
import { signal } from './signal.ts'

export type OpenDialog =
  | { readonly kind: 'about' }
  /** The battle screen draws these itself. */
  | { readonly kind: 'battle'; readonly dialog: BattleDialog }
  | { readonly kind: 'roll'; readonly period?: string; readonly box?: string }
  | { readonly kind: 'export'; readonly armies?: readonly string[]; readonly battle?: string }
  | { readonly kind: 'label'; readonly armies: readonly string[] }
  | {
      readonly kind: 'shortage'
      readonly shortage: Shortage
      readonly box: string
      readonly opponent?: string
      retry(remedy?: Remedy): void
    }

export type DialogOf<K extends OpenDialog['kind']> = Extract<OpenDialog, { kind: K }>

export const dialog = signal<OpenDialog | null>(null)

export function closeDialog(): void {
  dialog.set(null)
}
