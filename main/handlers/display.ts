import type { Store } from '#db/store.ts'
import type { BattleDisplay } from '#shared/views/display.ts'
import { capitalized } from '#shared/words.ts'
import { battleLog, battleView } from './battle-view.ts'
import type { Handlers } from './context.ts'
import { loadBattle } from './saved-battle.ts'

/** How many steps without dice may go by before the last roll is cleared away. */
const stepsKept = 6

/** Made from an onlooker's view, so that it can hold no secret. */
function battleDisplay(store: Store, id: string): BattleDisplay {
  const onlooker = { who: 'onlooker', battle: id } as const
  const { armies, sides, terms, outcome, reason, turn, scenario, latest, rolls } = battleView(store, id, onlooker)
  const { number, headline, detail, side } = turn
  const { goal, turns, score, race, tokens } = scenario
  const [open] = rolls
  const thrown = battleLog(store, id, onlooker, stepsKept).entries.find((entry) => entry.rolls.length)
  const awaited = rolls.map(({ waitingFor, question }) =>
    question.kind === 'choice'
      ? `${capitalized(waitingFor)} to choose: ${question.label}`
      : `${capitalized(waitingFor)} to roll. ${question.label}: ${question.need}.`,
  )
  return {
    kind: 'battle',
    armies,
    sides,
    terms,
    outcome,
    reason,
    turn: { number, headline, detail, side },
    scenario: { goal, turns, score, race, tokens },
    story: [...(latest?.story ?? []), ...awaited].slice(rolls.length === 1 ? -1 : 0),
    rolls: (rolls.length === 1 ? open?.answers : thrown?.rolls) ?? [],
  }
}

export const displayHandlers: Handlers<'display'> = {
  'display.showBattle'({ id, open }, context) {
    const { display } = context.desktop
    if (!open && display.showing() !== 'battle') return null
    loadBattle(context.store, id)
    display.show(() => battleDisplay(context.store, id))
    return null
  },
}
