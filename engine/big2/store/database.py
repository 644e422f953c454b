"""Opens the match database, whatever state its file is in, and never destroys what it finds."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import Engine, StaticPool, create_engine, event
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import SQLModel

from big2.store.json_file import set_aside
from big2.store.migrations import MigrationError, latest_version, migrate, version_of
from big2.store.problems import StorageFault, StorageProblem, write_fault
from big2.store.schema import DealRow, EntryRow, FactRow, MatchRow, MoveRow, SeatRow

FILE_NAME = "matches.sqlite3"
TABLES = [
    SQLModel.metadata.tables[str(row.__tablename__)]
    for row in (MatchRow, SeatRow, DealRow, FactRow, MoveRow, EntryRow)
]
FAILURES = (OSError, sqlite3.Error, SQLAlchemyError)
CHECKED_BYTES = 16 << 20
"""Reading all of a larger file would delay every start, so it waits for a sign of damage."""


class _Damaged(sqlite3.DatabaseError):
    pass


def open_database(
    folder: Path | None, *, suspect: bool = False
) -> tuple[Engine, list[StorageProblem]]:
    """Falls back on memory when there is no folder, or its file cannot or must not be written."""
    if folder is None:
        return _in_memory(), []
    path, problems = folder / FILE_NAME, []
    try:
        try:
            if path.exists() and not bring_up_to_date(path, thorough=suspect):
                return _in_memory(), [StorageProblem(StorageFault.NEWER, FILE_NAME)]
        except _Damaged:
            problems.append(
                StorageProblem(StorageFault.DAMAGED, set_aside(path, "-wal", "-shm").name)
            )
        if not path.exists():
            _create(path)
        return _on_disk(path), problems
    except MigrationError:
        return _in_memory(), [StorageProblem(StorageFault.NOT_UPGRADED, FILE_NAME)]
    except FAILURES as error:
        return _in_memory(copy_of=path), [
            *problems,
            StorageProblem(_fault(folder, error), FILE_NAME),
        ]


def bring_up_to_date(path: Path, *, thorough: bool = True) -> bool:
    """False for a newer release's file, which is left alone. Raises one of `FAILURES`."""
    version = _checked_version(path, thorough=thorough or path.stat().st_size <= CHECKED_BYTES)
    if version < latest_version():
        migrate(path, _fits_schema)
    return version <= latest_version()


def is_damage(error: BaseException) -> bool:
    name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def is_on_disk(engine: Engine) -> bool:
    with engine.connect() as connection:
        return bool(connection.exec_driver_sql("SELECT file FROM pragma_database_list").scalar())


def read_only_uri(path: PurePath) -> str:
    """Escapes even the separators, so that the system gets the very path that it gave.

    `Path.as_uri` would make a network share's server the URI's host, which SQLite refuses.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _fault(folder: Path, error: Exception) -> StorageFault:
    """SQLite only says that it cannot open its files; the system says why."""
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(bytes(4096))
    except OSError as cause:
        return write_fault(cause)
    return write_fault(error)


def _checked_version(path: Path, *, thorough: bool) -> int:
    # Read-only, because closing a writable connection would checkpoint a newer release's file.
    with closing(sqlite3.connect(read_only_uri(path), uri=True)) as connection:
        try:
            version = version_of(connection)
            if version > latest_version():
                return version
            current = version == latest_version()
            sound = _fits_schema(connection) if current else version >= 1
            if sound and (thorough or not current):
                sound = connection.execute("PRAGMA quick_check").fetchone()[0] == "ok"
        except UnicodeDecodeError as error:
            raise _Damaged from error
        except sqlite3.DatabaseError as error:
            name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
                raise _Damaged from error
            raise
    if not sound:
        raise _Damaged
    return version


def _fits_schema(connection: sqlite3.Connection) -> bool:
    return all(_columns(connection, each.name) == set(each.columns.keys()) for each in TABLES)


def _columns(connection: sqlite3.Connection, table: str) -> set[str]:
    # A cursor left open by an error would hold the file, and Windows could not set it aside.
    with closing(connection.cursor()) as cursor:
        cursor.execute("SELECT name FROM pragma_table_info(?)", [table])
        return {name for (name,) in cursor}


def _create(path: Path) -> None:
    """Built under another name, so that being killed half-way leaves nothing that looks damaged."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".new")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode=MEMORY")
        _create_tables(_engine(connection))
        connection.execute("PRAGMA journal_mode=WAL")
    draft.replace(path)


def _on_disk(path: Path) -> Engine:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.executescript("BEGIN IMMEDIATE; COMMIT")
    except sqlite3.Error:
        connection.close()
        raise
    return _engine(connection)


def _in_memory(copy_of: Path | None = None) -> Engine:
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if copy_of is not None:
        _try_to_copy(copy_of, connection)
    engine = _engine(connection)
    _create_tables(engine)
    return engine


def _try_to_copy(path: Path, target: sqlite3.Connection) -> None:
    """SQLite reads a write-ahead log only in a folder it can write to, hence the scratch copy."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            for name in (path.name, path.name + "-wal"):
                if path.with_name(name).exists():
                    shutil.copyfile(path.with_name(name), Path(scratch, name))
            copy = Path(scratch, path.name)
            if bring_up_to_date(copy):
                with closing(sqlite3.connect(copy)) as source:
                    source.backup(target)
    except FAILURES:
        return


def _engine(connection: sqlite3.Connection) -> Engine:
    connection.execute("PRAGMA foreign_keys=ON")
    engine = create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)
    # The driver would begin a transaction only before DML, leaving schema changes outside it.
    event.listen(engine, "begin", lambda begun: begun.exec_driver_sql("BEGIN"))
    return engine


def _create_tables(engine: Engine) -> None:
    with engine.begin() as connection:
        SQLModel.metadata.create_all(connection, TABLES)
        connection.exec_driver_sql(f"PRAGMA user_version={latest_version()}")
