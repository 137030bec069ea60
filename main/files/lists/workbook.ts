import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { Refusal, refuse } from '#shared/refusal.ts'
import { withCommas } from '#shared/words.ts'
import type { Sheet } from './index.ts'
import { listLimits } from './limits.ts'

const isPart = (name: string): boolean => /\.xml(?:\.rels)?$/.test(name)

/** A part is never unpacked beyond the size that the archive gives for it, so those sizes are enough to go by. */
function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  const names: string[] = []
  let total = 0
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isPart(name)) total += Math.max(size, originalSize)
      if (total > listLimits.unpackedMegabytes * 1_000_000)
        refuse(`It unpacks to more than ${listLimits.unpackedMegabytes} MB, which is the limit.`)
      if (names.push(name) > listLimits.sheets * 20) refuse(tooManySheets)
      return false
    },
  })
  if (!names.includes('xl/workbook.xml'))
    refuse(
      'It is an archive, but not an Excel workbook. In the program that made it, save it as .xlsx, CSV or plain text.',
    )
  return unzipSync(bytes, { filter: ({ name }) => isPart(name) })
}

const tooManySheets = `A workbook can have at most ${listLimits.sheets} sheets.`

/** Formatting a whole column leaves a million of these. */
function withoutEmptyCells(xml: string): string {
  return xml.replace(/<c\s[^<>]{0,200}\/>/g, '').replace(/<row\s[^<>]{0,300}(?:\/>|><\/row>)/g, '')
}

/** The library fills in every cell up to the furthest, so one stray cell in a far corner would take all the memory. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1]
  for (const [, letters = '', digits] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits))
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    )
  }
  return rows * columns
}

/** The library takes an error, or a formula whose value was never saved, for an empty cell, which would mean a default. */
function withErrorsShown(xml: string): string {
  return xml
    .replace(/(<c\s[^<>]{0,200}?)\bt="e"/g, '$1t="str"')
    .replace(
      /<c (r="\w+")(?![^<>]{0,200}t="str")[^<>]{0,200}><f>([^<]{0,1000})<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>=$2</v></c>',
    )
}

function cellText(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '').trim()
}

/** The values of every sheet of an .xlsx file. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpacked(bytes)
    let cells = 0
    for (const [name, part] of Object.entries(parts)) {
      const xml = withoutEmptyCells(strFromU8(part))
      if (name === 'xl/workbook.xml' && xml.split(/<(?:\w+:)?sheet\s/).length > listLimits.sheets + 1)
        refuse(tooManySheets)
      if (!xml.includes('sheetData')) continue
      if ((cells += cellsSpanned(xml)) > listLimits.workbookCells)
        refuse(`Its sheets span more than ${withCommas(listLimits.workbookCells)} cells, which is the limit.`)
      parts[name] = strToU8(withErrorsShown(xml))
    }
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]))
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }))
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse('The workbook is damaged or cut short. Open it in its own program and save it again.')
  }
}
