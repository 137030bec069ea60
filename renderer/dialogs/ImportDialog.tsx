import type { JSX } from 'react'
import type { ImportPreview } from '#shared/views/files.ts'
import { withCommas } from '#shared/words.ts'
import { change } from '../app/api.ts'
import { goHome } from '../app/route.ts'
import { tell } from '../app/toast.ts'
import { Button } from '../components/Button.tsx'
import { Modal } from '../components/Modal.tsx'
import { Problem } from '../components/Problem.tsx'

export function ImportDialog({
  arrival: { id, file, error, summary, items, more, notices },
}: {
  arrival: ImportPreview
}): JSX.Element {
  const dismiss = (): unknown => change('import.settle', { id, accept: false })
  async function accept(): Promise<void> {
    if ((await change('import.settle', { id, accept: true })) !== null) return
    goHome()
    tell(`Added ${summary}.`)
  }

  const buttons = (
    <>
      <Button onClick={dismiss}>{error ? 'OK' : 'Cancel'}</Button>
      {!error && (
        <Button look="primary" autoFocus onClick={accept}>
          Add {summary}
        </Button>
      )}
    </>
  )
  return (
    <Modal title={`Import “${file}”`} footer={buttons} onClose={dismiss}>
      {error ? <Problem>{error}</Problem> : <p>This adds {summary}. Nothing that you already have is replaced.</p>}
      {notices.map((notice) => (
        <p key={notice} className="notice">
          {notice}
        </p>
      ))}
      {items.length > 0 && (
        <ul className="stack tight scrolling" tabIndex={0} aria-label="What will be added">
          {items.map(({ name, detail, problems }, index) => (
            <li key={index}>
              <b>{name}</b> <span className="soft">{detail}</span>
              {problems.length > 0 && <Problem>{problems.join(' ')}</Problem>}
            </li>
          ))}
          {more > 0 && <li className="soft">…and {withCommas(more)} more</li>}
        </ul>
      )}
    </Modal>
  )
}
