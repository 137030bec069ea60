import { openMain } from './main-process.ts'

/** A solo battle, through the handlers. */
export function calls(main, id) {
  const send = (method, input) =>
    main.call(`solo.${method}`, { id, revision: main.vault.store.battles.get(id).revision, ...input })
  const go = async () => (await main.call('solo.get', { id })).go
  const solo = {
    main,
    id,
    send,
    go,
    view: () => main.call('battle.get', { id }),
    entries: () => main.vault.store.battles.entries(main.vault.store.battles.get(id), 0),
    /** Ends the turn, and gives the app the go. */
    async nextTurn() {
      await main.command(id, { kind: 'end-turn' })
      if (!(await go())) await main.command(id, { kind: 'pass' })
    },
    /** Answers with these distances and the first candidate, until there is an instruction. */
    async instruction(toEnemy, toPlace = toEnemy) {
      for (;;) {
        const { question, instruction } = await go()
        if (instruction) return instruction
        const candidate = question.about === 'lift' ? null : question.candidates[0].id
        const inches = question.about === 'place' ? toPlace : toEnemy
        await send('answer', { candidate, gap: { least: inches, most: inches } })
      }
    },
  }
  return solo
}

/** One of the app's units, `against` so many of the player's infantry, with the app to play. */
export async function duel({
  period = 'horse-and-musket',
  app = 'steady',
  against = 1,
  own = /infantry/i,
  ...more
} = {}) {
  const main = openMain()
  const ids = await main.roll(period, { count: 2 })
  const { forces } = await main.call('plan.setUp', {
    lineup: { entrants: ids.map((army, side) => ({ army, side, player: '' })) },
  })
  const entrants = ids.map((army, side) => {
    const chosen = forces[side].filter(({ type }) => (side ? own : /infantry/i).test(type)).slice(0, side ? 1 : against)
    const roles = forces[side].map((unit) => (chosen.includes(unit) ? 'on' : 'out'))
    return { army, side, player: '', roles, ...(side && app && { app }) }
  })
  main.loaded.push(1, 6)
  return calls(main, await main.call('battles.start', { entrants, ...more }))
}
