"""Connects to the database and brings its schema up to date, or says why it cannot."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, StaticPool, create_engine, event, exc, make_url, select

from big2.server.config import SetupError
from big2.server.db.database import QUERY_THREADS, cause_of
from big2.server.db.schema import SERVER

FILE_NAME, LOCK_NAME = "server.sqlite3", "server.lock"
MISSING_DRIVERS = "PostgreSQL and Valkey need drivers: pip install './installers/server[cluster]'"
_BAD_URL = "the database URL must look like postgresql://user:password@host/name"
_MIGRATION_LOCK = 0xB162
# A frozen node must let go of its locks, or nobody could take its tables over.
_POSTGRES_OPTIONS = "-c idle_in_transaction_session_timeout=2000 -c statement_timeout=10000"

Place = Path | str
"""Where a database is: a data folder, or PostgreSQL's URL."""


def open_sqlite(folder: Path) -> Engine:
    """Holds a lock on the folder until the engine is disposed of."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        path.touch(0o600)
        lock = lock_folder(folder)
    except OSError as error:
        raise SetupError(f"cannot use the data folder {folder}: {error.strerror}") from None
    engine = sqlite_engine(path)
    event.listen(engine, "engine_disposed", lambda _: lock.close())
    return _migrated(engine, str(path), backup=path)


def open_postgres(url: str) -> Engine:
    return _migrated(_postgres_engine(url), "the database", backup=None)


@contextmanager
def visit(place: Place, *, writing: bool, any_revision: bool = False) -> Iterator[Connection]:
    """One transaction, beside any server that runs. It neither makes a database nor upgrades one.

    A reader sees a single moment, and holds no player up. Raises `SetupError`.
    """
    if isinstance(place, str):
        name, engine = "the database", _postgres_engine(place)
        if not writing:
            engine.update_execution_options(isolation_level="REPEATABLE READ")
    else:
        name, engine = str(place / FILE_NAME), sqlite_engine(_existing(place), writing=writing)
    try:
        with engine.begin() as db:
            if not writing:
                allow_long_work(db)
            if (found := revision_of(db, name)) is None:
                raise SetupError(f"{name} is empty: no big2-server has used it")
            if found != _revisions()[0] and not any_revision:
                raise SetupError(f"{name} is an older version's; restart the server to upgrade it")
            yield db
    except (exc.DBAPIError, sqlite3.Error) as error:
        raise SetupError(f"cannot use {name}: {cause_of(error)}") from None
    finally:
        engine.dispose()


def sqlite_engine(path: Path, *, writing: bool = True) -> Engine:
    engine = create_engine(
        "sqlite://", creator=lambda: _connect(path), poolclass=StaticPool, hide_parameters=True
    )
    # The driver would begin a transaction only before DML, leaving reads and DDL outside it.
    begin = "BEGIN IMMEDIATE" if writing else "BEGIN"
    event.listen(engine, "begin", lambda db: db.connection.execute(begin))
    return engine


def revision_of(db: Connection, name: str) -> str | None:
    """None for an empty database. Raises `SetupError` for one that a later version wrote."""
    found = MigrationContext.configure(db).get_current_revision()
    if found is not None and found not in _revisions():
        raise SetupError(f"{name} was written by a newer big2-server; it is left as it is")
    return found


def upgrade(db: Connection, revision: str = "head") -> None:
    command.upgrade(_alembic(db), revision)


def _existing(folder: Path) -> Path:
    try:
        (folder / FILE_NAME).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise SetupError(f"there is no {FILE_NAME} in {folder}; give --data-dir") from None
    except OSError as error:
        raise SetupError(f"cannot use the data folder {folder}: {error.strerror}") from None
    return folder / FILE_NAME


def _postgres_engine(url: str) -> Engine:
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        parsed = None
    if parsed is None or parsed.get_backend_name() not in ("postgres", "postgresql"):
        raise SetupError(_BAD_URL)
    arguments: dict[str, Any] = {
        "options": _POSTGRES_OPTIONS,
        "connect_timeout": 3,
        "tcp_user_timeout": 5000,
        "keepalives_idle": 5,
    }
    try:
        return create_engine(
            parsed.set(drivername="postgresql+psycopg"),
            connect_args=arguments,
            pool_size=QUERY_THREADS + 1,
            max_overflow=0,
            hide_parameters=True,
        )
    except ImportError:
        raise SetupError(MISSING_DRIVERS) from None
    except exc.ArgumentError:
        raise SetupError(_BAD_URL) from None


def server_id(db: Connection) -> str:
    return str(db.execute(select(SERVER.c.id)).scalar_one())


def allow_long_work(db: Connection) -> None:
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL statement_timeout = 0")
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def lock_folder(folder: Path) -> sqlite3.Connection:
    """SQLite's own lock works on every system, and dies with the process."""
    try:
        lock = sqlite3.connect(folder / LOCK_NAME, timeout=0, check_same_thread=False)
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise SetupError(f"another big2-server is using {folder}; stop it first") from None
        raise SetupError(f"cannot use the data folder {folder}: {error}") from None
    return lock


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
    return connection


def _migrated(engine: Engine, name: str, backup: Path | None) -> Engine:
    try:
        with engine.begin() as db:
            _migrate(db, name, backup)
    except (exc.DBAPIError, sqlite3.Error, SetupError) as error:
        engine.dispose()
        if isinstance(error, SetupError):
            raise
        raise SetupError(f"cannot open {name}: {cause_of(error)}") from None
    return engine


def _alembic(db: Connection | None = None) -> Config:
    config = Config(attributes={"connection": db})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def _revisions() -> list[str]:
    """The latest first."""
    return [script.revision for script in ScriptDirectory.from_config(_alembic()).walk_revisions()]


def _migrate(db: Connection, name: str, backup: Path | None) -> None:
    allow_long_work(db)
    if db.dialect.name == "postgresql":
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    if (found := revision_of(db, name)) == _revisions()[0]:
        return
    if found is not None and backup is not None:
        kept = backup.with_suffix(f".revision-{found}.sqlite3")
        kept.touch(0o600)
        with closing(sqlite3.connect(backup)) as source, closing(sqlite3.connect(kept)) as target:
            source.backup(target)
    upgrade(db)
    if found is None:
        db.execute(SERVER.insert().values(id=secrets.token_hex(16)))
