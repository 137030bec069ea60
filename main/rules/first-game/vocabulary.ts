import type { Toy } from '#shared/tub.ts'

const [swords, pikes, muskets, modern] = ['swords-and-shields', 'pike-and-shot', 'horse-and-musket', 'modern']

/** A word may name a toy, hint at a period, or both. */
type Meaning = { readonly toy: Toy | null; readonly period: string | null }

const lists: readonly (readonly [Toy | null, string | null, string])[] = [
  ['foot', null, 'soldier man figure figurine infantry troop trooper guy people miniature minifig minifigure foot'],
  ['foot', swords, 'knight viking roman greek spartan samurai ninja warrior swordsman spearman legionary gladiator'],
  ['foot', swords, 'crusader saxon barbarian hoplite orc goblin elf dwarf skeleton'],
  ['foot', pikes, 'pikeman musketeer roundhead cavalier conquistador'],
  ['foot', muskets, 'redcoat pirate cowboy grenadier fusilier guardsman highlander minuteman confederate'],
  ['foot', modern, 'armyman marine commando paratrooper rifleman sniper gunner stormtrooper robot'],
  ['archers', swords, 'archer bowman longbowman crossbowman slinger bow longbow crossbow'],
  ['riders', null, 'horse horseman horseback rider cavalry cavalryman mounted pony camel'],
  ['riders', swords, 'chariot elephant'],
  ['riders', muskets, 'hussar dragoon lancer cuirassier'],
  ['guns', null, 'cannon canon gun artillery'],
  ['guns', swords, 'catapult ballista trebuchet'],
  ['guns', modern, 'howitzer'],
  ['tanks', modern, 'tank panzer'],
  ['trucks', modern, 'truck lorry jeep car van halftrack humvee vehicle'],
  [null, swords, 'medieval ancient castle sword shield spear'],
  [null, pikes, 'pike'],
  [null, muskets, 'napoleonic musket revolutionary'],
  [null, modern, 'modern army ww1 ww2 wwi wwii rifle bazooka'],
]

const meanings = new Map<string, Meaning>(
  lists.flatMap(([toy, period, words]) => words.split(' ').map((word) => [word, { toy, period }] as const)),
)

const plurals = [
  [/$/, ''],
  [/s$/, ''],
  [/men$/, 'man'],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
] as const

export function meaningOf(word: string): Meaning | undefined {
  return plurals.map(([ending, singular]) => meanings.get(word.replace(ending, singular))).find(Boolean)
}

/** The period of horses and cannon, when no word says more. */
export const periodOfHorses = muskets

const units = 'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen'
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'

export const numberWords = new Map<string, number>([
  ...`${units} seventeen eighteen nineteen`.split(' ').map((word, index) => [word, index] as const),
  ...tens.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ['zero', 0],
])

export const multipliers = new Map(Object.entries({ pair: 2, couple: 2, dozen: 12, hundred: 100, thousand: 1000 }))

export const containers = /^(bag|tub|box|boxe|pack|packet|set|bucket|tube|handful|lot|bunch|few|pile)s?$/

/** Words that can stand by a number for the toy named next to it, as in "20 green and 20 tan soldiers". */
export const describers = new Set(
  'red blue green tan grey gray brown black white yellow silver gold big small little more ones other others'.split(
    ' ',
  ),
)

export const fillers = new Set('i we ive weve have got there are is about around roughly of the some also'.split(' '))
