import type { JSX } from 'react'
import { LuX } from 'react-icons/lu'
import { isolated } from '#shared/bidi.ts'
import { IconButton } from '../../components/Button.tsx'
import { Name } from '../../components/Name.tsx'

type Props = {
  readonly code: string
  readonly title: string
  readonly children?: string
  readonly closing: string
  onClose(): unknown
}

export function PanelHead({ code, title, children, closing, onClose }: Props): JSX.Element {
  return (
    <div className="row panel-head">
      <span className="badge">{code}</span>
      <div className="grow">
        <h2>
          <Name lines={2}>{isolated(title)}</Name>
        </h2>
        {children && (
          <p className="soft small">
            <Name lines={2}>{children}</Name>
          </p>
        )}
      </div>
      <IconButton label={closing} icon={LuX} onClick={onClose} />
    </div>
  )
}
