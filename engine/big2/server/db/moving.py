"""Copies a SQLite server's data into an empty PostgreSQL database, all or nothing."""

from pathlib import Path

from sqlalchemy import Connection, exc, select

from big2.server.config import SetupError
from big2.server.db import opening
from big2.server.db.database import cause_of
from big2.server.db.schema import ACCOUNT, METADATA, NODE, ROOM, SERVER, TICKET

_ROWS_AT_ONCE = 5000


def move_to_postgres(folder: Path, url: str) -> dict[str, int]:
    """Returns the rows copied from each table. The SQLite file keeps them. Raises `SetupError`."""
    if not (folder / opening.FILE_NAME).exists():
        raise SetupError(f"there is no {opening.FILE_NAME} in {folder}")
    source = opening.open_sqlite(folder)
    try:
        target = opening.open_postgres(url)
        try:
            with source.begin() as reader, target.begin() as writer:
                return _copy(reader, writer)
        except exc.DBAPIError as error:
            raise SetupError(f"nothing was copied: {cause_of(error)}") from None
        finally:
            target.dispose()
    finally:
        source.dispose()


def _copy(reader: Connection, writer: Connection) -> dict[str, int]:
    opening.allow_long_work(writer)
    if writer.execute(select(ACCOUNT.c.id).limit(1)).first():
        raise SetupError("the PostgreSQL database already has players; give an empty one")
    # The old identity comes along, so that players stay signed in.
    writer.execute(SERVER.delete())
    copied = {}
    for table in METADATA.sorted_tables:
        if table in (NODE, TICKET):
            continue
        unowned = {"owner": None} if table is ROOM else {}
        copied[table.name] = 0
        for rows in reader.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            writer.execute(table.insert(), [{**row, **unowned} for row in rows])
            copied[table.name] += len(rows)
    return copied
