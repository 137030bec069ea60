import type { JSX } from 'react'
import type { ImportPreview } from '#shared/views/files.ts'
import type { OpenDialog } from '../app/dialog.ts'
import { AboutDialog } from './AboutDialog.tsx'
import { ExportDialog } from './ExportDialog.tsx'
import { ImportDialog } from './ImportDialog.tsx'
import { LabelDialog } from './LabelDialog.tsx'
import { RollDialog } from './RollDialog.tsx'
import { ShortageDialog } from './ShortageDialog.tsx'

export function Dialogs({
  open,
  arrival,
}: {
  open: OpenDialog | null
  arrival: ImportPreview | null
}): JSX.Element | null {
  if (arrival) return <ImportDialog key={arrival.id} arrival={arrival} />
  switch (open?.kind) {
    case 'about':
      return <AboutDialog />
    case 'roll':
      return <RollDialog {...open} />
    case 'export':
      return <ExportDialog {...open} />
    case 'label':
      return <LabelDialog {...open} />
    case 'shortage':
      return <ShortageDialog {...open} />
    case 'battle':
    case undefined:
      return null
  }
}
