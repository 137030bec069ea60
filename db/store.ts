import type { Database } from 'better-sqlite3'
import { Armies } from './armies.ts'
import { Battles } from './battles.ts'
import { Boxes } from './boxes.ts'
import { connect, type Connection } from './connection.ts'
import { Leagues } from './leagues.ts'
import { Periods } from './periods.ts'
import { Photos } from './photos.ts'
import { Players } from './players.ts'
import { Preferences } from './preferences.ts'
import { Steps } from './steps.ts'

export type Store = Pick<Connection, 'atomically'> & {
  readonly armies: Armies
  readonly battles: Battles
  readonly boxes: Boxes
  readonly leagues: Leagues
  readonly periods: Periods
  readonly photos: Photos
  readonly players: Players
  readonly preferences: Preferences
  readonly steps: Steps
}

export function storeOn(db: Database): Store {
  const connection = connect(db)
  const steps = new Steps(connection)
  return {
    armies: new Armies(connection, steps),
    battles: new Battles(connection),
    boxes: new Boxes(connection, steps),
    leagues: new Leagues(connection, steps),
    periods: new Periods(connection, steps),
    photos: new Photos(connection),
    players: new Players(connection, steps),
    preferences: new Preferences(connection),
    steps,
    atomically: connection.atomically,
  }
}
