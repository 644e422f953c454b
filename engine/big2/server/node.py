"""One server process: it makes the parts, keeps them ticking, and takes them down in order."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable

from sqlalchemy.exc import DBAPIError

from big2.protocol.handshake import Denial
from big2.server.clubs.results import Scoreboards
from big2.server.cluster.broker import Broker, MemoryBroker
from big2.server.cluster.relay import Relay, new_address
from big2.server.cluster.router import TableRouter
from big2.server.config import Config, SetupError
from big2.server.db import leases, opening, sweeping
from big2.server.db.database import Database, Unavailable, cause_of
from big2.server.director import Director
from big2.server.matchmaker import Matchmaker
from big2.server.metrics import Metrics
from big2.server.orders import Orders
from big2.server.presence import RENEW_SECONDS, Presence
from big2.server.roster import Roster
from big2.server.tables.owner import TableOwner
from big2.server.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_ORPHANS_PER_SWEEP = 200
_LAG_SMOOTHING = 0.25


class Node:
    def __init__(self, config: Config) -> None:
        """Raises `SetupError`."""
        if config.database_url or config.data_dir is None:
            engine = opening.open_postgres(config.database_url or "")
        else:
            engine = opening.open_sqlite(config.data_dir)
        self.config = config
        self.database = Database(engine)
        address = new_address()
        try:
            with engine.begin() as db:
                self.server_id = opening.server_id(db)
                # It deletes nothing, but fails on a replica, where `start` would wait for ever.
                leases.release(db, address)
                if not self.database.shared:
                    leases.revoke_all(db)
        except DBAPIError as error:
            self.database.close()
            raise SetupError(f"cannot write to the database: {cause_of(error)}") from None
        self.metrics = Metrics()
        self.tasks = BackgroundTasks()
        self.broker = new_broker(config.valkey_url, self.server_id)
        self.relay = Relay(address, self.broker)
        self.table_owner = TableOwner(address, self.database, config, self.metrics, self.tasks)
        self.router = TableRouter(self.table_owner, self.relay, self.tasks)
        self.matchmaker = Matchmaker(self.database, self.table_owner, config)
        self.presence = Presence(self.broker)
        self.roster = Roster(self.relay, self.presence, self.tasks)
        self.orders = Orders(self.database, self.table_owner, self.roster)
        self.director = Director(self.database, self.presence, config.timing)
        self.scoreboards = Scoreboards()
        self.draining = False
        self.lag = 0.0
        self.metrics.players.set_function(lambda: len(self.roster))
        self.metrics.tables.set_function(lambda: len(self.table_owner.tables))
        self.metrics.loop_lag.set_function(lambda: self.lag)

    @property
    def healthy(self) -> bool:
        return not self.draining and not self.table_owner.stalled

    @property
    def overloaded(self) -> bool:
        return self.lag > self.config.limits.loop_lag

    async def within(self, limit: int, seconds: int, *who: str) -> bool:
        """Counts one more of something, over all nodes."""
        return await self.broker.count(":".join(("count", *who)), seconds) <= limit

    async def start(self) -> None:
        timing = self.config.timing
        self.tasks.start(self.relay.run())
        self.tasks.start(self.table_owner.run())
        await self.table_owner.leased.wait()
        await self.database.run(self.orders.catch_up)
        self.tasks.start(self._tick_forever())
        self.tasks.start(_every(timing.tick, self.orders.follow))
        self.tasks.start(_every(timing.tick, self.matchmaker.round))
        self.tasks.start(_every(RENEW_SECONDS, self.roster.renew_presence))
        self.tasks.start(_every(2 * timing.tick, self.director.step))
        self.tasks.start(_every(timing.sweep, self._sweep))
        self.tasks.start(_every(timing.sweep, self.director.sweep))

    async def drain(self) -> None:
        """Sends the players away to reconnect, and frees the tables for the node they reach."""
        self.draining = True
        log.info(
            "draining", extra={"players": len(self.roster), "tables": len(self.table_owner.tables)}
        )
        self.roster.dismiss_all(Denial.PAUSED)
        await self.table_owner.close()

    async def stop(self) -> None:
        await self.tasks.stop()
        self.database.close()

    async def _tick_forever(self) -> None:
        tick = self.config.timing.tick
        while True:
            began = time.monotonic()
            await asyncio.sleep(tick)
            elapsed = time.monotonic() - began
            late = min(elapsed - tick, 3 * self.config.limits.loop_lag)
            self.lag += (late - self.lag) * _LAG_SMOOTHING
            self.relay.tick(min(elapsed, 2 * tick))
            self.table_owner.note_outage(cut_off=not self.broker.up)
            self.router.tick()

    async def _sweep(self) -> None:
        """Tables that nobody came back to are taken, and so closed once they count as abandoned."""
        tables = await self.database.run(leases.claimable_tables, self.table_owner.lease)
        for table_id in list(set(tables) - self.table_owner.tables.keys())[:_ORPHANS_PER_SWEEP]:
            await self.table_owner.locate(table_id)
        while await self.database.run(sweeping.sweep, self.config.timing):
            await asyncio.sleep(self.config.timing.commit_gap)


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            with contextlib.suppress(Unavailable, leases.LeaseLost):
                await job()
        except Exception:
            log.exception("a job failed")


def new_broker(url: str | None, server_id: str) -> Broker:
    if url is None:
        return MemoryBroker()
    try:
        from big2.server.cluster.valkey import ValkeyBroker
    except ImportError:
        raise SetupError(opening.MISSING_DRIVERS) from None
    return ValkeyBroker(url, f"big2:{server_id[:8]}:")
