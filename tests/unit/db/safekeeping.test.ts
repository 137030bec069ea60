import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { listBackups } from '#db/backups.ts'
import { isDamage, TooNew, Unwritable } from '#db/failures.ts'
import { migrations } from '#db/migrations.ts'
import { inspect, openDatabase } from '#db/open.ts'
import { storeOn } from '#db/store.ts'
import { Vault } from '#db/vault.ts'
import { span } from '#shared/lists.ts'
import { refuse } from '#shared/refusal.ts'
import { openMain } from '#tests/support/main-process.ts'
import { pagesOf, scribble } from '#tests/support/damage.ts'
import { asOwnerOf, fixture, scratchFolder, withMode } from '#tests/support/folders.ts'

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

test('an inner transaction that fails is undone alone', () => {
  const { atomically, preferences } = openMain().vault.store
  atomically(() => {
    preferences.set('outer', 1)
    failureOf(() => atomically(() => [preferences.set('inner', 1), refuse('No.')]))
  })
  expect(['outer', 'inner'].map((key) => preferences.get(key, z.int()))).toEqual([1, null])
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

  test('keep their order after a fortnight with the clock a year ahead', () => {
    let time = Date.UTC(2027, 0, 1)
    const { vault } = openMain(undefined, { now: () => new Date(time) })
    const backUp = (tick) => {
      vault.store.preferences.set('tick', tick)
      vault.backUpIfDue(10)
      time += 86_400_000
    }
    span(1, 20).forEach(backUp)
    time = Date.UTC(2026, 0, 1)
    backUp('today')
    vault.recover(vault.lastGoodBackup())
    expect(vault.store.preferences.get('tick', z.string())).toBe('today')
  })

  test('with no number in their names come after the others, by date, and can be restored', async () => {
    const main = openMain(undefined, { now: clock(1) })
    const names = ['2031-05-02T09-00-00.000Z automatic.sqlite', '2031-05-01T09-00-00.000Z before-restore.sqlite']
    mkdirSync(main.vault.backups)
    for (const name of names) copyFileSync(fixture('formats/database-2.sqlite'), join(main.vault.backups, name))
    await main.roll()
    main.vault.backUpIfDue(10)
    expect(listBackups(main.vault.backups).map(({ file }) => basename(file))).toEqual([
      expect.stringMatching(/^00001 2026-01-01T.* automatic.sqlite$/),
      ...names,
    ])
    main.vault.undoRestore()
    expect(await main.listed({ search: 'zoe' })).not.toEqual([])
  })

  test('are owed after a crash, a run that ended without one, or a restore, and not otherwise', async () => {
    const owed = ({ vault }) => {
      const before = listBackups(vault.backups).length
      vault.backUpIfDue(0)
      return listBackups(vault.backups).length > before
    }
    let main = openMain()
    await main.roll()
    expect([owed(main), owed((main = main.restart()))]).toEqual([true, false])

    await main.roll()
    const crashed = scratchFolder()
    cpSync(main.folder, crashed, { recursive: true })
    const after = openMain(crashed)
    expect(owed(after)).toBe(true)
    after.vault.recover(after.vault.lastGoodBackup())
    expect(await after.listed()).toHaveLength(2)

    expect(owed((main = main.restart().restart()))).toBe(true)
    main.vault.restore(fixture('formats/database-1.sqlite'))
    expect(owed(main)).toBe(true)
  })

  test('a restore takes a copy of the live file with its log, and leaves nothing beside it', async () => {
    const [source, main, stick] = [openMain(), openMain(), scratchFolder()]
    await source.battle()
    for (const part of ['', '-wal']) copyFileSync(source.vault.file + part, join(stick, `copy${part}`))
    main.vault.restore(join(stick, 'copy'))
    expect(main.dump()).toEqual(source.dump())
    expect(readdirSync(stick)).toEqual(['copy', 'copy-wal'])
  })

  test('what a killed restore left is cleared at the next start', () => {
    const main = openMain()
    writeFileSync(join(main.folder, '.muster-roll-4242.partial'), 'half')
    mkdirSync(join(main.folder, '.muster-roll-4242.partial-aB3dEf'))
    expect(readdirSync(main.restart().folder).filter((name) => name.includes('partial'))).toEqual([])
  })

  test.each([1, -60])(
    'a restore can be undone, and the undoing too, as the clock moves by %i minutes',
    async (minutes) => {
      const main = openMain(undefined, { now: clock(minutes) })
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
    },
  )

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

describe.skipIf(process.platform === 'win32')('permissions', () => {
  test('a read-only backup in a read-only folder can be restored, and the result can be changed', async () => {
    const [main, stick] = [openMain(), scratchFolder()]
    const file = join(stick, 'mine.sqlite')
    await main.roll()
    main.vault.backUpTo(file)
    await main.roll()
    chmodSync(file, 0o444)
    asOwnerOf([main.folder, stick], () => {
      withMode(stick, 0o555, () => main.vault.restore(file))
      main.vault.store.preferences.set('tick', 1)
    })
    expect(await main.listed()).toHaveLength(1)
  })

  test.each(['', 'muster-roll.sqlite'])('a data folder in which “%s” is read-only is refused by name', (name) => {
    const { vault, folder } = openMain()
    vault.close()
    const path = join(folder, name)
    const failure = asOwnerOf([folder], () => withMode(path, 0o555, () => failureOf(() => vault.open())))
    expect(failure).toBeInstanceOf(Unwritable)
    expect(failure.message).toContain(`“${path}”`)
  })
})

describe('damage', () => {
  test('an emptied file is reported even with no backup, and so is a log with no database', () => {
    const { vault } = openMain()
    vault.close()
    truncateSync(vault.file, 0)
    expect(isDamage(failureOf(() => vault.open()))).toBe(true)
    rmSync(vault.file)
    writeFileSync(`${vault.file}-wal`, 'left over')
    expect(isDamage(failureOf(() => vault.open()))).toBe(true)
    vault.recover(undefined)
    expect(vault.store.boxes.list()).toEqual([])
  })

  test('wherever a big file is ruined, the player is told plainly and nothing more is written', async () => {
    const source = openMain()
    const id = await source.battle()
    await source.roll('modern', { count: 60 })
    source.vault.store.preferences.set('ballast', 'x'.repeat(4_000_000))
    source.vault.backUpIfDue(0)
    const pages = pagesOf(source.vault.db, 'armies%', 'army_search%', 'battle%').filter((_, index) => index % 3 === 0)
    source.vault.close()
    const sound = readFileSync(source.vault.file)

    let found = 0
    for (const position of pages) {
      const folder = scratchFolder()
      writeFileSync(join(folder, 'closed-safely'), '')
      writeFileSync(join(folder, 'muster-roll.sqlite'), sound)
      scribble(join(folder, 'muster-roll.sqlite'), position, 4096)
      const main = openMain(folder)
      const play = async () => {
        await main.battle()
        await main.command(id, { kind: 'end-turn' })
        await main.listed({ search: 'modern' })
      }
      const failure = await play().catch((error) => error)
      if (main.failures.length) {
        found++
        expect(failure.message).toMatch(/^The (file of )?saved games /)
        expect(main.vault.isDamagedAfter(main.failures[0])).toBe(true)
        await expect(main.roll()).rejects.toThrow('damaged')
        main.vault.close()
        expect(isDamage(failureOf(() => main.vault.open()))).toBe(true)
      }
      main.vault.close()
    }
    expect(found).toBeGreaterThan(3)
  })

  test('damage met at the end of an inner transaction is reported as damage, and all is undone', async () => {
    const source = openMain()
    const [id] = await source.roll('modern', { count: 30 })
    const { army } = source.vault.store.armies.get(id)
    const [position] = pagesOf(source.vault.db, 'army_search_idx')
    source.vault.close()
    scribble(source.vault.file, position, 4096)

    const db = openDatabase(source.vault.file)
    const { atomically, armies } = storeOn(db)
    const addMany = () => span(1, 20).forEach((number) => atomically(() => armies.add(`new ${number}`, army)))
    expect(failureOf(() => atomically(addMany))).toSatisfy(isDamage)
    expect([db.inTransaction, db.prepare('SELECT count(*) FROM armies').pluck().get()]).toEqual([false, 30])
  })

  test('a failure with another cause is not taken for damage', () => {
    const { vault } = openMain()
    expect(vault.isDamagedAfter(failureOf(() => vault.db.exec('SELECT nonsense')))).toBe(false)
  })

  test.each([
    ['a ruined header', (file) => scribble(file, 0)],
    ['ruined pages', (file) => scribble(file, 5 * 4096)],
    ['half a file', (file) => truncateSync(file, statSync(file).size / 2)],
    ['an unknown format', (file) => scribble(file, 47, 1)],
    [
      'a misspelt column',
      (file) => writeFileSync(file, readFileSync(file, 'latin1').replaceAll('touched INT', 'toucjed INT'), 'latin1'),
    ],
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
    expect((await main.listed()).map(({ damaged, unreadable }) => [damaged, unreadable > 0])).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ])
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
