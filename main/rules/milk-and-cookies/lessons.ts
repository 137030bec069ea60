import { breakingText } from '#engine/battle/breaking.ts'
import { houseOrOwn } from '#engine/rulings.ts'
import { distanceText, onTape } from '#shared/distance.ts'
import { span } from '#shared/lists.ts'
import type { Lesson } from '#shared/views/rules.ts'
import { defaults, type Settings } from './game.ts'
import type { MilkPeriod } from './periods.ts'
import { orderText } from './rulings.ts'
import { footMoves } from './tables.ts'

export function nerveText({ morale, moraleNumber }: Settings): string {
  if (morale === 'off')
    return 'Your units never lose their nerve. A disorganized unit can rally instead of moving or firing.'
  const number =
    morale === 'fixed'
      ? moraleNumber
      : moraleNumber === 4
        ? 'the stands it has left (for a unit of four)'
        : 'its morale number'
  return `A unit that loses a stand rolls one die. More than ${number}? It falls back disorganized, and must rally or it may run away.`
}

export function hitText({ hits }: Settings): string {
  return hits === 'remove' ? 'takes away one stand' : 'disorganizes a stand, and a second takes it away'
}

export function lessons({ era, data }: MilkPeriod, settings: Settings): Lesson[] {
  const far = (inches: number): string => distanceText(inches, settings.measure)
  const origin = (...ids: (keyof Settings)[]): Lesson['origin'] => houseOrOwn(settings, defaults, ...ids)
  const { line = 0, column = 0 } = footMoves.usual
  const { faster, shooting, saving } = era.examples
  const yours = data.weapons.length ? ' Your own weapons have their own dice and scores.' : ''
  return [
    {
      title: 'Set up',
      picture: 'flag',
      origin: 'house',
      text: `You need two armies, a tape measure and some dice. Line up within ${far(6)} of opposite edges of the table. The higher die goes first.`,
    },
    {
      title: 'Take turns',
      picture: 'hourglass',
      origin: origin('order'),
      text: `${orderText(settings)} Each unit does one thing a turn: move, fire, charge, change formation or rally.`,
    },
    {
      title: 'Move',
      picture: 'boots',
      origin: 'printed',
      text: `Measure, then move. Most foot soldiers go ${far(line)} in line and ${onTape(column, settings.measure)} in column. ${faster}`,
    },
    {
      title: 'Fire',
      picture: 'target',
      origin: 'reading',
      text: `Measure to the enemy and roll a die for each stand that can shoot. Close up, a 5 or 6 hits. Far away you need a 6. ${shooting}${yours}`,
      faces: [5, 6],
    },
    {
      title: 'Save',
      picture: 'shield',
      origin: origin('saves', 'hits'),
      text: `${saving} Roll a die for each hit to save it. Every hit that is left ${hitText(settings)}.`,
    },
    {
      title: 'Charge!',
      picture: 'swords',
      origin: origin('meleeOn'),
      text: 'Rush in until you touch the enemy. You both roll your melee dice, and these faces hit. Whoever loses more stands falls back.',
      faces: span(settings.meleeOn, 6),
    },
    { title: 'Be brave', picture: 'medal', origin: origin('morale', 'moraleNumber'), text: nerveText(settings) },
    {
      title: 'Win',
      picture: 'cookie',
      origin: origin('breaking'),
      text: `${breakingText(settings.breaking)} Then shake hands, and share the milk and cookies.`,
    },
  ]
}
