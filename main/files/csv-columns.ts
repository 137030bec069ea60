import type { Words } from '#engine/fields.ts'
import type { RuleSet } from '#engine/rule-set.ts'

/** The columns that every game has. Only Army, Period and Unit are needed to import. */
export const commonColumns = {
  Army: ['army name', 'force'],
  Period: ['era', 'game'],
  Unit: ['unit name', 'name'],
  Group: ['brigade', 'wing'],
  'Stand-in': [],
  Locked: [],
  Label: ['event'],
  Letter: ['army letter'],
  Colour: ['army colour'],
  'Army number': ['army no'],
} as const

export type CommonColumn = keyof typeof commonColumns

export function headingWords(columns: RuleSet['spreadsheet']['columns']): Words {
  return Object.fromEntries(Object.entries(columns).map(([label, also]) => [label, { label, also }]))
}

// A spreadsheet would run a formula, and would turn a bare number, date, time or truth value into something else.
const notText =
  /^'*(?:[=+\-@＝＋－＠]|[$(.]?\d[\d\s.,:/%e+)-]*(?:[ap]m)?$|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s/-]*\d+$)/i

/** Keeps a name as text in a spreadsheet, by the apostrophe that spreadsheets use for this. */
export function guarded(text: string): string {
  return notText.test(text) ? `'${text}` : text
}

export function unguarded(text: string): string {
  return text.startsWith("'") && notText.test(text) ? text.slice(1) : text
}
