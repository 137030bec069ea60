import { useEffect } from 'react'

const unsaved = new Set<() => unknown>()

/** While a field holds typing, `save` is how to keep it when the screen or the window is about to go. */
export function useUnsavedTyping(save: (() => unknown) | null): void {
  useEffect(() => {
    if (!save) return undefined
    unsaved.add(save)
    return () => void unsaved.delete(save)
  })
}

export async function saveTyping(): Promise<void> {
  await Promise.all(Array.from(unsaved, async (save) => save()))
}

/** A field with typing that has not been saved yet undoes that typing. Any other undo is the screen's. */
export function isTyping(): boolean {
  return document.activeElement?.matches('[data-typing="true"], input[type=search], [role=dialog] input') ?? false
}

export function listenForTyping(): void {
  addEventListener('beforeunload', saveTyping)
  // While an input method is composing, Enter picks a word and Esc drops it. Neither is meant for the app.
  addEventListener('keydown', (event) => isComposing(event) && event.stopImmediatePropagation(), true)
  // The browser's own undo would otherwise reach back into a field that has been saved and left.
  addEventListener('beforeinput', (event) => {
    if (event.inputType.startsWith('history') && !isTyping()) event.preventDefault()
  })
}

/** The key that begins or ends a composition is marked only by this key code. */
function isComposing({ isComposing: composing, keyCode }: KeyboardEvent): boolean {
  return composing || keyCode === 229
}
