import type { JSX, ReactNode } from 'react'
import { LuTriangleAlert } from 'react-icons/lu'

export function Problem({ children }: { children: ReactNode }): JSX.Element {
  return (
    <p className="notice problem">
      <LuTriangleAlert aria-hidden />
      <span className="grow">{children}</span>
    </p>
  )
}
