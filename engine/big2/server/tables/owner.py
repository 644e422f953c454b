"""This node's lease, and the tables that it holds under it. A table is taken when first needed."""

import asyncio
import itertools
import logging
import time
from functools import partial

from big2.server.config import Config
from big2.server.db import leases, rooms
from big2.server.db.committer import Committer
from big2.server.db.database import Database, Unavailable
from big2.server.db.leases import LeaseLost
from big2.server.metrics import Metrics
from big2.server.tables.bots import Bots
from big2.server.tables.server_room import ServerRoom
from big2.server.tasks import BackgroundTasks
from big2.table.room_host import RoomState

log = logging.getLogger(__name__)

_STALL_SECONDS = 1.0
_FLUSH_SECONDS = 3.0


def address_of(lease: str) -> str:
    """A node keeps its address for life, and takes a new lease whenever it has lost one."""
    return lease.partition(".")[0]


class TableOwner:
    def __init__(
        self,
        address: str,
        database: Database,
        config: Config,
        metrics: Metrics,
        tasks: BackgroundTasks,
    ) -> None:
        self.tables: dict[str, ServerRoom] = {}
        self.lease = ""
        self.living: set[str] = set()
        """Every lease there is, as of the last renewal."""
        self.leased = asyncio.Event()
        self._leases = (f"{address}.{number}" for number in itertools.count(1))
        self._database = database
        self._timing = config.timing
        self._metrics = metrics
        self._tasks = tasks
        self._bots = Bots(config.limits.bot_processes, metrics)
        self._committer: Committer | None = None
        self._locating: dict[str, asyncio.Task[str | None]] = {}
        self._connected_since: float | None = None
        self._outage = self._closed = False

    @property
    def stalled(self) -> bool:
        committer = self._committer
        away = self._connected_since is None
        return away or committer is None or committer.stuck_for > _STALL_SECONDS

    async def run(self) -> None:
        while not self._closed:
            try:
                await self._hold_one_lease()
            except* LeaseLost:
                log.warning("the lease was lost", extra={"tables": len(self.tables)})
                self._metrics.leases_lost.inc()
            except* Unavailable:
                pass
            except* Exception:
                log.exception("the lease could not be kept")
            self._drop_all()
            await asyncio.sleep(self._timing.tick)

    async def locate(self, table_id: str) -> str | None:
        """The lease that the table is under, taking it if it is free. None if it is gone."""
        if table_id in self.tables:
            return self.lease
        if table_id not in self._locating:
            self._locating[table_id] = task = self._tasks.start(self._take(table_id))
            task.add_done_callback(lambda _: self._locating.pop(table_id))
        return await asyncio.shield(self._locating[table_id])

    def note_outage(self, *, cut_off: bool) -> None:
        """`cut_off` is whether the other nodes are out of reach."""
        stalled = self.stalled
        if stalled or cut_off or self._outage:
            for table in list(self.tables.values()):
                table.note_outage(stalled=stalled, cut_off=cut_off)
        self._outage = stalled or cut_off

    async def close(self) -> None:
        """Hands every table back at once, so that nobody waits for the lease to run out."""
        self._closed = True
        deadline = time.monotonic() + _FLUSH_SECONDS
        while self._committer and not self._committer.idle and time.monotonic() < deadline:
            await asyncio.sleep(self._timing.commit_gap)
        self._drop_all()
        self._bots.close()
        try:
            await self._database.run_urgently(partial(leases.release, node=self.lease))
        except Unavailable:
            log.warning("the lease could not be given back, and will run out")

    async def _hold_one_lease(self) -> None:
        lease, seconds = next(self._leases), self._timing.lease
        await self._database.run_urgently(lambda db: leases.acquire(db, lease, seconds))
        self.lease, self.living, self._connected_since = lease, {lease}, time.monotonic()
        self._committer = Committer(self._database, lease, self._timing.commit_gap, self._metrics)
        self.leased.set()
        async with asyncio.TaskGroup() as group:
            group.create_task(self._committer.run())
            group.create_task(self._keep_lease())

    async def _keep_lease(self) -> None:
        renew = partial(leases.renew, node=self.lease, seconds=self._timing.lease)
        while True:
            await asyncio.sleep(self._timing.tick)
            if self._closed:
                return
            try:
                expired = await self._database.run_urgently(renew)
                self.living = set(expired)
                if self._note_connected() and any(expired.values()):
                    await self._database.run(leases.revoke_expired)
                    self.living = set(await self._database.run_urgently(renew))
            except Unavailable as error:
                if self._connected_since is not None:
                    log.error("the database is unavailable", extra={"cause": str(error)})
                self._connected_since = None

    def _note_connected(self) -> bool:
        """Whether for long enough to blame others: after an outage every lease has run out."""
        if self._connected_since is None:
            self._connected_since = time.monotonic()
            log.info("the database is back")
        return time.monotonic() - self._connected_since > self._timing.lease / 2

    async def _take(self, table_id: str) -> str | None:
        committer, lease = self._committer, self.lease
        if committer is None or self._closed:
            raise LeaseLost
        found = await self._database.run(rooms.take, table_id, lease)
        if not isinstance(found, RoomState):
            return found
        if committer is not self._committer:
            raise LeaseLost
        self.tables[table_id] = ServerRoom(
            found, committer, self._bots, self._timing, self.tables.pop
        )
        return lease

    def _drop_all(self) -> None:
        self._committer, self.living = None, set()
        for table in list(self.tables.values()):
            table.drop()
