import { type JSX, type ReactNode, useState } from 'react'
import { LuLayoutGrid, LuSmile, LuVolume2, LuVolumeX } from 'react-icons/lu'
import { useApi } from '../../app/api.ts'
import { useSignal } from '../../app/signal.ts'
import { Button, IconButton } from '../../components/Button.tsx'
import { Screen } from '../../components/Screen.tsx'
import type { Showing } from '../battle/controls.ts'
import { wholeOrder } from '../battle/selection.ts'
import { IdeaCard } from '../first-game/IdeaCard.tsx'
import { useTeaching } from '../first-game/teaching.ts'
import { playersPart } from '../solo/players-part.ts'
import { SoloPanel, useAppsWords } from '../solo/SoloPanel.tsx'
import { readingAloud, youngView } from './choices.ts'
import { type Moment, type Progress, type Situation, wordsOf } from './moment.ts'
import { MomentView } from './MomentView.tsx'
import { afterChange, momentOf } from './turn-moments.ts'
import { useHasVoice, useReadAloud } from './voice.ts'
import './young.css'
import { YoungBar } from './YoungBar.tsx'

// This is the only file of the young general's view that talks to main.

type YoungProps = { readonly showing: Showing; readonly lesson: string }

/** The last moment stays on show, and cannot be tapped, while the views for the next are read. */
function useMoment(showing: Showing): { moment: Moment | null; waiting: boolean; proceed: Situation['proceed'] } {
  const { battle, selection } = showing
  const { id, revision } = battle
  const order = wholeOrder(selection)
  const panel = useApi('battle.unit', selection && !selection.action ? { id, unit: selection.unit } : null, revision)
  const preview = useApi('battle.preview', order && { id, order }, revision)

  const [held, setHeld] = useState({ revision, progress: { read: battle.latest?.number ?? 0 } as Progress })
  if (held.revision !== revision) setHeld({ revision, progress: afterChange(held.progress, battle) })

  const proceed: Situation['proceed'] = (changes) =>
    setHeld((before) => ({ ...before, progress: { ...before.progress, ...changes } }))
  const fresh = momentOf({
    ...showing,
    battle: playersPart(battle),
    panel: panel.isPlaceholderData ? undefined : panel.data,
    preview: preview.isPlaceholderData ? undefined : preview.data,
    problem: preview.error?.message,
    progress: held.progress,
    proceed,
  })
  const [last, setLast] = useState(fresh)
  if (fresh && fresh.key !== last?.key) setLast(fresh)
  return { moment: fresh ?? last, waiting: !fresh, proceed }
}

function YoungBattle({ showing, lesson }: YoungProps): JSX.Element | null {
  const { moment, waiting, proceed } = useMoment(showing)
  const aloud = useSignal(readingAloud)
  const hasVoice = useHasVoice()
  // The app takes its go once the news has been read, where a player would pick a unit.
  const between = /^(who|over|next) /.test(moment?.key ?? '')
  const appsWords = useAppsWords(showing.battle)
  useReadAloud(aloud && hasVoice, lesson, (between && appsWords) || (moment ? wordsOf(moment) : ''))
  if (!moment) return null
  const { battle, controls } = showing
  const view = <MomentView battle={battle} controls={controls} moment={moment} />
  return (
    <div className="young-moment" aria-busy={waiting}>
      {between ? (
        <SoloPanel battle={battle} controls={controls} onKnown={(read) => proceed({ read })}>
          {view}
        </SoloPanel>
      ) : (
        view
      )}
    </div>
  )
}

function ReadAloudButton(): JSX.Element | null {
  const aloud = useSignal(readingAloud)
  if (!useHasVoice()) return null
  return (
    <Button icon={aloud ? LuVolume2 : LuVolumeX} aria-pressed={aloud} onClick={() => readingAloud.set(!aloud)}>
      Read aloud
    </Button>
  )
}

type Props = { readonly showing: Showing; readonly bar: ReactNode; readonly children: ReactNode }

/** The battle screen as it is given, or else the young general's view of it; and under either, a first game's lesson. */
export function BattleFrame({ showing, bar, children }: Props): JSX.Element {
  const young = useSignal(youngView)
  const teaching = useTeaching(showing)
  const lesson = teaching ? `${teaching.idea.title}. ${teaching.idea.text}` : ''
  const whole = (
    <>
      {young ? <YoungBar battle={showing.battle} controls={showing.controls} /> : bar}
      {young && <ReadAloudButton />}
      <IconButton
        label={young ? 'Show the whole battle' : 'Young general’s view'}
        icon={young ? LuLayoutGrid : LuSmile}
        onClick={() => youngView.set(!young)}
      />
    </>
  )
  return (
    <div className="battle-frame">
      <Screen name={young ? 'young-battle' : 'battle'} bar={whole}>
        {young ? <YoungBattle showing={showing} lesson={lesson} /> : children}
      </Screen>
      {teaching && <IdeaCard {...teaching} />}
    </div>
  )
}
