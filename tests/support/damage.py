"""Damages a database where opening it does not look."""

import sqlite3
from contextlib import closing

from big2.store.database import CHECKED_BYTES, FILE_NAME


def spoil_the_moves_of_a_large_file(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute(
            "INSERT INTO entry VALUES ('ballast', '', 0, zeroblob(?))", [CHECKED_BYTES]
        )
        (size,) = database.execute("PRAGMA page_size").fetchone()
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'move'"
        ).fetchone()
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
