import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import type { RuleSet } from '#engine/rule-set.ts'
import type { JsonObject } from '#shared/json.ts'
import { checkFileSize } from '#shared/limits.ts'
import { Refusal, refuse } from '#shared/refusal.ts'
import type { Reading } from './bundle.ts'
import { within } from './checked-json.ts'
import { readCsv } from './csv-read.ts'
import { decodeText } from './decode.ts'
import { diskText } from './disk.ts'
import { readMuster } from './muster-read.ts'
import { isArmyText, textAsCsv } from './text.ts'

type SettingsFor = (rules: RuleSet) => JsonObject

function cannotImport<T>(name: string, read: () => T): T {
  return within(`Nothing was imported from “${name}”`, read)
}

/** Reads a whole file or refuses it. What it holds decides how it is read, not its name. */
export function readBytes(name: string, bytes: Uint8Array, settingsFor: SettingsFor): Reading {
  return cannotImport(name, () => {
    checkFileSize(bytes.length)
    const text = decodeText(bytes)
    if (!text.trim()) refuse('It is empty.')
    return /^\s*[[{]\s*(?:["[{\]}]|$)/.test(text) || /\.(muster|json)$/i.test(name)
      ? readMuster(text)
      : readCsv(isArmyText(text) ? textAsCsv(text) : text, settingsFor)
  })
}

export function readPath(path: string, settingsFor: SettingsFor): Reading {
  const bytes = cannotImport(basename(path), () => {
    try {
      const stats = statSync(path)
      if (!stats.isFile()) refuse('It is not an ordinary file.')
      checkFileSize(stats.size)
      return readFileSync(path)
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(diskText(error, 'There is no such file.'))
    }
  })
  return readBytes(basename(path), bytes, settingsFor)
}
