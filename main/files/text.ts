import { stringify } from 'csv-stringify/sync'
import { periodName } from '#engine/army/check.ts'
import { type ArmyWithRules, printedArmy } from '#engine/printed.ts'
import { factValues, isHouse } from '#shared/facts.ts'
import { at } from '#shared/lists.ts'
import type { Fact } from '#shared/views/army.ts'
import { diceText } from '#shared/words.ts'
import { guarded } from './csv-columns.ts'

function factText(fact: Fact): string {
  const { label, dice } = fact
  return `${label}${dice ? ` (${diceText(dice)})` : ''} ${factValues(fact)}${isHouse(fact) ? ' (house rule)' : ''}`
}

const separator = ' | '

function armyLines(withRules: ArmyWithRules): string[] {
  const { rules, army } = withRules
  const printed = printedArmy(withRules)
  const units = army.units.flatMap(({ name, group, standIn, troops }, index) => {
    const { code, facts } = at(printed.units, index)
    const cells = Object.entries({ ...rules.spreadsheet.write(troops), 'Stand-in': standIn ? 'Yes' : '' }).filter(
      ([, cell]) => cell,
    )
    const details = [
      cells.map(([column, cell]) => `${column}: ${cell}`).join(separator),
      ...(group ? [`Group: ${group}`] : []),
      ...facts.filter((one) => one.facts.length).map((one) => `- ${one.title}: ${one.facts.map(factText).join('; ')}`),
    ]
    return ['', `${code}  ${name}`, ...details.map((line) => `    ${line}`)]
  })
  const head = [
    `Army ${army.letter}: ${army.name}`,
    `Period: ${periodName(rules, army.period)}`,
    army.label && `Label: ${army.label}`,
    army.seed && `Seed: ${army.seed.text}`,
  ]
  return [...head.flatMap((line) => line || []), ...printed.problems.map((problem) => `Note: ${problem}`), ...units, '']
}

/** Armies as plain text, for a message or a forum post. */
export function writeText(armies: readonly ArmyWithRules[]): string {
  return armies.map((army) => armyLines(army).join('\n')).join('\n\n')
}

const armyLine = /^Army ([A-Z]{1,3}): (.+)$/

export function isArmyText(text: string): boolean {
  return armyLine.test(text.split('\n', 1).join()) && /^Period: /m.test(text)
}

/** Turns our own plain text into a spreadsheet with a row for each line, so that any message names the right line. */
export function textAsCsv(text: string): string {
  const lines = text.split('\n')
  const rows: Record<string, string>[] = lines.map(() => ({}))
  let army: Record<string, string> = {}
  let unit: Record<string, string> = {}
  let armies = 0

  for (const [index, line] of lines.entries()) {
    const [, letter, title] = armyLine.exec(line) ?? []
    const [, field, value = ''] = /^(Period|Label): (.*)$/.exec(line) ?? []
    const [, name] = /^[A-Z]{1,3}\d+ {2}(.+)$/.exec(line) ?? []
    if (letter && title) army = { Army: guarded(title), Letter: letter, 'Army number': String(++armies) }
    else if (field) rows[index] = Object.assign(army, { [field]: guarded(value) })
    else if (name) unit = rows[index] = { ...army, Unit: guarded(name) }
    else if (line.startsWith('    Group: ')) unit.Group = guarded(line.slice('    Group: '.length))
    else if (/^ {4}\w/.test(line))
      for (const [, column = '', cell = ''] of line.matchAll(/(\w[\w -]*): ([^|]*)/g)) unit[column] = cell
  }
  return stringify(rows.slice(1), { header: true, columns: [...new Set(rows.flatMap((row) => Object.keys(row)))] })
}
