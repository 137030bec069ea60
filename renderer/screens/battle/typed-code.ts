import { useEffect, useRef } from 'react'
import type { Card } from '#shared/views/battle.ts'
import { isTaken } from '../../app/commands.ts'

const pauseMilliseconds = 1500

/** Calls `onCode` with the units that match as a code such as B4 is typed anywhere on the screen. */
export function useTypedCode(cards: readonly Card[], onCode: (matches: Card[]) => void, onEscape: () => void): void {
  const typed = useRef({ text: '', at: 0 })
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // Escape cancels from the dice and distance fields too, since they take the focus by themselves.
      if (event.key === 'Escape' && event.target instanceof HTMLInputElement && !event.target.closest('[role=dialog]'))
        return onEscape()
      if (isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return
      if (event.key === 'Escape') return onEscape()
      if (!/^[a-z\d]$/i.test(event.key)) return

      const key = event.key.toUpperCase()
      const longer = typed.current.text + key
      const continues =
        event.timeStamp - typed.current.at < pauseMilliseconds && cards.some(({ code }) => code.startsWith(longer))
      typed.current = { text: continues ? longer : key, at: event.timeStamp }
      const matches = cards.filter(({ code }) => code === typed.current.text)
      if (matches.length) onCode(matches)
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })
}
