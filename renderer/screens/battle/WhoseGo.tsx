import type { JSX } from 'react'
import { isolated } from '#shared/bidi.ts'
import type { BattleView, Card } from '#shared/views/battle.ts'

/** Only a reminder. Moves need not be recorded, so the app cannot be sure whose go it is. */
export function WhoseGo({
  battle: { turn, armies, cards, sides },
  card,
}: {
  battle: BattleView
  card: Card
}): JSX.Element | null {
  const drawn = cards[turn.drawn ?? -1]
  if (turn.side === null || card.out || (drawn ? drawn.id === card.id : armies[card.army]?.side === turn.side))
    return null
  if (turn.reactions && armies[card.army]?.side !== turn.side)
    return <p className="whose-go">Reacting: this uses no action.</p>
  return (
    <p className="whose-go">
      Out of turn: {drawn ? `${drawn.code} was drawn` : `the go is with ${isolated(sides[turn.side].name)}`}.
    </p>
  )
}
