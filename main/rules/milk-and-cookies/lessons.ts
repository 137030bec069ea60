import { breakingText } from '#engine/battle/breaking.ts'
import { houseOrOwn } from '#engine/rulings.ts'
import { span } from '#shared/lists.ts'
import type { Lesson } from '#shared/views/rules.ts'
import { defaults, type Settings } from './game.ts'
import { orderText } from './rulings.ts'
import { footMoves } from './tables.ts'

function nerveText({ morale, moraleNumber }: Settings): string {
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

export function lessons(_period: string, settings: Settings): Lesson[] {
  const origin = (...ids: (keyof Settings)[]): Lesson['origin'] => houseOrOwn(settings, defaults, ...ids)
  const { line, column } = footMoves.usual
  const hit = settings.hits === 'remove' ? 'takes away one stand' : 'disorganizes a stand, and a second takes it away'
  return [
    {
      title: 'Set up',
      picture: 'flag',
      origin: 'house',
      text: 'You need two armies, a tape measure and some dice. Line up within 6 inches of opposite edges of the table. The higher die goes first.',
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
      text: `Measure, then move. Most foot soldiers go ${line} inches in line and ${column} in column. Horses and vehicles go farther.`,
    },
    {
      title: 'Fire',
      picture: 'target',
      origin: 'reading',
      text: 'Measure to the enemy and roll a die for each stand. Close up, a 5 or 6 hits. Far away you need a 6. Cannon and machine guns do better.',
      faces: [5, 6],
    },
    {
      title: 'Save',
      picture: 'shield',
      origin: origin('saves', 'hits'),
      text: `Hiding behind something, or wearing armor? Roll a die for each hit to save it. Every hit that is left ${hit}.`,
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
