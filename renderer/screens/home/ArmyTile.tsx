import { type JSX, memo } from 'react'
import { LuCopy, LuTrash2, LuTriangleAlert } from 'react-icons/lu'
import type { ArmySummary } from '#shared/views/army.ts'
import { counted } from '#shared/words.ts'
import { bringBackArmy, deleteArmies, duplicateArmy, ticked } from '../../app/actions.ts'
import { go } from '../../app/route.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { Check } from '../../components/inputs.tsx'
import { Picture } from '../../components/Picture.tsx'
import { timed } from './timed.ts'

type Props = {
  readonly army: ArmySummary
  readonly deleted: boolean
  readonly isTicked: boolean
}

export const ArmyTile = memo(function ArmyTile({ army, deleted, isTicked }: Props): JSX.Element {
  const { id, name, damaged } = army
  const problem = army.unreadable
    ? `${counted(army.unreadable, 'more unit')} cannot be read`
    : !army.legal && 'Not a legal army'
  const tick = (on: boolean): void =>
    ticked.set(on ? [...ticked.get(), id] : ticked.get().filter((other) => other !== id))
  return (
    <li className="panel army-tile" data-colour={army.colour} aria-label={name}>
      <button type="button" className="army-open" onClick={() => go({ screen: 'army', id })}>
        <span className="badge">{army.letter}</span>
        <span>
          <b {...timed}>{name}</b>
          <span className="soft small">
            {damaged ? 'Your other armies are not affected.' : `${army.periodName}, ${counted(army.units, 'unit')} `}
            {problem && !damaged && <LuTriangleAlert role="img" aria-label={problem} title={problem} />}
          </span>
        </span>
      </button>
      {!deleted && !damaged && (
        <Check checked={isTicked} onChange={tick}>
          <span className="unseen">Tick {name}</span>
        </Check>
      )}
      <div className="row army-tile-foot">
        <span className="grow parade">
          {army.pictures.map((picture, index) => (
            <Picture key={index} name={picture} />
          ))}
        </span>
        {deleted && <Button onClick={() => bringBackArmy(id)}>Bring back</Button>}
        {!deleted && !damaged && (
          <IconButton label={`Duplicate ${name}`} icon={LuCopy} onClick={() => duplicateArmy(id)} />
        )}
        {!deleted && <IconButton label={`Delete ${name}`} icon={LuTrash2} onClick={() => deleteArmies([id], name)} />}
      </div>
    </li>
  )
})
