import { limits } from '#shared/limits.ts'
import { folded } from '#shared/words.ts'
import { type Dice, drawOne } from '../dice.ts'

const firstWords =
  'amber brave brisk bright clever dusty eager frosty golden jolly lucky merry misty noble proud quick'.split(' ')
const secondWords =
  'acorn anchor badger banner beacon bugle castle comet falcon lantern otter pebble saddle thistle tiger walnut'.split(
    ' ',
  )

/** A seed that can be read out across a table. */
export function freshSeed(dice: Dice): string {
  return `${drawOne(firstWords, dice)}-${drawOne(secondWords, dice)}-${dice(9000) + 999}`
}

/** One army of a seed's endless series: "otter" is the first, "otter/2" the second. */
export type Seed = { readonly base: string; readonly index: number }

/** Letter case, accents and the choice between spaces and hyphens make no difference. */
export function parseSeed(text: string): Seed {
  const plain =
    folded(text)
      .trim()
      .replace(/[\s\p{Cc}-]+/gu, '-')
      .slice(0, limits.seedLength + 10)
      .toWellFormed() || '-'
  const [, base = plain, number = '1'] = /^(.+)\/([1-9]\d{0,5})$/.exec(plain) ?? []
  return { base, index: Number(number) - 1 }
}

export function seedText({ base, index }: Seed): string {
  return index > 0 || /\/\d+$/.test(base) ? `${base}/${index + 1}` : base
}
