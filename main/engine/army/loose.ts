import { looseKey } from '#shared/box.ts'
import type { LooseStands } from './composition.ts'

// Loose stands are counted by weapon, and make up units of the two or three kinds that share them.

type Counts = ReadonlyMap<string, number>

export function canMake({ recipes }: LooseStands, stock: Counts, kind: string): boolean {
  const recipe = recipes.get(kind)
  return recipe !== undefined && [...recipe].every(([stand, count]) => (stock.get(looseKey(stand)) ?? 0) >= count)
}

/** How many stands of one weapon there are, and how many each of the kinds takes. */
type Supply = readonly [have: number, first: number, second: number, third: number]

function makes(supplies: readonly Supply[], kinds: number, units: number): boolean {
  for (let firsts = 0; firsts <= units; firsts++) {
    const others = units - firsts
    // The number of the second kind must lie between these, and the third kind is the rest.
    let [least, most] = [kinds > 2 ? 0 : others, others]
    for (const [have, first, second, third] of supplies) {
      const spare = have - firsts * first - others * third
      if (second > third) most = Math.min(most, Math.floor(spare / (second - third)))
      else if (second < third) least = Math.max(least, Math.ceil(spare / (second - third)))
      else if (spare < 0) most = -1
    }
    if (least <= most) return true
  }
  return false
}

/** The greatest whole number up to `most` that is possible, where every smaller one is too. */
export function greatest(most: number, possible: (count: number) => boolean): number {
  let [can, cannot] = [0, most + 1]
  while (cannot - can > 1) {
    const tried = Math.floor((can + cannot) / 2)
    if (possible(tried)) can = tried
    else cannot = tried
  }
  return can
}

/** The most units that the loose stands can make at once. */
export function mostUnits({ stands, recipes }: LooseStands, stock: Counts): number {
  const [first, second, third] = recipes.values()
  const supplies = stands.map(({ id }): Supply => [
    Math.max(0, stock.get(looseKey(id)) ?? 0),
    first?.get(id) ?? 0,
    second?.get(id) ?? 0,
    third?.get(id) ?? 0,
  ])
  const all = supplies.reduce((total, [have]) => total + have, 0)
  return greatest(all, (units) => makes(supplies, recipes.size, units))
}
