import { Refusal } from '#shared/refusal.ts'

export class Damaged extends Refusal {
  constructor() {
    super('The file of saved games is damaged.')
  }
}

export class TooNew extends Refusal {
  constructor() {
    super('These games were saved by a newer version of Muster Roll, and have not been touched. Please update the app.')
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

export function isDamage(error: unknown): boolean {
  return error instanceof Damaged || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))
}

/** A failure of the disk in the player's words, or null if the error is something else. */
export function storageText(error: unknown): string | null {
  const code = codeOf(error)
  if (isDamage(error)) return 'The file of saved games is damaged, so that was not done.'
  if (code === 'SQLITE_FULL' || code === 'ENOSPC')
    return 'The disk is full, so that was not saved. Free some space and try again.'
  if (/^SQLITE_(IOERR|READONLY|CANTOPEN|BUSY)/.test(code))
    return 'The disk could not be written to, so that was not saved. It may be full or locked.'
  return null
}
