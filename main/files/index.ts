// Reading and writing files is loaded on first use, which keeps its libraries out of the app's start.
import { ownPeriodOf } from '#engine/army/own-period.ts'
import type { ArmyWithRules } from '#engine/printed.ts'
import { limits } from '#shared/limits.ts'
import type { PhotoSource } from '#shared/pictures.ts'
import { refuse } from '#shared/refusal.ts'
import { writeCsv } from './csv-write.ts'
import { writeMuster as musterText } from './muster-write.ts'
import { photosIn } from './photos.ts'
import { writeText } from './text.ts'

export { freePath, writeWholeFile } from './disk.ts'
export { Transcript } from './lists/transcript.ts'
export { bytesAt, readAnyFile, readBytes, readPath } from './read.ts'
export { writeStandings } from './standings-csv.ts'

export type TextFormat = 'muster' | 'csv' | 'txt'

function importable(text: string): string {
  if (Buffer.byteLength(text) > limits.fileMegabytes * 1_000_000)
    refuse(
      `That would make a file of more than ${limits.fileMegabytes} MB, which could not be imported. Export less at a time.`,
    )
  return text
}

export function writeMuster(contents: Parameters<typeof musterText>[0]): string {
  return importable(musterText(contents))
}

export function writeArmies(format: TextFormat, withRules: readonly ArmyWithRules[], photos?: PhotoSource): string {
  if (format !== 'muster') return importable((format === 'csv' ? writeCsv : writeText)(withRules))
  const periods = new Set(withRules.flatMap(({ rules, army }) => ownPeriodOf(rules, army.period) ?? []))
  const armies = withRules.map(({ army }) => army)
  return writeMuster({
    armies,
    periods: [...periods],
    ...(photos && { photos: photosIn([...periods, ...armies], photos) }),
  })
}
