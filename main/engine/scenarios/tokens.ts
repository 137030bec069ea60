import { isolated } from '#shared/bidi.ts'
import { span } from '#shared/lists.ts'
import type { Side } from '#shared/schemas.ts'
import type { Token } from '#shared/views/battle.ts'
import { capitalized } from '#shared/words.ts'
import { sideName } from '../battle/strength.ts'
import { unitAt } from '../battle/unit.ts'
import type { Battle } from '../game.ts'
import { scenarioNumbers } from './list.ts'
import { hasArrived } from './score.ts'
import { objectivesIn, type Standing } from './state.ts'

const { train, rearguard } = scenarioNumbers

function letterOf({ armies }: Battle, side: Side): string {
  return armies.find((army) => army.side === side)?.letter ?? ''
}

function wagonToken(wagon: Standing): Token {
  const name = capitalized(wagon.name)
  if (hasArrived(wagon)) return { picture: 'wagon', text: `${name} is through`, short: 'safe', side: 0, won: true }
  const stopped = wagon.holder === 1
  const text = `${name} has made ${wagon.stage} of ${train.stages} moves${stopped ? ', and is stopped' : ''}`
  const short = `${wagon.stage}/${train.stages}${stopped ? ' held' : ''}`
  return { picture: 'wagon', text, short, side: stopped ? 1 : 0, won: false }
}

function heldToken(battle: Battle, { kind, name, holder, carrier }: Standing): Token {
  const picture = kind === 'cookie' ? 'cookie' : 'flag'
  const subject = capitalized(name)
  if (carrier !== null) {
    const { code, side } = unitAt(battle, carrier)
    return { picture, text: `${subject} is carried by ${code}`, short: code, side, won: false }
  }
  const [loose, taken] = kind === 'cookie' ? ['on the table', 'home with'] : ['held by nobody', 'held by']
  if (holder === null) return { picture, text: `${subject} is ${loose}`, short: '', side: null, won: false }
  const text = `${subject} is ${taken} ${isolated(sideName(battle, holder))}`
  return { picture, text, short: letterOf(battle, holder), side: holder, won: true }
}

function escapeTokens({ units }: Battle): Token[] {
  const through = units.filter(({ gone }) => gone === 'escaped')
  return span(0, rearguard.escapes - 1).map((index) => {
    const code = through[index]?.code
    return code
      ? { picture: 'run', text: `${code} has got through`, short: code, side: 1, won: true }
      : { picture: 'run', text: 'Yet to get through', short: '', side: null, won: false }
  })
}

/** A picture of each thing that is being fought over, as it stands. */
export function tokensOf(battle: Battle): Token[] {
  return objectivesIn(battle).flatMap((objective) => {
    if (objective.kind === 'exit') return escapeTokens(battle)
    return objective.kind === 'wagon' ? wagonToken(objective) : heldToken(battle, objective)
  })
}
