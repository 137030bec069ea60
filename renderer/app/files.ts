import { checkFileSize } from '#shared/limits.ts'
import { messageOf } from '#shared/refusal.ts'
import { change } from './api.ts'
import { complain, tell } from './toast.ts'

async function importDropped(files: readonly File[]): Promise<void> {
  for (const file of files) {
    try {
      checkFileSize(file.size)
      await change('import.dropped', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })
    } catch (error) {
      complain(`Nothing was imported from “${file.name}”: ${messageOf(error)}`)
    }
  }
}

export function listenForFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    const files = Array.from(event.dataTransfer?.files ?? [])
    if (files.length) event.preventDefault()
    void importDropped(files)
  })
}

export function tellSaved(result: { saved: string | null } | undefined): void {
  if (result?.saved) tell(`Saved “${result.saved}”.`)
}
