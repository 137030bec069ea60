import type { BattleView } from '#shared/views/battle.ts'

export function isTheApps({ armies, cards }: BattleView, unit: number): boolean {
  return armies[cards[unit]?.army ?? -1]?.app !== undefined
}

/** The battle without the prompts and choices that are the app's to see to. */
export function playersPart(battle: BattleView): BattleView {
  if (!battle.armies.some(({ app }) => app)) return battle
  return {
    ...battle,
    prompts: battle.prompts.filter(({ unit }) => !isTheApps(battle, unit)),
    swappable: battle.swappable.filter((unit) => !isTheApps(battle, unit)),
    turn: { ...battle.turn, drawn: isTheApps(battle, battle.turn.drawn ?? -1) ? null : battle.turn.drawn },
  }
}
