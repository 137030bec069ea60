import type { JSX } from 'react'
import { isHouse } from '#shared/facts.ts'
import { chunked, span } from '#shared/lists.ts'
import type { Fact } from '#shared/views/army.ts'
import type { PrintedArmy, PrintedUnit } from '#shared/views/print.ts'
import { diceText } from '#shared/words.ts'
import { Faces } from '../components/Die.tsx'
import { houseMark } from '../components/Facts.tsx'
import { Lessons } from '../components/Lessons.tsx'
import { Picture } from '../components/Picture.tsx'
import { pageText, Sheet, SheetTitle, TickBoxes, unitDetail } from './Sheet.tsx'

const unitsOnPage = 4

/** The reminders take the room of two units. */
const roomForReminders = 2

function PicturedFact({ fact, title }: { fact: Fact; title: string }): JSX.Element {
  return (
    <li>
      {fact.label !== title && fact.label}
      {fact.dice !== undefined && `: ${diceText(fact.dice)}`}{' '}
      <span className="young-values" data-own-line={fact.dice !== undefined}>
        {fact.values.map(({ text, on }, index) => (
          <b key={index}>
            {text} {on !== undefined && <Faces faces={span(on, 6)} />}
          </b>
        ))}
        {isHouse(fact) && <small>{houseMark}</small>}
      </span>
    </li>
  )
}

function YoungUnit({ unit, army }: { unit: PrintedUnit; army: PrintedArmy }): JSX.Element {
  return (
    <div className="young-unit">
      <div className="young-name">
        <Picture name={unit.picture} />
        <span className="badge">{unit.code}</span>
        <div className="grow">
          <h3>{unit.name}</h3>
          <p>{unitDetail(unit)}</p>
        </div>
        <TickBoxes unit={unit} army={army} />
      </div>
      <div className="young-facts">
        {unit.facts.map(({ title, picture, facts }) => (
          <div key={title}>
            <h4>
              <Picture name={picture} /> {title}
            </h4>
            <ul>
              {facts.length ? (
                facts.map((fact) => <PicturedFact key={fact.label} fact={fact} title={title} />)
              ) : (
                <li>–</li>
              )}
            </ul>
          </div>
        ))}
      </div>
    </div>
  )
}

export function youngSheets(army: PrintedArmy): JSX.Element[] {
  const full = chunked(army.units, unitsOnPage)
  const pages = (full.at(-1)?.length ?? unitsOnPage) > unitsOnPage - roomForReminders ? [...full, []] : full
  const key = `The dice show the faces that you want to roll. Cross off a box when you lose a ${army.terms.stand[0]}.`
  return pages.map((units, page) => (
    <Sheet key={page} name="young" colour={army.colour} foot={`${houseMark} House rule. ${army.credit}.`}>
      <SheetTitle
        letter={army.letter}
        title={army.name}
        detail={[page ? '' : 'General: ______________', pageText(page, pages)]}
      />
      {page === 0 && <p className="young-tip">{key}</p>}
      {units.map((unit) => (
        <YoungUnit key={unit.code} unit={unit} army={army} />
      ))}
      {page === pages.length - 1 && <Lessons lessons={army.reminders} numbered={false} />}
    </Sheet>
  ))
}
