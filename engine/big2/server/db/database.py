"""Runs queries off the event loop, each in a transaction, and hides which engine is behind."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, Executable, Table, exc
from sqlalchemy.dialects import postgresql, sqlite

P = ParamSpec("P")
T = TypeVar("T")

QUERY_THREADS = 3
_OUR_FAULT = (exc.IntegrityError, exc.DataError, exc.ProgrammingError)


class Unavailable(Exception):
    """Worth trying again. The transaction may or may not have been committed."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name != "sqlite"
        self._urgent = ThreadPoolExecutor(1, "big2-commits")
        # SQLite has one writer at a time, so a second thread would only wait for the first.
        self._ordinary = (
            ThreadPoolExecutor(QUERY_THREADS, "big2-queries") if self.shared else self._urgent
        )
        self._turns = asyncio.Semaphore(QUERY_THREADS)

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Waits its turn here, not in the thread's queue, where it would hold moves up."""
        async with self._turns:
            return await self._on(self._ordinary, lambda db: query(db, *args, **kwargs))

    async def run_urgently(self, query: Callable[[Connection], T]) -> T:
        """For moves and the lease."""
        return await self._on(self._urgent, query)

    def close(self) -> None:
        self._ordinary.shutdown(cancel_futures=True)
        self._urgent.shutdown(cancel_futures=True)
        self.engine.dispose()

    def _on(
        self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]
    ) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(threads, self._transact, query)

    def _transact(self, query: Callable[[Connection], T]) -> T:
        try:
            with self.engine.begin() as connection:
                return query(connection)
        except _OUR_FAULT:
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise Unavailable(cause_of(error)) from None


def cause_of(error: Exception) -> str:
    """The driver's first line. The lines after it can quote a row, and so a hand."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def insert_new(db: Connection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    """Skips the rows that are there, so that a commit whose answer was lost can be made again."""
    if rows:
        db.execute(_insert_new(db.dialect.name, table), rows)


@cache
def _insert_new(dialect: str, table: Table) -> Executable:
    if dialect == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    # RETURNING makes one statement of all the rows. Otherwise they are pipelined, and PostgreSQL
    # has no time limit for a client that freezes in mid-pipeline, holding its locks.
    first_key = next(iter(table.primary_key))
    return postgresql.insert(table).on_conflict_do_nothing().returning(first_key)
