import type { Input } from '#shared/api.ts'
import { at } from '#shared/lists.ts'
import { counted } from '#shared/words.ts'
import { attempt, change, queries } from './api.ts'
import { closeDialog, dialog } from './dialog.ts'
import { go, goHome } from './route.ts'
import { signal } from './signal.ts'
import { tell, toast } from './toast.ts'

/** The armies that are ticked on the home screen. */
export const ticked = signal<readonly string[]>([])

/** Rolls, and goes wherever the new armies are most likely to be wanted. */
export async function quickRoll(input: Input<'armies.roll'>): Promise<void> {
  const rolled = await attempt('armies.roll', input)
  if (!rolled) return
  if ('shortage' in rolled) {
    return dialog.set({
      kind: 'shortage',
      ...rolled,
      box: input.box ?? '',
      retry: (remedy) => void quickRoll({ ...input, remedy }),
    })
  }
  closeDialog()
  if (input.opponent) go({ screen: 'setup', armies: [input.opponent, ...rolled.ids] })
  else if (rolled.ids.length === 1) go({ screen: 'army', id: at(rolled.ids, 0) })
  else {
    ticked.set(rolled.ids)
    goHome()
    await queries.invalidateQueries()
  }
}

export async function startWizard(input: Input<'wizard.start'>): Promise<void> {
  const started = await change('wizard.start', input)
  if (started?.shortage) {
    const { shortage } = started
    dialog.set({
      kind: 'shortage',
      shortage,
      box: input.box ?? '',
      retry: (remedy) => void startWizard({ ...input, remedy }),
    })
  } else if (started) {
    closeDialog()
    go({ screen: 'wizard' })
  }
}

export async function openArmy(made: Promise<string | undefined>): Promise<void> {
  const id = await made
  if (!id) return
  closeDialog()
  go({ screen: 'army', id })
}

/** Deleting asks nothing, because it can be undone. */
export async function deleteWithUndo(
  what: string,
  setDeleted: (deleted: boolean) => Promise<null | undefined>,
): Promise<void> {
  if ((await setDeleted(true)) === undefined) return
  tell(`Deleted ${what}.`, () => {
    toast.set(null)
    void setDeleted(false)
  })
}

export function deleteArmies(ids: readonly string[], name?: string): Promise<void> {
  ticked.set(ticked.get().filter((id) => !ids.includes(id)))
  return deleteWithUndo(name ?? counted(ids.length, ['army', 'armies']), (deleted) =>
    change('armies.setDeleted', { ids: [...ids], deleted }),
  )
}

export async function openBattle(made: Promise<string | undefined>): Promise<void> {
  const id = await made
  if (id) go({ screen: 'battle', id })
}
