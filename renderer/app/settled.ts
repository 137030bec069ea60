import { startTransition, useEffect, useState } from 'react'

/** False for the first moments, so that what can wait does not hold up a screen's first paint. */
export function useSettled(milliseconds: number): boolean {
  const [settled, setSettled] = useState(milliseconds === 0)
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(true)), milliseconds)
    return () => clearTimeout(timer)
  }, [milliseconds])
  return settled
}
