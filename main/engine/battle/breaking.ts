import { choiceField } from '../fields.ts'
import type { Game } from '../game.ts'
import type { Ruling } from '../ruling.ts'

const breakings = {
  'over-half': { label: 'More than half', losses: (units: number): number => Math.floor(units / 2) + 1 },
  half: { label: 'Half', losses: (units: number): number => Math.ceil(units / 2) },
  'two-thirds': { label: 'Two thirds', losses: (units: number): number => Math.ceil((units * 2) / 3) },
  all: { label: 'All', losses: (units: number): number => units },
}

/** How much of an army must be gone for it to be beaten. */
export type Breaking = keyof typeof breakings

export function breakingText(breaking: Breaking): string {
  return `An army is beaten when ${breakings[breaking].label.toLowerCase()} of its units are gone.`
}

/** No sheet says when a battle ends, so every game has this house rule. */
export function victoryRuling<G extends Game & { settings: { breaking: Breaking } }>(): Ruling<G> {
  return {
    id: 'victory',
    topic: 'Winning',
    origin: 'house',
    text: ({ breaking }) => `${breakingText(breaking)} A side loses once all its armies are beaten.`,
    fields: ({ breaking }) => [choiceField('breaking', 'Units gone to be beaten', breaking, breakings)],
    meets: () => true,
  }
}

/** How many of an army's units must be gone. */
export function breaksAt(breaking: Breaking, units: number): number {
  return breakings[breaking].losses(units)
}
