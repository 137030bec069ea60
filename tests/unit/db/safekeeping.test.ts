import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { listBackups } from '#db/backups.ts'
import { isDamage, TooNew } from '#db/failures.ts'
import { migrations } from '#db/migrations.ts'
import { inspect, openDatabase } from '#db/open.ts'
import { Vault } from '#db/vault.ts'
import { span } from '#shared/lists.ts'
import { openMain } from '#tests/support/main-process.ts'
import { scratchFolder } from '#tests/support/folders.ts'

/** A clock that moves on by this many minutes each time that it is read. */
function clock(minutes) {
  let time = Date.UTC(2026, 0, 1, 12)
  return () => new Date((time += minutes * 60_000))
}

function failureOf(work) {
  try {
    work()
  } catch (error) {
    return error
  }
  throw new Error('It did not fail')
}

test('every commit is synced to disk, on every open', () => {
  const { db } = openMain().restart().vault
  expect([db.pragma('journal_mode', { simple: true }), db.pragma('synchronous', { simple: true })]).toEqual(['wal', 2])
})

describe('migrations', () => {
  test('one that fails leaves the database as it was', () => {
    const file = join(scratchFolder(), 'old.sqlite')
    openDatabase(file).close()
    const failing = (db) => db.exec('DROP TABLE boxes; SELECT nonsense')
    expect(() => openDatabase(file, { steps: [...migrations, failing] })).toThrow('nonsense')
    expect(inspect(file, true)).toBe(migrations.length)
    expect(new Sqlite(file).prepare('SELECT * FROM boxes').all()).toEqual([])
  })

  test('a database from a newer version is refused untouched', () => {
    const { vault } = openMain()
    vault.db.pragma(`user_version = ${migrations.length + 1}`)
    vault.close()
    const before = readFileSync(vault.file)
    expect(failureOf(() => vault.open())).toBeInstanceOf(TooNew)
    expect(readFileSync(vault.file).equals(before)).toBe(true)
  })
})

describe('backups', () => {
  test('are made only when something has changed and one is due', async () => {
    const main = openMain(undefined, { now: clock(1) })
    const count = (minutes) => {
      main.vault.backUpIfDue(minutes)
      return listBackups(main.vault.backups).length
    }
    expect(count(10)).toBe(0)
    await main.roll()
    expect([count(10), count(0)]).toEqual([1, 1])
    await main.roll()
    expect([count(10), count(0)]).toEqual([1, 2])
  })

  test('rotate, keeping the latest eight and one for each recent day', async () => {
    const main = openMain(undefined, { now: clock(120) })
    for (const _ of span(1, 110)) {
      main.vault.store.preferences.set('tick', 1)
      main.vault.backUpIfDue(0)
    }
    const days = listBackups(main.vault.backups).map(({ made }) => made.toDateString())
    expect(new Set(days).size).toBe(14)
    expect(days.length).toBeLessThanOrEqual(8 + 13)
  })

  test('a restore can be undone, and the undoing too', async () => {
    const main = openMain(undefined, { now: clock(1) })
    const file = join(scratchFolder(), 'mine.sqlite')
    const id = await main.battle()
    main.vault.backUpTo(file)
    const then = main.dump()
    await main.command(id, { kind: 'end-turn' })
    const now = main.dump()

    main.vault.restore(file)
    expect(main.dump()).toEqual(then)
    expect((await main.call('battle.get', { id })).turn.number).toBe(1)
    main.vault.undoRestore()
    expect(main.dump()).toEqual(now)
    main.vault.undoRestore()
    expect(main.dump()).toEqual(then)
  })

  test('restoring from a file that is no backup changes nothing', async () => {
    const main = openMain()
    await main.roll()
    const before = main.dump()
    const [text, foreign] = ['text', 'foreign'].map((name) => join(scratchFolder(), name))
    writeFileSync(text, 'Dear diary, '.repeat(100))
    new Sqlite(foreign).exec('CREATE TABLE recipes (name)').close()
    for (const file of [text, foreign]) expect(() => main.vault.restore(file)).toThrow('is not a Muster Roll backup')
    expect(() => main.vault.backUpTo(main.vault.file)).toThrow('live file')
    expect(main.dump()).toEqual(before)
  })
})

describe('damage', () => {
  function scribble(file, position) {
    const handle = openSync(file, 'r+')
    writeSync(handle, Buffer.alloc(8192, 0xab), 0, 8192, position)
    closeSync(handle)
  }

  test.each([
    ['a ruined header', (file) => scribble(file, 0)],
    ['ruined pages', (file) => scribble(file, 5 * 4096)],
    ['half a file', (file) => truncateSync(file, statSync(file).size / 2)],
    ['an emptied file', (file) => truncateSync(file, 0)],
  ])('%s is kept aside, and the last good backup brings everything back', async (_, ruin) => {
    const main = openMain(undefined, { now: clock(1) })
    await main.battle()
    main.vault.backUpIfDue(0)
    const good = main.dump()
    await main.roll()
    main.vault.backUpIfDue(0)
    main.vault.close()
    scribble(listBackups(main.vault.backups)[0].file, 4096)
    ruin(main.vault.file)
    const ruined = readFileSync(main.vault.file)

    const vault = new Vault(main.folder)
    expect(isDamage(failureOf(() => vault.open()))).toBe(true)
    const aside = vault.recover(vault.lastGoodBackup())
    expect(readdirSync(aside)).toContain('muster-roll.sqlite')
    expect(readFileSync(join(aside, 'muster-roll.sqlite')).equals(ruined)).toBe(true)
    vault.close()
    expect(openMain(main.folder).dump()).toEqual(good)
  })

  test('one unreadable record does not hide the others', async () => {
    let main = openMain()
    const ids = await main.roll('modern', { count: 3 })
    const battles = [await main.battle('modern', ids), await main.battle('modern', ids)]
    main.vault.db.prepare("UPDATE armies SET json = '{oops' WHERE id = ?").run(ids[0])
    main.vault.db.prepare("UPDATE armies SET json = replace(json, 'infantry', 'dragon') WHERE id = ?").run(ids[1])
    main.vault.db.exec("UPDATE battle_units SET json = '[' WHERE battle = 1 AND unit = 3")
    main = main.restart()
    expect((await main.listed()).map(({ damaged }) => damaged)).toEqual([true, true, false])
    expect(
      (await main.call('battles.list', { deleted: false, limit: 9 })).battles.map(({ damaged }) => damaged),
    ).toEqual([false, true])
    await expect(main.call('battle.get', { id: battles[0] })).rejects.toThrow('This battle cannot be read')
  })
})

test('a full disk gives a clear message and no false success, and play goes on once there is room', async () => {
  const main = openMain()
  const id = await main.battle()
  const { db } = main.vault
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)
  const before = main.dump()
  await expect(main.roll('modern', { count: 50 })).rejects.toThrow('The disk is full, so that was not saved.')
  expect(main.dump()).toEqual(before)

  let turn = 1
  const fill = async () => {
    for (;;) turn = (await main.command(id, { kind: 'end-turn' })).turn.number
  }
  await expect(fill()).rejects.toThrow('The disk is full')
  expect((await main.call('battle.get', { id })).turn.number).toBe(turn)
  db.pragma('max_page_count = 1000000')
  expect((await main.command(id, { kind: 'end-turn' })).turn.number).toBe(turn + 1)
})
