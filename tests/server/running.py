"""A real server on a thread of its own, on loopback, with every wait made short.

It runs on SQLite, or on PostgreSQL and Valkey when the two variables below name them.
"""

import asyncio
import contextlib
import os
import secrets
import sqlite3
import tempfile
import threading
from dataclasses import replace
from functools import cache
from pathlib import Path

from sqlalchemy import create_engine, make_url, text

from big2.net.limits import Rate
from big2.server.config import Config, ServerLimits, Timing
from big2.server.db import opening
from big2.server.node import Node
from big2.server.serving import listen, serve
from tests.server.processes import free_port

DATABASE_URL = os.environ.get("BIG2_TEST_DATABASE_URL")
VALKEY_URL = os.environ.get("BIG2_TEST_VALKEY_URL")
# Every tick asks the database several things, so a shorter one costs more time than it saves.
BRISK = Timing(tick=0.1, lease=60, commit_gap=0.001, bot_move=0.0, offer_bots=0.1)
LENIENT = ServerLimits(loop_lag=60, messages=Rate(120, 10_000), queries=Rate(40, 10_000))


@contextlib.contextmanager
def new_database(admin_url):
    name = f"big2_{secrets.token_hex(6)}"
    url = make_url(admin_url)
    admin = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with admin.connect() as db:
        db.execute(text(f"CREATE DATABASE {name}"))
    admin.dispose()
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        with admin.connect() as db:
            db.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
        admin.dispose()


class RunningServer:
    def __init__(self, folder, database_url=None, *, port=0, timing=(), limits=(), **config):
        self._listener = listen("127.0.0.1", port or free_port())
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.node = Node(
            Config(
                folder,
                database_url,
                VALKEY_URL if database_url else None,
                timing=replace(BRISK, **dict(timing)),
                limits=replace(LENIENT, **dict(limits)),
                **{"quick_deals": 1, "public_url": self.url} | config,
            )
        )
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._await(self._ready())

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join(30)
        assert not self._thread.is_alive(), "the server did not stop"

    def hasten(self, **waits):
        """For a wait so short that, set from the start, it could end the test's own set-up."""
        for name, seconds in waits.items():
            object.__setattr__(self.node.config.timing, name, seconds)

    def query(self, work, *arguments):
        return self._await(self.node.database.run(work, *arguments))

    def rows(self, sql):
        return self.query(lambda db: [tuple(row) for row in db.execute(text(sql))])

    def execute(self, sql):
        self.query(lambda db: db.execute(text(sql)))

    def _await(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    async def _ready(self):
        while not (self.node.healthy and self.node.broker.up):
            await asyncio.sleep(0.005)

    def _run(self):
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(serve(self.node, self._listener, self._stop))


@cache
def _unused_store():
    with tempfile.TemporaryDirectory() as folder:
        opening.open_sqlite(Path(folder)).dispose()
        return Path(folder, opening.FILE_NAME).read_bytes()


def _make_store(path):
    """Copies one that the migrations have made, since they take longer than most tests."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    path.touch(0o600)
    path.write_bytes(_unused_store())
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("UPDATE server SET id = ?", [secrets.token_hex(16)])


@contextlib.contextmanager
def servers(folder):
    """Gives a function that starts one. They all share a store."""
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(new_database(DATABASE_URL)) if DATABASE_URL else None

        def start(**settings):
            if url is None and not (store := folder / "server" / opening.FILE_NAME).exists():
                _make_store(store)
            server = RunningServer(folder / "server", url, **settings)
            stack.callback(server.stop)
            return server

        yield start
