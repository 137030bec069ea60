const numberWords = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')
const number = `(\\d{1,9}|${numberWords.join('|')})`

/** `bare` is a number with no "x" or "units" to say that it counts units. */
export type Count = { readonly count: number; readonly rest: string; readonly bare: boolean }

const forms = [
  [`^(?:[x×*] ?|qty:? |quantity:? )${number}(?: (.+))?$`, false],
  [`^${number} ?(?:[×*]|x(?![a-z]|-bow)|(?:units?|off)(?: of)?\\b) ?(.*)$`, false],
  [`^(\\d{1,9})x([a-z]{2}.*)$`, false],
  [`^${number}(?: (.+))?$`, true],
] as const
const leading = forms.map(([form, bare]) => ({ pattern: new RegExp(form, 'i'), bare }))

function valueOf(text: string): number {
  return numberWords.indexOf(text.toLowerCase()) + 1 || Number(text)
}

/** "5 x Infantry", "5x Infantry", "five infantry", or a count alone. */
export function countBefore(text: string): Count | undefined {
  for (const { pattern, bare } of leading) {
    const [, count, rest = ''] = pattern.exec(text) ?? []
    if (count) return { count: valueOf(count), rest, bare }
  }
  return undefined
}

/** Whether a line starts or ends with what could be a count. A year is not one. */
export function hasCount(text: string): boolean {
  const count =
    countBefore(text) ??
    countAfter(
      text
        .replace(/\t|\)$/g, ' ')
        .replace(/[(:=]/g, ' ')
        .trimEnd(),
    )
  return count !== undefined && count.count < 1000
}

/** "Infantry x5", "Infantry 5x", "Infantry 5". */
export function countAfter(text: string): Count | undefined {
  const [, rest, before, count, after] =
    /^(.*?\S)(?:( ?[×*] ?| x ?|x(?=\d))| )(\d{1,9})( ?[x×]| units?)?$/i.exec(text) ?? []
  return rest && count ? { count: Number(count), rest, bare: !before && !after } : undefined
}
