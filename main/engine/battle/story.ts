import type { StandState } from '#shared/battle.ts'
import { isolated } from '#shared/bidi.ts'
import type { Field } from '#shared/field.ts'
import type { Step } from '#shared/views/battle.ts'
import { signed } from '#shared/words.ts'
import { valueText } from '../fields.ts'
import type { BattleUnit } from '../game.ts'
import { type Event, eventsOf, type Story } from '../procedure.ts'
import type { RuleSet } from '../rule-set.ts'
import { called, standsLeft } from './unit.ts'

type Of<More = unknown> = { readonly unit: BattleUnit } & More
type Named = { readonly name: string }

function settingText(field: Field): string {
  return `${field.label}: ${isolated(valueText(field)) || 'none'}.`
}

/** The events of every game. */
const story = {
  began: () => 'The armies take the field.',
  'won-the-throw': ({ name }: Named) => `The higher die goes first, and that is ${isolated(name)}.`,
  joined: ({ unit }: Of) => `${called(unit)} joins the battle.`,
  'left-cover': ({ unit }: Of) => `${unit.code} has left its cover behind.`,
  passed: ({ name }: Named) => `Over to ${isolated(name)}.`,
  done: ({ unit }: Of) => `${called(unit)} is done for this turn.`,
  stepped: ({ step }: { step: Step }) => `${step.phase}: ${step.title}.`,
  'turn-ended': ({ turn }: { turn: number }) => `Turn ${turn} is over. Turn ${turn + 1} begins.`,

  'stand-marked'({ unit, noun, from, to }: Of<{ noun: string; from: StandState; to: StandState }>) {
    if (to === 'lost') return `${called(unit)} loses ${standsLeft(unit) ? `a ${noun}` : `its last ${noun}`}.`
    if (from === 'lost') return `${called(unit)} gets a ${noun} back${to === 'ready' ? '' : ', still disorganized'}.`
    return `A ${noun} of ${called(unit)} is ${to === 'ready' ? 'ready again' : to}.`
  },
  swapped: ({ unit, lost, kept }: Of<{ lost: string; kept: string }>) =>
    `${called(unit)} gives up a ${lost} stand instead, and keeps a ${kept} stand.`,
  'field-set': ({ unit, field }: Of<{ field: Field }>) => `${called(unit)}. ${settingText(field)}`,
  'marked-acted': ({ unit, acted }: Of<{ acted: boolean }>) =>
    `${called(unit)} ${acted ? 'has acted' : 'may act again'} this turn.`,
  'marked-gone': ({ unit, gone }: Of<{ gone: boolean }>) =>
    `${called(unit)} ${gone ? 'runs away. Take it off the table' : 'comes back to the battle'}.`,

  renamed: ({ name }: Named) => `The battle is now called ${isolated(name)}.`,
  relettered: ({ name, letter }: Named & { letter: string }) => `${isolated(name)} now has the letter ${letter}.`,
  commanded: ({ name, player }: Named & { player: string }) =>
    player ? `${isolated(player)} commands ${isolated(name)}.` : `${isolated(name)} has no named player.`,
  'rule-changed': ({ field }: { field: Field }) => `A house rule changes for this battle. ${settingText(field)}`,
  'rules-reset': ({ all }: { all: boolean }) =>
    `${all ? 'All house rules go' : 'A house rule goes'} back to the default for this battle.`,

  allowed: ({ forbidden }: { forbidden: string }) =>
    `The game-master allowed this, although the rules say no: ${forbidden}`,
  overridden: ({ label, text }: { label: string; text: string }) =>
    `Overridden by hand: ${label} was set to “${text}”.`,
  modified: ({ label, modifier }: { label: string; modifier: number }) =>
    `${label} had a free modifier of ${signed(modifier)}.`,
} satisfies Story

export const happened = eventsOf<typeof story>()

/** An event from outside any procedure. */
export function event<K extends keyof typeof story>(kind: K, facts: Parameters<(typeof story)[K]>[0] & object): Event {
  return { kind, facts }
}

export function tell(rules: RuleSet, events: readonly Event[]): string[] {
  const everyGame: Story = story
  return events.map(({ kind, facts }) => {
    const sentence = rules.battle.story[kind] ?? everyGame[kind]
    if (!sentence) throw new Error(`${rules.name} has no sentence for the event “${kind}”`)
    return sentence(facts as never)
  })
}
