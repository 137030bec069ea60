import { type Action, type Aim, plan } from '#engine/battle/action.ts'
import { called, standsLeft, withState } from '#engine/battle/unit.ts'
import { choiceField, numberField } from '#engine/fields.ts'
import { type Procedure, say } from '#engine/procedure.ts'
import type { Field } from '#shared/field.ts'
import { counted, countedInWords, inWords } from '#shared/words.ts'
import { type Mice, mostCastings, type Battle, type Unit } from './game.ts'
import { takeHits } from './harm.ts'
import { type Clash, clashLegend, facingColumn, meleeRound } from './melee-round.ts'
import { callForCheck } from './morale.ts'
import { areEngaged, chargeTarget, foughtThisTurn, isHalted, locked, whyHalted } from './status.ts'
import { isCombatArm } from './troops.ts'
import { casting, type Column, columns, covers } from './words.ts'

const deeds: Readonly<Record<Column, string>> = {
  'both-charging': 'meets the charge of',
  charging: 'charges into',
  holding: 'holds against',
  engaged: 'fights on against',
}

function likelyColumn({ unit, target, battle }: Aim<Mice>): Column {
  if (areEngaged(unit, target)) return 'engaged'
  const charging = chargeTarget(unit, battle)?.id === target.id
  if (chargeTarget(target, battle)?.id === unit.id) return charging ? 'both-charging' : 'holding'
  return charging || (isCombatArm(unit.troops) && !isHalted(unit, battle)) ? 'charging' : 'holding'
}

function whyNotIn(column: Column, unit: Unit, battle: Battle): string | null {
  return column === 'charging' || column === 'both-charging'
    ? whyHalted(unit, battle, 'charge or counter-charge')
    : null
}

function whyNoMelee({ unit, target, battle }: Aim<Mice>, column: Column): string | null {
  if (foughtThisTurn(unit, target, battle))
    return `${unit.code} and ${target.code} have fought their round for this turn (house rule).`
  return whyNotIn(column, unit, battle) ?? whyNotIn(facingColumn[column], target, battle)
}

function otherField(id: string, { code }: Unit): Field {
  return numberField(id, `Other modifier (${code} melee value)`, 0, -mostCastings, mostCastings)
}

function* bear(unit: Unit, enemy: Unit, hits: number, { turn }: Battle): Procedure<Unit> {
  const charge = unit.state.charge?.enemy === enemy.id ? null : unit.state.charge
  return yield* takeHits(withState(locked(unit, enemy, turn.number), { charge }), hits)
}

function* settle({ unit, target, battle }: Aim<Mice>, { dealt, taken }: Clash): Procedure<Unit[]> {
  const [most, least] = [Math.max(dealt, taken), Math.min(dealt, taken)]
  yield* say(
    most === least
      ? `It is a tie, with ${countedInWords(most, 'hit')} on either side.`
      : `${called(dealt > taken ? unit : target)} wins, by ${countedInWords(most, 'hit')} to ${least ? inWords(least) : 'none'}.`,
  )
  let theirs = yield* bear(target, unit, dealt, battle)
  let ours = yield* bear(unit, target, taken, battle)
  const check = { cause: 'melee', near: standsLeft(ours) > 0 && standsLeft(theirs) > 0 } as const
  if (dealt > taken) theirs = yield* callForCheck(theirs, check, battle)
  if (taken > dealt) ours = yield* callForCheck(ours, check, battle)

  if (areEngaged(ours, theirs)) {
    const unless = ours.state.check || theirs.state.check ? 'unless one flees, ' : ''
    yield* say(`Leave them in contact: ${unless}they are engaged, and fight again next turn.`)
  }
  return [ours, theirs]
}

export const melee: Action<Mice> = {
  id: 'melee',
  label: 'Melee',
  picture: 'sabres',
  aimed: clashLegend,
  offer: (unit) => ({ hint: `${counted(standsLeft(unit), casting)}, MMG ${unit.troops.mmg}` }),
  options: (aim) => [
    choiceField('column', `Column for ${aim.unit.code}`, likelyColumn(aim), columns),
    choiceField('cover', `Cover of ${aim.target.code}`, aim.target.state.cover, covers),
    choiceField('ownCover', `Cover of ${aim.unit.code}`, aim.unit.state.cover, covers),
    otherField('modifier', aim.unit),
    otherField('enemyModifier', aim.target),
  ],
  plan({ chosen, ...aim }) {
    const column = chosen.choice('column', likelyColumn(aim))
    const unit = withState(aim.unit, { cover: chosen.choice('ownCover', aim.unit.state.cover) })
    const target = withState(aim.target, { cover: chosen.choice('cover', aim.target.state.cover) })
    const others = { ours: chosen.number('modifier'), theirs: chosen.number('enemyModifier') }
    return plan({
      ...meleeRound(unit, target, column, others),
      forbidden: whyNoMelee(aim, column),
      cost: 0,
      *apply(clash) {
        yield* say(`${called(unit)} ${deeds[column]} ${called(target)}.`)
        return yield* settle({ ...aim, unit, target }, clash)
      },
    })
  },
}
