import type { JSX } from 'react'
import { chunked, span } from '#shared/lists.ts'
import type { Fact } from '#shared/views/army.ts'
import type { PrintedArmy } from '#shared/views/print.ts'
import { diceText } from '#shared/words.ts'
import { Faces } from '../components/Die.tsx'
import { houseMark, isHouse } from '../components/Facts.tsx'
import { Picture } from '../components/Picture.tsx'
import { pageText, Sheet, SheetTitle, TickBoxes, unitDetail } from './Sheet.tsx'

const unitsOnPage = 5

function PicturedFact({ fact }: { fact: Fact }): JSX.Element {
  return (
    <li>
      {fact.label}
      {fact.dice !== undefined && `, ${diceText(fact.dice)}`}
      {isHouse(fact) && houseMark}{' '}
      <span className="young-values">
        {fact.values.map(({ text, on }, index) => (
          <b key={index}>
            {text} {on !== undefined && <Faces faces={span(on, 6)} />}
          </b>
        ))}
      </span>
    </li>
  )
}

export function youngSheets(army: PrintedArmy): JSX.Element[] {
  const pages = chunked(army.units, unitsOnPage)
  return pages.map((units, page) => (
    <Sheet key={page} name="young" colour={army.colour} foot={`${houseMark} House rule. ${army.credit}.`}>
      <SheetTitle letter={army.letter} title={army.name} detail={['General: ______________', pageText(page, pages)]} />
      {units.map((unit) => (
        <div key={unit.code} className="young-unit">
          <div className="young-art">
            <Picture name={unit.picture} />
            <b>{unit.code}</b>
          </div>
          <div className="young-name">
            <h3>{unit.name}</h3>
            <p>{unitDetail(unit)}</p>
            <TickBoxes unit={unit} army={army} />
          </div>
          <div className="young-facts">
            {unit.facts
              .filter(({ facts }) => facts.length > 0)
              .map(({ title, picture, facts }) => (
                <div key={title}>
                  <h4>
                    <Picture name={picture} /> {title}
                  </h4>
                  <ul>
                    {facts.map((fact) => (
                      <PicturedFact key={fact.label} fact={fact} />
                    ))}
                  </ul>
                </div>
              ))}
          </div>
        </div>
      ))}
      <p className="young-tip">
        The dice show the faces you want to roll. Cross off a box when you lose a {army.terms.stand[0]}. Good luck,
        General!
      </p>
    </Sheet>
  ))
}
