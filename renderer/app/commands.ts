import { useEffect } from 'react'
import type { AppEvent, MenuCommand } from '#shared/api.ts'
import type { PrintProgress } from '#shared/views/print.ts'
import { attempt, change, queries } from './api.ts'
import { closeDialog, dialog } from './dialog.ts'
import { go, goHome } from './route.ts'
import { signal } from './signal.ts'
import { tell, toast } from './toast.ts'

type Commands = Partial<Record<MenuCommand, () => unknown>>

export const printProgress = signal<PrintProgress | null>(null)

const everywhere: Commands = {
  undo: () => toast.get()?.undo?.(),
  home: goHome,
  boxes: () => go({ screen: 'boxes' }),
  rules: () => go({ screen: 'rules' }),
  'how-to-play': () => go({ screen: 'rules', lessons: true }),
  roll: () => dialog.set({ kind: 'roll' }),
  about: () => dialog.set({ kind: 'about' }),
  export: () => dialog.set({ kind: 'export' }),
  import: () => change('import.choose', {}),
  print: () => tell('Open an army or a battle, or tick some armies, and then print.'),
}

let onScreen: Commands = {}

/** Says what the menu's commands mean while this screen is showing. */
export function useCommands(commands: Commands): void {
  useEffect(() => {
    onScreen = commands
    return () => {
      onScreen = {}
    }
  })
}

/** Whether a key press belongs to a text field, or to a dialog or menu over the screen. */
export function isTaken({ target }: Event): boolean {
  const fields = 'input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=menu]'
  return target instanceof Element && target.closest(fields) !== null
}

/** A field with typing that has not been saved yet undoes that typing. Any other undo is the screen's. */
function isTyping(): boolean {
  return document.activeElement?.matches('[data-typing="true"], input[type=search], [role=dialog] input') ?? false
}

export function runMenuCommand(command: MenuCommand): void {
  const stepping = command === 'undo' || command === 'redo'
  if (stepping && isTyping()) document.execCommand(command)
  else if (!stepping || !dialog.get()) {
    closeDialog()
    ;(onScreen[command] ?? everywhere[command])?.()
  }
}

function onEvent(event: AppEvent): void {
  if (event.kind === 'menu') runMenuCommand(event.command)
  else if (event.kind === 'notice') tell(event.text)
  else if (event.kind === 'print-progress') printProgress.set(event.progress)
  else {
    if (event.kind === 'restored') {
      goHome()
      tell(event.text, event.undoable ? () => void attempt('app.undoRestore', {}) : undefined)
    }
    void queries.invalidateQueries()
  }
}

export function listenForCommands(): void {
  window.musterRoll.listen(onEvent)
  const onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
    event.preventDefault()
    runMenuCommand(key === 'y' || event.shiftKey ? 'redo' : 'undo')
  }
  addEventListener('keydown', onKey, true)
}
