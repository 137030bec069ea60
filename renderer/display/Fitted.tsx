import { type JSX, type ReactNode, useLayoutEffect, useRef } from 'react'

const smallest = 0.3

/** Nobody can scroll the display, so type that would overflow this box is set smaller. */
export function Fitted({ name, children }: { name: string; children: ReactNode }): JSX.Element {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = box.current
    if (!element) return undefined
    function fit(): void {
      for (let scale = 1; element && scale >= smallest; scale *= 0.92) {
        element.style.fontSize = `${scale}em`
        if (element.scrollHeight <= element.clientHeight + 1) break
      }
    }
    fit()
    addEventListener('resize', fit)
    return () => removeEventListener('resize', fit)
  })
  return (
    <div ref={box} className={`fitted ${name}`}>
      {children}
    </div>
  )
}
