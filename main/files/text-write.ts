import { figuresText, type Mustered, printedArmy } from '#engine/printed.ts'
import type { Fact } from '#shared/views/army.ts'
import type { PrintedArmy, PrintedUnit } from '#shared/views/print.ts'
import { diceText, scoreText } from '#shared/words.ts'

function factText({ label, dice, values, origin }: Fact): string {
  const numbers = values.map(({ text, on }) => [text, on && scoreText(on)].filter(Boolean).join(' on ')).join(', ')
  return `${label}${dice ? ` (${diceText(dice)})` : ''} ${numbers}${origin === 'house' || origin === 'own' ? ' (house rule)' : ''}`
}

function unitLines(army: PrintedArmy, unit: PrintedUnit): string[] {
  const about = [
    unit.type,
    unit.quality,
    figuresText(army, unit.stands),
    unit.group,
    unit.standIn && 'stand-in figures',
  ]
  const groups = unit.facts.filter(({ facts }) => facts.length)
  return [
    `${unit.code}  ${unit.name}`,
    `    ${about.filter(Boolean).join('; ')}`,
    ...groups.map(({ title, facts }) => `    ${title}: ${facts.map(factText).join('; ')}`),
  ]
}

/** Armies as plain text, for a message or a forum post. */
export function writeText(armies: readonly Mustered[]): string {
  const texts = armies.map(printedArmy).map((army) => {
    const problems = army.problems.map((problem) => `Note: ${problem}`)
    return [army.name, army.subtitle, ...problems, '', ...army.units.flatMap((unit) => unitLines(army, unit)), ''].join(
      '\n',
    )
  })
  return texts.join('\n\n')
}
