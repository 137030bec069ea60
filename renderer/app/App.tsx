import { type JSX, lazy, Suspense, useDeferredValue } from 'react'
import { Home } from '../screens/home/Home.tsx'
import { useApi } from './api.ts'
import { dialog } from './dialog.ts'
import { Messages } from './Messages.tsx'
import { route } from './route.ts'
import { useSignal } from './signal.ts'

// Only the home screen is needed to start.
const Screens = lazy(async () => ({ default: (await import('./Screens.tsx')).Screens }))
const Dialogs = lazy(async () => ({ default: (await import('../dialogs/Dialogs.tsx')).Dialogs }))

export function App(): JSX.Element {
  // Deferred, so that the last screen stays up while the next one's code loads.
  const current = useDeferredValue(useSignal(route))
  const open = useDeferredValue(useSignal(dialog))
  const arrival = useDeferredValue(useApi('import.waiting', {}).data)
  return (
    <>
      <Suspense>
        {current.screen === 'home' ? <Home /> : <Screens route={current} />}
        {(open || arrival) && <Dialogs open={open} arrival={arrival ?? null} />}
      </Suspense>
      <Messages />
    </>
  )
}
