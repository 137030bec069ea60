import type { JSX, ReactNode } from 'react'
import { LuX } from 'react-icons/lu'
import { isolated } from '#shared/bidi.ts'
import { IconButton } from '../../components/Button.tsx'

type Props = {
  readonly code: string
  readonly title: string
  readonly children?: ReactNode
  readonly closing: string
  onClose(): unknown
}

export function PanelHead({ code, title, children, closing, onClose }: Props): JSX.Element {
  return (
    <div className="row panel-head">
      <span className="badge">{code}</span>
      <div className="grow">
        <h2>{isolated(title)}</h2>
        {children && <p className="soft small">{children}</p>}
      </div>
      <IconButton label={closing} icon={LuX} onClick={onClose} />
    </div>
  )
}
