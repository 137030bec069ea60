import { type PeriodData, periodLimits } from '#shared/period.ts'

export { builtInPeriodData } from '../built-in.ts'

export function copyOfPeriod(source: PeriodData, id: string, name: string): PeriodData {
  return { ...(JSON.parse(JSON.stringify(source)) as PeriodData), id, name }
}

/** An id like `wanted`, which may be a name: "pirates", or else "pirates-2", and so on. */
export function freePeriodId(wanted: string, isTaken: (id: string) => boolean): string {
  const words = wanted.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  const stem =
    words
      .join('-')
      .slice(0, periodLimits.idLength - 6)
      .replace(/[-\p{Surrogate}]+$/u, '') || 'period'
  for (let number = 1; ; number++) {
    const id = number > 1 ? `${stem}-${number}` : stem
    if (!isTaken(id)) return id
  }
}
