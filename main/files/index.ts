// Reading and writing files is loaded on first use, which keeps its libraries out of the app's start.
import type { ArmyWithRules } from '#engine/printed.ts'
import { limits } from '#shared/limits.ts'
import { refuse } from '#shared/refusal.ts'
import { writeCsv } from './csv-write.ts'
import { writeMuster as musterText } from './muster-write.ts'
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

export function writeArmies(format: TextFormat, withRules: readonly ArmyWithRules[]): string {
  const armies = withRules.map(({ army }) => army)
  if (format === 'muster') return writeMuster({ armies })
  return importable(format === 'csv' ? writeCsv(armies) : writeText(withRules))
}
