"""Copies a server's data from one database into an empty one of either kind, all or nothing."""

from pathlib import Path

from sqlalchemy import Connection, MetaData, exc, select

from big2.server.config import SetupError
from big2.server.db import opening
from big2.server.db.database import cause_of
from big2.server.db.schema import ACCOUNT, METADATA, NODE, ROOM, TICKET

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
                if has_players(writer):
                    raise SetupError(
                        "the PostgreSQL database already has players; give an empty one"
                    )
                return copy_rows(reader, writer)
        except exc.DBAPIError as error:
            raise SetupError(f"nothing was copied: {cause_of(error)}") from None
        finally:
            target.dispose()
    finally:
        source.dispose()


def has_players(db: Connection) -> bool:
    return db.execute(select(ACCOUNT.c.id).limit(1)).first() is not None


def copy_rows(
    reader: Connection, writer: Connection, schema: MetaData = METADATA
) -> dict[str, int]:
    """In place of all that the writer holds. The server's id too, so players stay signed in."""
    opening.allow_long_work(writer)
    for table in reversed(schema.sorted_tables):
        writer.execute(table.delete())
    copied = {}
    for table in schema.sorted_tables:
        if table.name in (NODE.name, TICKET.name):
            continue
        unowned = {"owner": None} if table.name == ROOM.name else {}
        copied[table.name] = 0
        streamed = select(table).execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in reader.execute(streamed).mappings().partitions():
            writer.execute(table.insert(), [{**row, **unowned} for row in rows])
            copied[table.name] += len(rows)
    return copied
