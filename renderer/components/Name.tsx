import type { JSX } from 'react'
import './name.css'

/** Text with a player's words in it. It breaks wherever it must, and ends in an ellipsis after this many lines. */
export function Name({ lines, children }: { lines: number; children: string }): JSX.Element {
  return (
    <span className="name-lines" style={{ WebkitLineClamp: lines }}>
      {children}
    </span>
  )
}
