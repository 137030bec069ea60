import { clamp } from '#shared/lists.ts'
import { unitAt } from '../battle/unit.ts'
import { type Foe, type Go, leaving } from './choices.ts'
import type { Site } from './decision.ts'
import type { Profile } from './tactics.ts'
import { chargeThreat, harm, isGun, offBy } from './values.ts'
import { siting, weights } from './weights.ts'

// Guns and light vehicles do nothing but fire, and are soon lost at close quarters. So they choose where to stand.

/** The most enemies that it looks at from each site, besides its quarry. */
const watched = 4
/** Inches. A gun that moves no farther than this is only being run forward. */
export const crawl = 2
/** The turns that armies take to come within range. */
const opening = 3

/** An enemy, with what a shot at it is worth and the distance from which such a shot can soon be had. */
type Mark = { readonly foe: Foe; readonly gain: number; readonly within: number }

/** `gun` is the unit as it is when ready to fire. */
type Choice = { readonly gun: Profile; readonly marks: readonly Mark[]; readonly wariness: number }

/** The unit as it is when ready to fire, if it is one that fights only from afar. */
export function asBattery(own: Profile): Profile | undefined {
  return own.charge.length ? undefined : own.bands.length ? own : own.reformed().find(({ bands }) => bands.length)
}

/** An enemy can be counted on to come somewhat nearer, until it has found somebody to fight. */
function markOf({ scene: { battle, lookout } }: Go, gun: Profile, foe: Foe): Mark {
  const { enemy, profile, priority } = foe
  const range = gun.bands.at(-1) ?? 0
  const free = lookout.recall(unitAt(battle, enemy)) - (profile.bands.at(-1) ?? 0)
  const hoped = siting.early * siting.fade ** Math.max(0, battle.turn.number - opening)
  const within = range + clamp(free, 0, Math.min(profile.move, hoped))
  return { foe, within, gain: priority * harm(profile, gun.shot(profile, range, 0, false)) }
}

/** What it can hope to gain a turn from one enemy. `pace` is how fast it could go on from the site. */
function hopeOf({ gain, within }: Mark, { inches, sight }: Site['lines'][number], pace: number): number {
  const over = Math.max(0, inches - within)
  const marching = pace > crawl ? siting.unseen * offBy(1 + over / pace) : 0
  return gain * Math.max(siting[sight] * offBy(over / siting.approach), marching)
}

function outlook({ marks }: Choice, { lines }: Site, pace: number): number {
  let best = 0
  let all = 0
  marks.forEach((mark, index) => {
    const line = lines[index]
    const hope = line ? hopeOf(mark, line, pace) : 0
    all += hope
    best = Math.max(best, hope)
  })
  return weights.horizon * (best + siting.others * (all - best))
}

/** What it stands to lose at a site, to enemies that may move before they strike. */
function danger({ gun, marks, wariness }: Choice, { lines, cover }: Site): number {
  let loss = 0
  marks.forEach(({ foe: { profile } }, index) => {
    const line = lines[index]
    if (!line) return
    const fire = Math.max(
      profile.shot(gun, line.inches, cover, false),
      profile.advance ? profile.shot(gun, line.inches - profile.advance, cover, true) : 0,
    )
    loss += (fire && siting[line.sight] * harm(gun, fire)) + chargeThreat(gun, profile, line.inches)
  })
  return wariness * loss
}

/** The best shot that it would have on getting there. */
function shotFrom({ gun, marks }: Choice, { lines }: Site): number {
  let best = 0
  marks.forEach(({ foe: { profile, priority } }, index) => {
    const line = lines[index]
    if (line?.sight === 'clear')
      best = Math.max(best, priority * harm(profile, gun.shot(profile, line.inches, 0, true)))
  })
  return best
}

/** The worth of being at a site in a formation, at the end of this go. */
function worthOf(choice: Choice, site: Site, { bands, move }: Profile): number {
  return (bands.length ? 1 : weights.patience) * outlook(choice, site, move) - danger(choice, site)
}

function offerBest(go: Go, choice: Choice, sites: readonly Site[], asItIs: number): void {
  const { scene, unit, own } = go
  let best: { site: Site; worth: number; shot: number } | null = null
  for (const site of sites) {
    const shot = own.advance !== null && site.went <= own.advance ? shotFrom(choice, site) : 0
    const worth = shot + worthOf(choice, site, own) - asItIs
    if (worth > (best?.worth ?? 0)) best = { site, worth, shot }
  }
  if (!best) return
  const { went, point, lines } = best.site
  const [target] = choice.marks
    .flatMap((mark, index) =>
      lines[index] ? { ...mark.foe, hope: hopeOf(mark, lines[index], own.move), after: lines[index].inches } : [],
    )
    .toSorted((a, b) => b.hope - a.hope)
  if (!target) return
  const { advance, move } = scene.tactics.actions
  go.offer((own.bands.length ? 1 : weights.patience) * best.worth - leaving(go), {
    order: { unit: unit.id, action: best.shot ? advance : move },
    move: { goal: { enemy: target.enemy }, away: target.after > target.inches, inches: went, point, detour: 0 },
  })
}

/** Transport outruns its army, and until the rest come up it would be the enemy's only target. */
function exposureOf({ scene, own }: Go, gun: Profile): number {
  if (isGun(gun)) return siting.gunExposure
  return own.transport && scene.battle.turn.number < opening ? siting.earlyExposure : siting.exposure
}

/** Offers the best site within a move. Gives what each other formation would gain it. */
export function offerSites(go: Go, gun: Profile): (form: Profile) => number {
  const { scene, unit, own, quarry, stance, caution } = go
  const foes = go.foes.filter((foe, index) => index < watched || foe === quarry)
  const choice: Choice = {
    gun,
    wariness: caution * exposureOf(go, gun),
    marks: foes.map((foe) => markOf(go, gun, foe)),
  }
  const free = quarry && quarry.inches <= stance.leash
  const [here, ...others] = scene.lookout.survey(unit, foes, free ? own.move : 0)
  if (!here) return () => 0
  const asItIs = worthOf(choice, here, own)
  // A limbered gun with a target before it looks no further, or it would always find somewhere a little better.
  const range = gun.bands.at(-1) ?? 0
  const sited =
    own !== gun &&
    here.lines.some(({ inches, sight }, index) => sight === 'clear' && inches <= range && choice.marks[index]?.gain)
  if (!sited) offerBest(go, choice, others, asItIs)
  return (form) => {
    const exposed = danger(choice, here)
    if (form.bands.length) return outlook(choice, here, 0) - exposed - asItIs
    const worths = scene.lookout.survey(unit, foes, form.move).map((site) => worthOf(choice, site, form))
    return weights.patience * (Math.max(...worths) + exposed) - exposed - asItIs
  }
}
