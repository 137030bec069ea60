import { powerSaveBlocker } from 'electron'

let blocker: number | null = null

export function stayAwake(on: boolean): void {
  if (on) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
  else if (blocker !== null) {
    powerSaveBlocker.stop(blocker)
    blocker = null
  }
}
