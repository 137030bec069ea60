import type { JSX, ReactNode } from 'react'
import { Dialog, Heading, ModalOverlay, Modal as Window } from 'react-aria-components'
import { LuX } from 'react-icons/lu'
import { closeDialog } from '../app/dialog.ts'
import { IconButton } from './Button.tsx'

type Props = { readonly title: string; readonly children: ReactNode; readonly footer?: ReactNode; onClose?(): unknown }

export function Modal({ title, children, footer, onClose = closeDialog }: Props): JSX.Element {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={() => onClose()}>
      <Window className="panel modal">
        <Dialog className="stack">
          <div className="row">
            <Heading slot="title" level={2} className="grow">
              {title}
            </Heading>
            <IconButton label="Close" icon={LuX} onClick={() => onClose()} />
          </div>
          {children}
          {footer && <div className="row wrap modal-buttons">{footer}</div>}
        </Dialog>
      </Window>
    </ModalOverlay>
  )
}
