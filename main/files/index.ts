// Reading and writing files is loaded on first use, which keeps its libraries out of the app's start.
import type { ArmyWithRules } from '#engine/printed.ts'
import { writeCsv } from './csv-write.ts'
import { writeMuster } from './muster-write.ts'
import { writeText } from './text.ts'

export { freePath, writeWholeFile } from './disk.ts'
export { readBytes, readPath } from './read.ts'
export { writeMuster }

export type TextFormat = 'muster' | 'csv' | 'txt'

export function writeArmies(format: TextFormat, withRules: readonly ArmyWithRules[]): string {
  const armies = withRules.map(({ army }) => army)
  if (format === 'txt') return writeText(withRules)
  return format === 'csv' ? writeCsv(armies) : writeMuster({ armies })
}
