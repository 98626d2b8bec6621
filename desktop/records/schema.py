"""The layout of `records.sqlite3`. Days are ISO dates, and moments are Unix seconds."""

import sqlite3
from contextlib import closing
from functools import cache

# One script for each version. A released script never changes: a new layout appends another.
MIGRATIONS = (
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);

    -- The table that each slot keeps.
    CREATE TABLE tables (
        slot TEXT PRIMARY KEY,
        id TEXT NOT NULL,
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        day TEXT,
        practice INTEGER NOT NULL,
        seed TEXT NOT NULL,
        hand INTEGER NOT NULL,
        moves TEXT NOT NULL,
        carried TEXT NOT NULL,
        edition INTEGER NOT NULL,
        assisted INTEGER NOT NULL
    );

    -- A finished dice game or card hand. `points` to `bluffs_won` are worked out from the moves.
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        day TEXT,
        practice INTEGER NOT NULL,
        finished REAL NOT NULL,
        local_day TEXT NOT NULL,
        local_time TEXT NOT NULL,
        forfeit INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        edition INTEGER NOT NULL,
        points INTEGER NOT NULL,
        won INTEGER NOT NULL,
        place INTEGER,
        role TEXT,
        bid INTEGER,
        bombs INTEGER,
        spring INTEGER,
        calls INTEGER,
        calls_won INTEGER,
        bluffs INTEGER,
        bluffs_won INTEGER,
        seed TEXT NOT NULL,
        hand INTEGER NOT NULL,
        moves TEXT NOT NULL
    );
    -- Statistics read this index alone, and never the long rows.
    CREATE INDEX games_summary ON games (
        game, finished, local_day, mode, day, practice, forfeit, assisted, points, won,
        place, role, bid, bombs, spring, calls, calls_won, bluffs, bluffs_won
    );
    CREATE INDEX games_daily ON games (game, day, mode) WHERE day IS NOT NULL;

    -- The attempt that counts at each Daily. `score` is NULL until it is finished.
    CREATE TABLE attempts (
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        mode TEXT NOT NULL,
        table_id TEXT NOT NULL,
        started REAL NOT NULL,
        score INTEGER,
        PRIMARY KEY (game, day, mode)
    );

    -- Friends' results, each kept as the code that brought it. `points` lists the hands'.
    CREATE TABLE friends (
        code TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        mode TEXT NOT NULL,
        name TEXT NOT NULL,
        points TEXT NOT NULL,
        verified INTEGER NOT NULL
    );
    CREATE INDEX friends_board ON friends (game, day, mode);

    CREATE TABLE pars (
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        mode TEXT NOT NULL,
        edition INTEGER NOT NULL,
        score INTEGER NOT NULL,
        PRIMARY KEY (game, day, mode, edition)
    );

    CREATE TABLE reviews (
        game_id TEXT PRIMARY KEY,
        edition INTEGER NOT NULL,
        decisions INTEGER NOT NULL,
        given_away REAL NOT NULL,
        body TEXT NOT NULL
    );

    CREATE TABLE drills (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        due TEXT NOT NULL,
        box INTEGER NOT NULL,
        body TEXT NOT NULL
    );
    """,
)
VERSION = len(MIGRATIONS)


def layout(connection: sqlite3.Connection) -> set[str]:
    return {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql}


@cache
def expected_layout() -> set[str]:
    with closing(sqlite3.connect(":memory:")) as connection:
        upgrade(connection)
        return layout(connection)


def upgrade(connection: sqlite3.Connection) -> None:
    """Brings a database, empty or older, to `VERSION`, one whole step at a time."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
