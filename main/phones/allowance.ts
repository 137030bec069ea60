export type Rate = { readonly burst: number; readonly eachSecond: number }

/** Gives the way to spend one use of an allowance that refills with time. It is false when none is left. */
export function allowance({ burst, eachSecond }: Rate): () => boolean {
  let left = burst
  let counted = performance.now()
  return () => {
    const now = performance.now()
    left = Math.min(burst, left + ((now - counted) / 1000) * eachSecond)
    counted = now
    if (left < 1) return false
    left--
    return true
  }
}
