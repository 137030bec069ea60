import type { ComponentProps, JSX } from 'react'
import type { IconType } from 'react-icons'

type Props = ComponentProps<'button'> & { readonly look?: string; readonly icon?: IconType }

/** A disabled button keeps the focus, so that the keyboard is not thrown back to the top of the page. */
export function Button({ look = '', icon: Icon, children, disabled, onClick, ...rest }: Props): JSX.Element {
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  )
}

export function IconButton({
  label,
  ...rest
}: Props & { readonly label: string; readonly icon: IconType }): JSX.Element {
  return <Button look="quiet icon" aria-label={label} title={label} {...rest} />
}
