import assert from 'node:assert/strict'
import { rollBatch } from '#engine/army/raise.ts'
import { readAnyFile, writeArmies } from '#main/files/index.ts'
import { milkAndCookies as rules } from '#rules/milk-and-cookies/index.ts'
import { span } from '#shared/lists.ts'
import { defaults, withRules, workbook } from '#tests/support/lists.ts'
import { atMost, median, timed, turnAbout } from './report.ts'

const rolled = (count) =>
  rollBatch({ rules, period: 'modern', settings: rules.defaults, stock: null }, { seed: 'bench', count }).map(withRules)
const rows = (count) => [
  ['Army', 'Period', 'Unit', 'Type', 'Quantity'],
  ...span(0, count * 10 - 1).map((row) => [
    `Army ${Math.floor(row / 10)}`,
    'WW2',
    `Unit ${row}`,
    'Veteran infantry',
    1,
  ]),
]
const plainArmy = (number) =>
  `Army ${number} (WW2)\n${span(1, 5)
    .map((unit) => `- Platoon ${number}/${unit} - Infantry\n- 1 x Tank\n`)
    .join('')}\n`

/** Each makes a file of so many armies, of ten units each. */
const formats = {
  'exported CSV': (count) => writeArmies('csv', rolled(count)),
  'exported text': (count) => writeArmies('txt', rolled(count)),
  'a plain list': (count) => span(1, count).map(plainArmy).join(''),
  'a Markdown table': (count) =>
    rows(count)
      .map((row) => `| ${row.join(' | ')} |\n`)
      .join(''),
  'a workbook': (count) => workbook({ Armies: rows(count) }),
}

/** `check` is given the reading, or the refusal, so that a quick failure is not taken for speed. */
async function compare(what, ours, yardstick, ratio) {
  const time = ({ file, check }) => {
    const bytes = Buffer.from(file)
    return () => timed(() => readAnyFile('list', bytes, defaults).then(check, check))
  }
  const times = await turnAbout(7, { ours: time(ours), yardstick: time(yardstick) })
  atMost(what, median(times.ours), median(times.yardstick), ratio)
}

const giving = (count, file) => ({
  file,
  check: (result) => assert.equal(result.armies?.length, count, result.message),
})

export async function benchLists() {
  for (const [format, make] of Object.entries(formats))
    await compare(
      `Reading ${format} of 2,000 armies, against 200`,
      giving(2000, make(2000)),
      giving(200, make(200)),
      12,
    )

  const start = 'Army A: Red\nPeriod: Modern\n\nA1  Bertha\n    Type: Tank\n'
  const longLines = (length) => giving(1, start + `    ${'word '.repeat(length / 5)}\n\n`.repeat(200))
  await compare('Reading text with lines of 9,000 letters, against 900', longLines(9000), longLines(900), 12)
  const tooLong = (length) => ({
    file: `${start}    ${'a'.repeat(length)}\n`,
    check: ({ message }) => assert.match(message, /Line 6 has more than/),
  })
  await compare('Refusing one line of 10,000,000 letters, against 1,000,000', tooLong(1e7), tooLong(1e6), 12)

  const padded = (row, count) => giving(1, `Army,Period,Unit,Type\n${row.repeat(count)}Red,Modern,Bertha,Tank\n`)
  await compare('Reading a million blank CSV lines, against empty rows', padded('\n', 1e6), padded(',,,\n', 1e6), 2)
  await compare('Reading a million blank CSV lines, against 100,000', padded('\n', 1e6), padded('\n', 1e5), 12)
}
