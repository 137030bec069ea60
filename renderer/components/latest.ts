import { useState } from 'react'

/**
 * A value and its setter, where the value runs ahead to whatever was last set until that change has been answered.
 * A quick second change then builds on the first, and does not put back what was there before it.
 */
export function useLatest<T>(value: T, onChange: (value: T) => unknown): [T, (value: T) => Promise<void>] {
  const [sent, setSent] = useState<{ readonly value: T } | null>(null)
  async function set(next: T): Promise<void> {
    const change = { value: next }
    setSent(change)
    await onChange(next)
    setSent((latest) => (latest === change ? null : latest))
  }
  return [sent ? sent.value : value, set]
}
