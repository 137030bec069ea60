import { breakingText } from '#engine/battle/breaking.ts'
import { houseOrOwn } from '#engine/rulings.ts'
import { span } from '#shared/lists.ts'
import type { Lesson } from '#shared/views/rules.ts'
import { defaults, type Settings } from './game.ts'
import { horseAndMusket, modern, pikeAndShot, swordsAndShields } from './periods.ts'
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

const gunpowder = {
  faster: 'Horses go farther.',
  shooting: 'Cannon hit more easily.',
  saving: 'Hiding behind something, or skirmishing?',
}

/** What each period has to show for the same rules. */
const examples: Readonly<Record<string, typeof gunpowder>> = {
  [swordsAndShields]: {
    faster: 'Horses go farther, and heavy armor is slower.',
    shooting: 'Long bows reach farther than slings.',
    saving: 'Hiding behind something, or wearing armor?',
  },
  [pikeAndShot]: gunpowder,
  [horseAndMusket]: gunpowder,
  [modern]: {
    faster: 'Vehicles go farther.',
    shooting: 'Machine guns roll more dice.',
    saving: 'Hiding behind something, or inside armor?',
  },
}

export function lessons(period: string, settings: Settings): Lesson[] {
  const origin = (...ids: (keyof Settings)[]): Lesson['origin'] => houseOrOwn(settings, defaults, ...ids)
  const { line, column } = footMoves.usual
  const { faster, shooting, saving } = examples[period] ?? gunpowder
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
      text: `Measure, then move. Most foot soldiers go ${line} inches in line and ${column} in column. ${faster}`,
    },
    {
      title: 'Fire',
      picture: 'target',
      origin: 'reading',
      text: `Measure to the enemy and roll a die for each stand that can shoot. Close up, a 5 or 6 hits. Far away you need a 6. ${shooting}`,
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
