import { type JSX, useState } from 'react'
import { useApi } from '../../app/api.ts'
import { Picture } from '../../components/Picture.tsx'

type Props = { readonly period: string; readonly kind: string }

function Reading(props: Props): JSX.Element {
  const { data, error, isFetching } = useApi('fairness.kind', props)
  if (error) return <p className="soft">{error.message}</p>
  if (isFetching || data === undefined) return <p className="soft">Trying it out in some practice games…</p>
  if (!data) return <p className="soft">It can be tried out once its problems are put right.</p>
  return (
    <>
      <p className="row">
        <Picture name={data.picture} />
        <b>{data.headline}</b>
      </p>
      <p className="soft small">{data.evidence}</p>
    </>
  )
}

/** No game is fought until it is opened. From then on it follows each change. */
export function KindStrength(props: Props): JSX.Element {
  const [open, setOpen] = useState(false)
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>How strong is it?</summary>
      <div className="stack tight" role="status">
        {open && <Reading {...props} />}
      </div>
    </details>
  )
}
