/** The key in lower case. On a layout with no Latin letters, such as Russian or Greek, it goes by its place. */
export function latinKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const letter = /^[^ -~]$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined
  return (letter ?? key).toLowerCase()
}

/** Whether a key press belongs to a text field, or to a dialog or menu over the screen. */
export function isTaken({ target }: Event): boolean {
  const fields = 'input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=menu]'
  return target instanceof Element && target.closest(fields) !== null
}
