import { startTransition, useEffect, useState } from 'react'

const millisecondsToPaint = 80

/** False until the component has had time to be painted, so that what can wait a frame does not hold up the rest. */
export function usePainted(): boolean {
  const [painted, setPainted] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setPainted(true)), millisecondsToPaint)
    return () => clearTimeout(timer)
  }, [])
  return painted
}
