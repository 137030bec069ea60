import type { Database } from 'better-sqlite3'
import { Armies } from './armies.ts'
import { Battles } from './battles.ts'
import { Boxes } from './boxes.ts'
import { connect, type Connection } from './connection.ts'
import { Preferences } from './preferences.ts'

export type Store = Pick<Connection, 'atomically'> & {
  readonly armies: Armies
  readonly battles: Battles
  readonly boxes: Boxes
  readonly preferences: Preferences
}

export function storeOn(db: Database): Store {
  const connection = connect(db)
  return {
    armies: new Armies(connection),
    battles: new Battles(connection),
    boxes: new Boxes(connection),
    preferences: new Preferences(connection),
    atomically: connection.atomically,
  }
}
