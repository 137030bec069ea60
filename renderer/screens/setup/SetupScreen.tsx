import { type JSX, useState } from 'react'
import { LuLightbulb, LuPrinter, LuSwords, LuX } from 'react-icons/lu'
import { isolated } from '#shared/bidi.ts'
import type { Side } from '#shared/schemas.ts'
import type { ArmySummary } from '#shared/views/army.ts'
import { openBattle, quickRoll } from '../../app/actions.ts'
import { attempt, useApi } from '../../app/api.ts'
import { go, remember, type RouteTo } from '../../app/route.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { FieldControl } from '../../components/FieldControl.tsx'
import { PlainField, SearchField } from '../../components/inputs.tsx'
import { Name } from '../../components/Name.tsx'
import { Picture } from '../../components/Picture.tsx'
import { Problem } from '../../components/Problem.tsx'
import { Screen } from '../../components/Screen.tsx'
import './setup.css'

type Lineup = NonNullable<RouteTo<'setup'>['lineup']>

const sideNames = ['Left side', 'Right side'] as const

function Picker({ rules, onPick }: { rules?: string; onPick(army: string): void }): JSX.Element {
  const [search, setSearch] = useState('')
  const armies = useApi('armies.list', { search, deleted: false, limit: 12, rules }).data?.armies.filter(
    (army) => !army.damaged,
  )
  return (
    <div className="stack tight">
      <SearchField label="Find an army" value={search} onChange={setSearch} />
      {armies?.length === 0 && (
        <p className="soft">{search ? 'No army matches.' : 'There are no armies yet. Roll one on the home screen.'}</p>
      )}
      {armies?.map(({ id, name, letter, colour, periodName }) => (
        <button key={id} type="button" className="button pick" data-colour={colour} onClick={() => onPick(id)}>
          <span className="badge">{letter}</span>
          <span className="grow">
            <Name lines={2}>{isolated(name)}</Name>
          </span>
          <span className="soft small">{periodName}</span>
        </button>
      ))}
    </div>
  )
}

type EnteredProps = {
  readonly army: ArmySummary
  readonly player: string
  onPlayer(player: string): void
  onRemove(): void
  onEnter(): void
}

function Entered({ army, player, onPlayer, onRemove, onEnter }: EnteredProps): JSX.Element {
  return (
    <div className="panel stack tight entered" data-colour={army.colour}>
      <div className="row">
        <span className="badge">{army.letter}</span>
        <h3 className="grow">
          <Name lines={2}>{isolated(army.name)}</Name>
        </h3>
        <IconButton label={`Take out ${isolated(army.name)}`} icon={LuX} onClick={onRemove} />
      </div>
      <span className="parade">
        {army.pictures.map((picture, index) => (
          <Picture key={index} name={picture} />
        ))}
      </span>
      <PlainField
        label={`Who plays ${isolated(army.name)}?`}
        placeholder="A player’s name, if you like"
        value={player}
        onChange={onPlayer}
        onEnter={onEnter}
      />
    </div>
  )
}

/** Who was last named for each army, so that rolling its opponent does not mean typing the name again. */
const players = new Map<string, string>()

export function SetupScreen({ route }: { route: RouteTo<'setup'> }): JSX.Element {
  const { armies } = route
  const [lineup, showLineup] = useState<Lineup>(
    route.lineup ?? {
      entrants: armies.map((army, index) => ({ army, side: index % 2 ? 1 : 0, player: players.get(army) ?? '' })),
      settings: {},
    },
  )
  const { entrants, settings } = lineup
  function setLineup(next: Lineup): void {
    showLineup(next)
    remember({ ...route, lineup: next })
    for (const { army, player } of next.entrants) players.set(army, player)
  }
  // The game is the first army's, so another game can only follow an empty set-up.
  const setEntrants = (next: Lineup['entrants']): void =>
    setLineup({ entrants: next, settings: next.length ? settings : {} })
  const summaries = useApi('armies.summaries', { ids: entrants.map(({ army }) => army) }).data
  const ready = new Set(entrants.map(({ side }) => side)).size === 2
  const { data: matchup, error } = useApi(
    'battles.compare',
    ready ? { entrants: entrants.map((entrant) => ({ ...entrant, player: '' })), settings } : null,
  )
  const first = summaries?.find(({ id }) => id === entrants[0]?.army)
  const start = (): unknown => openBattle(attempt('battles.start', lineup))

  const column = (side: Side): JSX.Element => {
    const picker = (
      <Picker rules={first?.rules} onPick={(army) => setEntrants([...entrants, { army, side, player: '' }])} />
    )
    const count = entrants.filter((entrant) => entrant.side === side).length
    return (
      <section className="stack" aria-label={sideNames[side]}>
        <h2>{sideNames[side]}</h2>
        {entrants.map((entrant, index) => {
          const army = entrant.side === side && summaries?.find(({ id }) => id === entrant.army)
          const onPlayer = (player: string): void => setEntrants(entrants.with(index, { ...entrant, player }))
          const onRemove = (): void => setEntrants(entrants.toSpliced(index, 1))
          return (
            army && (
              <Entered
                key={index}
                army={army}
                player={entrant.player}
                onPlayer={onPlayer}
                onRemove={onRemove}
                onEnter={start}
              />
            )
          )
        })}
        {count === 0 && first && entrants.length === 1 && (
          <Button
            onClick={() =>
              quickRoll({ period: first.period, count: 1, opponent: first.id, box: first.box ?? undefined })
            }
          >
            Roll an opponent
          </Button>
        )}
        {count === 0 ? (
          picker
        ) : (
          <details key={count}>
            <summary>Add an ally</summary>
            {picker}
          </details>
        )}
      </section>
    )
  }

  const bar = (
    <>
      <h1 className="grow">Set up a battle</h1>
      <Button
        look="quiet"
        icon={LuLightbulb}
        onClick={() => go({ screen: 'rules', period: first?.period, lessons: true })}
      >
        How to play
      </Button>
      <Button
        icon={LuPrinter}
        disabled={!entrants.length}
        onClick={() =>
          go({ screen: 'print', armies: [...new Set(entrants.map(({ army }) => army))], parts: ['roster'] })
        }
      >
        Print the armies
      </Button>
    </>
  )
  return (
    <Screen name="setup" bar={bar} exits="back">
      {column(0)}
      <section className="panel stack versus" aria-label="The two sides compared">
        <Picture name="swords" />
        {!ready && <p className="soft">Choose an army for each side.</p>}
        {matchup && !error && (
          <table className="chart">
            <tbody>
              {[...new Set(matchup.sides.flat().map(({ label }) => label))].map((label) => {
                const [left, right] = matchup.sides.map(
                  (lines) => lines.find((line) => line.label === label)?.value ?? '0',
                )
                return (
                  <tr key={label}>
                    <td>{left}</td>
                    <th scope="row">{label}</th>
                    <td>{right}</td>
                  </tr>
                )
              })}
            </tbody>
          </table>
        )}
        {(error ? [error.message] : matchup?.warnings)?.map((warning) => (
          <Problem key={warning}>{warning}</Problem>
        ))}
        {!error &&
          matchup?.settings.map((field) => (
            <FieldControl
              key={field.id}
              field={field}
              compact
              onChange={(value) => setLineup({ entrants, settings: { ...settings, [field.id]: value } })}
            />
          ))}
        <Button look="primary big" icon={LuSwords} autoFocus={armies.length > 1} disabled={!ready} onClick={start}>
          Start the battle
        </Button>
      </section>
      {column(1)}
    </Screen>
  )
}
