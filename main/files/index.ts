// Reading and writing files is loaded on first use, which keeps its libraries out of the app's start.
import type { Mustered } from '#engine/printed.ts'
import { writeCsv } from './csv-write.ts'
import { writeMuster } from './muster-write.ts'
import { writeText } from './text.ts'

export { freePath, writeWholeFile } from './disk.ts'
export { readBytes, readPath } from './read.ts'
export { writeMuster }

export type TextFormat = 'muster' | 'csv' | 'txt'

export function writeArmies(format: TextFormat, mustered: readonly Mustered[]): string {
  const armies = mustered.map(({ army }) => army)
  if (format === 'txt') return writeText(mustered)
  return format === 'csv' ? writeCsv(armies) : writeMuster({ armies })
}
