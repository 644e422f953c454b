"""A backup is one SQLite file, whichever database it came from, and can be restored to either.

Both functions raise `SetupError`, and then nothing has changed.
"""

import contextlib
import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, MetaData, func, select

from big2.server.config import SetupError
from big2.server.db import leases, opening
from big2.server.db.lasting import Lasting, Repeated
from big2.server.db.moving import copy_rows, has_players
from big2.server.db.opening import FILE_NAME, Place
from big2.server.db.schema import ACCOUNT, MATCH, ROOM

_OCCUPIED = "the database has players; add --replace to put the backup in its place"


@dataclass(frozen=True, slots=True)
class Contents:
    accounts: int
    matches: int
    tables: int

    @classmethod
    def of(cls, db: Connection) -> "Contents":
        counts = (select(func.count()).select_from(table) for table in (ACCOUNT, MATCH, ROOM))
        return cls(*(db.execute(count).scalar_one() for count in counts))

    def __str__(self) -> str:
        return f"accounts: {self.accounts}, matches: {self.matches}, tables: {self.tables}"


@dataclass(frozen=True, slots=True)
class Replaced:
    kept_in: Path
    repeated: Repeated | None
    """None if the replaced data could not be read."""


def back_up(place: Place, target: Path) -> tuple[Path, Contents]:
    """While people play. The file appears only once it is whole. A folder gets a dated one."""
    target = target / f"big2-{_stamp()}.sqlite3" if target.is_dir() else target
    with _scratch(target.parent) as scratch:
        if target.exists():
            raise SetupError(f"{target} exists already, and is left as it is")
        copy = scratch / FILE_NAME
        copy.touch(0o600)
        with opening.visit(place, writing=False, any_revision=True) as db:
            if not has_players(db):
                raise SetupError("the database has no accounts, so nothing was written")
            (_copy_pages if isinstance(place, Path) else _copy_tables)(db, copy)
        contents = _checked(scratch)
        with closing(sqlite3.connect(copy)) as single_file:
            single_file.execute("PRAGMA journal_mode=DELETE")
        copy.rename(target)
    return target, contents


def restore(place: Place, backup: Path, *, replace: bool) -> tuple[Contents, Replaced | None]:
    """The bans and deletions in the data that it replaces stay in force."""
    with _scratch(place if isinstance(place, Path) else None, make=True) as scratch:
        contents = _unpack(backup, scratch)
        if isinstance(place, Path):
            return contents, _restore_file(scratch, place, replace)
        return contents, _restore_rows(scratch, place, backup.parent if replace else None)


def damage_in(db: Connection) -> str | None:
    """PostgreSQL has no such check."""
    if db.dialect.name != "sqlite":
        return None
    verdict = str(db.exec_driver_sql("PRAGMA quick_check(1)").scalar())
    return None if verdict == "ok" else " ".join(verdict.split())


@contextlib.contextmanager
def _scratch(parent: Path | None, *, make: bool = False) -> Iterator[Path]:
    """On the target's own disk, so that a file can be renamed into place."""
    try:
        if parent and make:
            parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".big2-", dir=parent) as folder:
            yield Path(folder)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise SetupError(f"cannot write in {parent or tempfile.gettempdir()}: {cause}") from None


def _copy_pages(db: Connection, copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as target:
        db.connection.backup(target)


def _copy_tables(db: Connection, copy: Path) -> None:
    """At the source's own revision, so that a new version can back up before it upgrades."""
    engine, schema = opening.sqlite_engine(copy), MetaData()
    try:
        with engine.begin() as target:
            opening.upgrade(target, opening.revision_of(db, "the database") or "head")
            schema.reflect(target, only=lambda name, _: name != "alembic_version")
            copy_rows(db, target, schema)
    finally:
        engine.dispose()


def _checked(folder: Path) -> Contents:
    with opening.visit(folder, writing=False, any_revision=True) as db:
        if damage := damage_in(db):
            raise SetupError(f"the data is damaged: {damage}")
        return Contents.of(db)


def _unpack(backup: Path, scratch: Path) -> Contents:
    """Checks and upgrades a copy, so that the backup itself stays as it is."""
    copy = scratch / FILE_NAME
    copy.touch(0o600)
    try:
        with (
            closing(sqlite3.connect(f"{backup.absolute().as_uri()}?mode=ro", uri=True)) as source,
            closing(sqlite3.connect(copy)) as target,
        ):
            source.backup(target)
        contents = _checked(scratch)
        opening.open_sqlite(scratch).dispose()
    except (sqlite3.Error, SetupError) as error:
        cause = str(error).replace(str(copy), "it")
        raise SetupError(f"cannot restore {backup}: {cause}") from None
    if not contents.accounts:
        raise SetupError(f"cannot restore {backup}: it has no accounts")
    return contents


def _restore_file(scratch: Path, folder: Path, replace: bool) -> Replaced | None:
    with closing(opening.lock_folder(folder)):
        kept = _place_for_replaced(folder) if _is_occupied(folder) else None
        if kept and not replace:
            raise SetupError(_OCCUPIED)
        replaced = Replaced(kept, _repeat(_lasting_in(folder), scratch)) if kept else None
        aside = kept or scratch / "replaced"
        aside.mkdir(0o700)
        # A log that stayed behind would be played into the restored file.
        for file in folder.glob(f"{FILE_NAME}*"):
            file.rename(aside / file.name)
        (scratch / FILE_NAME).rename(folder / FILE_NAME)
        _give_to_owner(folder, FILE_NAME, opening.LOCK_NAME)
    return replaced


def _lasting_in(folder: Path) -> Lasting | None:
    with contextlib.suppress(SetupError), opening.visit(folder, writing=False) as db:
        return Lasting.of(db)
    return None


def _repeat(lasting: Lasting | None, scratch: Path) -> Repeated | None:
    with opening.visit(scratch, writing=True) as db:
        return lasting.repeat_in(db) if lasting else None


def _is_occupied(folder: Path) -> bool:
    """A damaged file may still hold players."""
    if not (folder / FILE_NAME).exists():
        return False
    with (
        contextlib.suppress(SetupError),
        opening.visit(folder, writing=False, any_revision=True) as db,
    ):
        return has_players(db)
    return True


def _give_to_owner(folder: Path, *names: str) -> None:
    """A service's user could not open what root has made."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        for name in names:
            os.chown(folder / name, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _restore_rows(scratch: Path, url: str, keep_in: Path | None) -> Replaced | None:
    opening.open_postgres(url).dispose()
    with opening.visit(url, writing=True) as db:
        opening.allow_long_work(db)
        # A node that starts meanwhile must wait here for its lease.
        db.exec_driver_sql("LOCK TABLE node IN EXCLUSIVE MODE")
        if leases.running(db):
            raise SetupError("a big2-server is using the database; stop every node first")
        replaced = None
        if has_players(db):
            if keep_in is None:
                raise SetupError(_OCCUPIED)
            kept, _ = back_up(url, _place_for_replaced(keep_in, ".sqlite3"))
            replaced = Replaced(kept, _repeat(Lasting.of(db), scratch))
        with opening.visit(scratch, writing=False) as reader:
            copy_rows(reader, db)
    return replaced


def _place_for_replaced(folder: Path, suffix: str = "") -> Path:
    while (place := folder / f"replaced-{_stamp()}{suffix}").exists():
        time.sleep(0.1)  # Another restore took this second.
    return place


def _stamp() -> str:
    return time.strftime("%Y%m%d-%H%M%S", time.gmtime())
