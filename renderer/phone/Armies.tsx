import type { JSX } from 'react'
import { isolated } from '#shared/bidi.ts'
import { at } from '#shared/lists.ts'
import type { Targets } from '#shared/views/battle.ts'
import type { ReaderView } from '#shared/views/seats.ts'
import { Standing } from '../screens/battle/SideColumn.tsx'
import { UnitCard } from '../screens/battle/UnitCard.tsx'
import { controls } from './controls.ts'

type Props = {
  readonly battle: ReaderView
  readonly armies: readonly number[]
  /** Given while an order is being aimed, when only the units that it can be aimed at are shown. */
  readonly targets?: Targets
}

export function Armies({ battle, armies, targets }: Props): JSX.Element {
  const { cards, terms, turn, seat } = battle
  const shots = new Map(targets?.enemies.map((enemy) => [enemy.unit, enemy.shots]))
  return (
    <>
      {armies.map((index) => {
        const army = at(battle.armies, index)
        return (
          <section
            key={index}
            className="stack tight"
            aria-label={`${army.letter} ${isolated(army.name)}`}
            data-colour={army.colour}
          >
            <h2 className="row">
              <Standing {...army} terms={terms} />
            </h2>
            <ul className="cards">
              {cards
                .filter((card) => card.army === index && (!targets || shots.has(card.id)))
                .map((card) => (
                  <UnitCard
                    key={card.id}
                    card={card}
                    controls={controls}
                    terms={terms}
                    readOnly={!seat?.armies.includes(index)}
                    role={card.id === turn.drawn && seat?.armies.includes(index) ? 'drawn' : undefined}
                    shots={shots.get(card.id)}
                    lasting={targets?.lasting}
                  />
                ))}
            </ul>
          </section>
        )
      })}
    </>
  )
}
