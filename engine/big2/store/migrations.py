"""Brings a match database from an earlier release up to date, wholly or not at all."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from big2.store.json_file import backup_path

_STUDIES = (
    "ALTER TABLE deal ADD counted BOOLEAN NOT NULL DEFAULT 0",
    "ALTER TABLE deal ADD opponents VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE deal ADD rules_code VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE deal ADD studied INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE deal ADD weight FLOAT",
    "ALTER TABLE deal ADD by_choices FLOAT",
    "ALTER TABLE deal ADD by_result FLOAT",
    """UPDATE deal SET (counted, opponents, rules_code) = (
        SELECT finished_at IS NOT NULL AND status IN ('unfinished', 'finished'),
            opponents, rules_code
        FROM "match" WHERE id = match_id)""",
    """CREATE INDEX deal_results ON deal
        (counted, finished_at, opponents, rules_code, won, points, decisions, sound)""",
    "CREATE INDEX deal_evidence ON deal (counted, finished_at, weight, by_choices, by_result)",
    "CREATE INDEX deal_studied ON deal (counted, studied, finished_at)",
    """CREATE TABLE fact (
        match_id VARCHAR NOT NULL, deal INTEGER NOT NULL, name VARCHAR NOT NULL,
        value FLOAT NOT NULL, finished_at FLOAT NOT NULL,
        PRIMARY KEY (match_id, deal, name),
        FOREIGN KEY(match_id, deal) REFERENCES deal (match_id, number) ON DELETE CASCADE)""",
    "CREATE INDEX fact_kind ON fact (name, finished_at, value)",
    """CREATE TABLE entry (
        kind VARCHAR NOT NULL, "key" VARCHAR NOT NULL, at FLOAT NOT NULL, data VARCHAR NOT NULL,
        PRIMARY KEY (kind, "key"))""",
    "DROP INDEX match_kind",
    "DROP INDEX ix_match_played_at",
    "DROP INDEX match_rules",
    'CREATE INDEX match_listing ON "match" (played_at, status, venue, opponents, rules_code, id)',
    'CREATE INDEX match_rules ON "match" (rules_code, status, venue, played_at, rules_name)',
)

STEPS: list[tuple[str, ...]] = [_STUDIES]
"""The SQL statements that turn version 1 into 2, those that turn 2 into 3, and so on.

A change to `schema.py` adds a step here, and a released step never changes. Foreign keys are not
enforced while the steps run, so a table can be rebuilt, and are checked afterwards.
"""


class MigrationError(sqlite3.DatabaseError):
    """The steps could not be applied, and the file is as it was."""


def latest_version() -> int:
    return len(STEPS) + 1


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(path: Path, fits_schema: Callable[[sqlite3.Connection], bool]) -> None:
    """Copies the file, then applies every step that it lacks in one transaction."""
    # Left to itself, the driver begins a transaction only before DML, not before a schema change.
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA synchronous=FULL; BEGIN IMMEDIATE")
        version = version_of(connection)
        if not 1 <= version < latest_version():
            return
        _back_up(path, backup_path(path, version))
        try:
            for step in STEPS[version - 1 :]:
                for statement in step:
                    connection.execute(statement)
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                raise
            raise MigrationError(error) from error
        if not fits_schema(connection) or connection.execute("PRAGMA foreign_key_check").fetchall():
            raise MigrationError("the result does not fit the schema")
        connection.execute(f"PRAGMA user_version={latest_version()}")
        connection.execute("COMMIT")


def _back_up(path: Path, backup: Path) -> None:
    """Written under another name, so that a backup which exists is a whole one."""
    draft = backup.with_name(backup.name + ".new")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.replace(backup)
    finally:
        draft.unlink(missing_ok=True)
