import type { BattleView } from '#shared/views/battle.ts'
import { rollSentence } from '../../components/RollList.tsx'

/** What a screen reader is told after a change. `instead` stands for the latest step, when that is not the news. */
export function spoken({ pending, latest, turn }: BattleView, instead?: string): string {
  if (pending) {
    const last = pending.answers.at(-1)
    const { kind, label, need } = pending.question
    return `${last ? rollSentence(last) : ''} ${kind === 'choice' ? `Now choose: ${label}` : `Now roll: ${label}. ${need}.`}`
  }
  const news = [...(latest?.rolls.map(rollSentence) ?? []), ...(latest?.story ?? [])].join(' ')
  return `${instead ?? news} ${turn.headline}.`
}
