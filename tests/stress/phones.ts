import assert from 'node:assert/strict'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { WebSocket } from 'ws'
import { drawOne, seededDice } from '#engine/dice.ts'
import { Link } from '#renderer/phone/link.ts'
import { limits } from '#shared/limits.ts'
import { sum } from '#shared/lists.ts'
import { launchApp } from '#tests/support/app.ts'
import { addressOf } from '#tests/support/phones.ts'
import { kill } from './kill.ts'

const actions = Number(process.argv[2] ?? 5000)
const actionsBetweenKills = 400
const seed = process.env.SEED ?? String(Date.now())
const dice = seededDice(seed)
const tally = { acknowledged: 0, refused: 0, stale: 0, drops: 0, repeats: 0, kills: 0, rollsLost: 0 }

/** A socket on bad Wi-Fi. It drops before a request leaves or before its answer comes, and sends old requests again. */
function flakySocket(headers) {
  const sent = []
  return class extends WebSocket {
    constructor(url) {
      super(url, { headers })
    }

    send(message) {
      if (!message.includes('"revision"')) return super.send(message)
      const mishap = dice(30)
      if (mishap !== 1) super.send(message)
      if (mishap <= 2) {
        tally.drops++
        return void setTimeout(() => this.terminate(), dice(3) - 1)
      }
      sent.push(message)
      if (mishap > 6) return
      tally.repeats++
      super.send(mishap > 4 ? message : drawOne(sent, dice))
    }
  }
}

const standing = (stands) => stands.filter((stand) => (stand.state ?? stand) !== 'lost').length

/** What a step of the log did, in the words that `nextAction` expects of it. */
function deedOf({ between, changes }) {
  if (between.length) return `${between.join(' fires at ')}`
  const { unit, field, before, after } = changes.find((change) => change.unit !== null)
  return field === 'stands' ? `${unit} counts ${standing(after) - standing(before)}` : `${unit} ${field}`
}

function nextAction({ cards, armies, seat, pending }) {
  const deed = ({ unit, target }) => `${unit} fires at ${target}`
  if (pending) return { method: 'resume', input: { how: 'roll-the-rest' }, deed: deed(pending.order) }
  const card = drawOne(
    cards.filter(({ army }) => army === seat.army),
    dice,
  )
  const unit = card.id
  const command = (given, done) => ({
    method: 'command',
    input: { command: { unit, ...given } },
    deed: `${unit} ${done}`,
  })
  if (card.gone) return command({ kind: 'gone', to: false }, 'gone')
  // Everyone picks on the same few units, so that they race.
  const targets = cards.filter(({ army, out }) => !out && armies[army].side !== armies[seat.army].side).slice(0, 12)
  if (!card.out && !card.acted && targets.length && dice(2) === 1) {
    const order = { unit, action: 'fire', target: drawOne(targets, dice).id, range: 1 }
    return { method: 'act', input: { order, dice: drawOne(['app', 'real'], dice) }, deed: deed(order) }
  }
  const by = standing(card.stands) < card.stands.length ? 1 : -1
  return command({ kind: 'count', by }, `counts ${by}`)
}

/** Plays one seat through the phone page's own link, and gives the deeds that the app said it had done. */
async function play(id, seatLink) {
  const { url, key, headers } = addressOf(seatLink)
  const ignore = () => undefined
  const link = new Link({
    url,
    key,
    WebSocket: flakySocket(headers),
    onState: ignore,
    onWelcome: ignore,
    onChanged: ignore,
    keep: ignore,
  })
  const look = async () => (await link.read('battle.get', { id })).value
  const deeds = []
  let view = await look()
  while (tally.acknowledged < actions) {
    const { method, input, deed } = nextAction(view)
    const outcome = await link.change(`battle.${method}`, { id, revision: view.revision, ...input })
    view = outcome.ok ? outcome.value : await look()
    const rolling = view.pending !== null || view.interrupted !== null
    if (outcome.ok) {
      tally.acknowledged++
      if (input.dice !== 'real' || !rolling) deeds.push(deed)
    } else {
      assert.doesNotMatch(outcome.message, /went wrong|not understood/)
      tally.refused++
      if (/has just changed|another turn/.test(outcome.message)) tally.stale++
      if (method === 'resume' && !rolling) tally.rollsLost++
    }
  }
  link.close()
  return deeds
}

/** How many deeds the two lists have in common, in order. */
function inCommon(ours, theirs) {
  let row = Array(theirs.length + 1).fill(0)
  for (const deed of ours) {
    const next = [0]
    theirs.forEach((other, at) => next.push(deed === other ? row[at] + 1 : Math.max(row[at + 1], next[at])))
    row = next
  }
  return row.at(-1)
}

console.log(`${limits.armiesInBattle} seats make ${actions} actions (SEED=${seed})`)
let session = await launchApp({ size: null })
const { data } = session
const id = await session.startBattle('horse-and-musket', { armiesEach: limits.armiesInBattle / 2 })
await session.call('phones.start', { id })
const seats = (await session.call('phones.get')).seats.filter(({ armies }) => armies.length)
const playing = Promise.all(seats.map(({ link }) => play(id, link)))

/** The game-master, who ends turns, and whose laptop keeps dying. */
for (let turns = 0; tally.acknowledged < actions; await sleep(dice(200))) {
  if (tally.acknowledged > (tally.kills + 1) * actionsBetweenKills) {
    await kill(session.app.process())
    console.log(`  kill ${++tally.kills}, after ${tally.acknowledged}`)
    session = await launchApp({ data, size: null })
    await session.go({ screen: 'battle', id })
    await session.call('phones.start', { id })
  } else if (tally.acknowledged > (turns + 1) * 250) {
    const { revision } = await session.call('battle.get', { id })
    await session.call('battle.command', { id, revision, command: { kind: 'end-turn' } }).then(
      () => turns++,
      (error) => assert.match(error.message, /older view|has just changed/),
    )
  }
}
const acknowledged = await playing
await kill(session.app.process())

const db = new Sqlite(join(data, 'muster-roll.sqlite'))
assert.equal(db.pragma('integrity_check', { simple: true }), 'ok')
const entries = db
  .prepare('SELECT json FROM battle_entries ORDER BY number')
  .pluck()
  .all()
  .map((json) => JSON.parse(json))
db.close()
const logged = seats.map(({ armies }) => entries.filter(({ by }) => by.army === armies[0]).map(deedOf))
const matched = sum(acknowledged.map((deeds, seat) => inCommon(deeds, logged[seat])))
const [lost, doubled] = [acknowledged.flat().length - matched + tally.rollsLost, logged.flat().length - matched]

console.log(`${tally.drops} dropped connections, ${tally.repeats} repeats and ${tally.kills} kills.`)
console.log(`${tally.refused} requests were refused in words, ${tally.stale} of them after losing a race.`)
console.log(`Of ${tally.acknowledged} acknowledged actions, ${lost} were lost and ${doubled} doubled.`)
process.exitCode = lost || doubled ? 1 : 0
