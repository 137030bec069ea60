import { Vault } from '#db/vault.ts'
import { seededDice } from '#engine/dice.ts'
import { handle } from '#main/handlers/index.ts'
import { scratchFolder } from './folders.ts'

/** The main process without Electron: the real handlers and gate checks, on a real database in `folder`. */
export function openDesk(folder = scratchFolder(), { seed = 'desk', now } = {}) {
  const vault = new Vault(folder, now)
  vault.open()
  const seeded = seededDice(seed)
  const desk = {
    vault,
    folder,
    /** Faces for the app's next throws. */
    loaded: [],
    /** Where the Save dialog answers. */
    savePath: null,
    failures: [],
    context: {
      get store() {
        return vault.store
      },
      dice: (sides) => desk.loaded.shift() ?? seeded(sides),
      newId: () => crypto.randomUUID(),
      inbox: [],
      desk: {
        version: 'test',
        locale: () => 'en-GB',
        askWhereToSave: async () => desk.savePath,
        printer: { prepare() {} },
      },
    },
    async call(method, input = {}) {
      const outcome = await handle(method, input, desk.context, (error) => desk.failures.push(error))
      if (!outcome.ok) throw new Error(outcome.message)
      return JSON.parse(JSON.stringify(outcome.value))
    },
    async roll(period = 'modern', more = {}) {
      return (await desk.call('armies.roll', { period, count: 1, seed: 'test', ...more })).ids
    },
    async edit(id, edit) {
      return desk.call('armies.edit', { id, revision: vault.store.armies.get(id).revision, edit })
    },
    async battle(period = 'modern', armies) {
      const ids = armies ?? (await desk.roll(period, { count: 2 }))
      return desk.call('battles.start', { entrants: ids.map((army, index) => ({ army, side: index % 2, player: '' })) })
    },
    /** Calls a battle's method at its present revision. */
    play: (id, method, input = {}) =>
      desk.call(`battle.${method}`, { id, revision: vault.store.battles.get(id).revision, ...input }),
    command: (id, command) => desk.play(id, 'command', { command }),
    async listed(more = {}) {
      return (await desk.call('armies.list', { search: '', deleted: false, limit: 1000, ...more })).armies
    },
    async importBytes(name, bytes) {
      await desk.call('import.dropped', { name, bytes: new Uint8Array(Buffer.from(bytes)) })
      const preview = await desk.call('import.waiting')
      await desk.call('import.settle', { id: preview.id, accept: true })
      return preview
    },
    /** Every row of every table, to show that nothing has changed. */
    dump() {
      const tables = vault.db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").pluck().all()
      return Object.fromEntries(tables.map((name) => [name, vault.db.prepare(`SELECT * FROM ${name}`).all()]))
    },
    restart() {
      vault.close()
      return openDesk(folder, { seed, now })
    },
  }
  return desk
}
