import type { PictureName } from '#shared/pictures.ts'
import type { Toy } from '#shared/tub.ts'
import type { Noun } from '#shared/words.ts'

/** A first game is played with Milk and Cookies. */
export const firstRules = 'milk-and-cookies'

export const toys: Readonly<Record<Toy, { noun: Noun; picture: PictureName; model: boolean }>> = {
  foot: { noun: ['soldier', 'soldiers'], picture: 'rifleman', model: false },
  archers: { noun: ['archer', 'archers'], picture: 'archer', model: false },
  riders: { noun: ['horse', 'horses'], picture: 'cavalry', model: false },
  guns: { noun: ['cannon', 'cannons'], picture: 'cannon', model: true },
  tanks: { noun: ['tank', 'tanks'], picture: 'tank', model: true },
  trucks: { noun: ['truck', 'trucks'], picture: 'truck', model: true },
}

export type Era = {
  /** What its figures look like, to someone who does not know the periods. */
  readonly looks: string
  /** The kind of unit that each toy makes. */
  readonly kinds: Readonly<Partial<Record<Toy, string>>> & { readonly foot: string }
  readonly nouns?: Readonly<Partial<Record<Toy, Noun>>>
  /** Foot that can hurt a tank. */
  readonly tankHunters?: string
}

export const usualPeriod = 'modern'

export const eras: Readonly<Record<string, Era>> = {
  'swords-and-shields': {
    looks: 'Knights',
    kinds: { foot: 'infantry-heavy', archers: 'missile-long-bow', riders: 'cavalry-heavy', guns: 'foot-artillery' },
    nouns: { guns: ['catapult', 'catapults'] },
  },
  'pike-and-shot': {
    looks: 'Pikemen',
    kinds: { foot: 'infantry', riders: 'light-cavalry', guns: 'foot-artillery-medium' },
  },
  'horse-and-musket': {
    looks: 'Redcoats',
    kinds: { foot: 'infantry', riders: 'light-cavalry', guns: 'foot-artillery-medium' },
  },
  modern: {
    looks: 'Army men',
    kinds: { foot: 'infantry-1', guns: 'anti-tank-gun-medium', tanks: 'tank-medium', trucks: 'truck' },
    nouns: { guns: ['big gun', 'big guns'] },
    tankHunters: 'anti-tank-infantry',
  },
}

export function nounFor(era: Era, toy: Toy): Noun {
  return era.nouns?.[toy] ?? toys[toy].noun
}

/** The settings that say how many stands a new unit has. */
export const standSettings = ['footStands', 'cavalryStands', 'artilleryStands', 'vehicleStands']
