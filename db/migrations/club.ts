import type { Database } from 'better-sqlite3'

/**
 * Version 3's tables for players and leagues. A record whose `json` is null has been taken away, and undo may bring it
 * back. A game's plan is apart from it, so that adding up a long season reads only short rows.
 */
export function addClub(db: Database): void {
  db.exec(`
    CREATE TABLE players (id TEXT NOT NULL UNIQUE, json TEXT) STRICT;
    CREATE TABLE leagues (id TEXT NOT NULL UNIQUE, json TEXT) STRICT;
    CREATE TABLE league_tables (id TEXT NOT NULL UNIQUE, json TEXT NOT NULL) STRICT;
    CREATE TABLE league_games (
      id TEXT NOT NULL UNIQUE,
      json TEXT,
      league TEXT AS (json ->> '$.league') STORED,
      round INTEGER AS (json ->> '$.round') STORED,
      first TEXT AS (json ->> '$.players[0]') STORED,
      second TEXT AS (json ->> '$.players[1]') STORED,
      outcome ANY AS (json ->> '$.outcome') STORED,
      battle TEXT AS (json ->> '$.battle') STORED
    ) STRICT;
    CREATE INDEX league_games_by_round ON league_games (league, round);
    CREATE INDEX league_games_by_battle ON league_games (battle) WHERE battle IS NOT NULL;
  `)
}
