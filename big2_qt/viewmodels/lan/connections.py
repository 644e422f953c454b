"""The host's and a guest's connection to a nearby table, and what each stores to come back."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace
from ipaddress import IPv4Address

from big2.client.remote_match import RemoteMatch
from big2.client.visit import Visit
from big2.lan.addresses import join_code
from big2.lan.guest import Guest
from big2.lan.host import HostSetup, LanHost
from big2.lan.scope import LOOPBACK
from big2.protocol.codec import ClientMessage
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Leave
from big2.protocol.view import Player
from big2.store.nearby import HostedRoom, NearbyTables, VisitedTable
from big2.table.local import LocalConnection
from big2.table.room import Room
from big2.wording import lan as words
from big2_qt.services.storage import Storage
from big2_qt.services.stored import Stored
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.lobby import JoinCode, LobbyState
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.viewmodels.visit import VisitViewModel
from big2_qt.wording import translate


class NearbyConnection:
    def __init__(self, visits: VisitViewModel, tables: Stored[NearbyTables]) -> None:
        self._visits = visits
        self._tables = tables
        self._tasks = Tasks()

    def annotate(self, table: TableViewModel, match: RemoteMatch) -> None:
        """A nearby match has no photos and no proof of its shuffle."""

    def remember(self, now: float) -> None:
        self._tables.change(seated_since=now)

    def break_off(self) -> None:
        """Ends as if the app had died: the seat is kept, and the next launch comes back to it."""
        self._tasks.cancel()


class HostConnection(NearbyConnection):
    """The hosting player is one more visitor of the room that runs in their app."""

    def __init__(
        self,
        visits: VisitViewModel,
        tables: Stored[NearbyTables],
        room: Room,
        player: Player,
        setup: Callable[..., HostSetup],
    ) -> None:
        """`setup` lacks only the ways to save and to hear of a change of network."""
        super().__init__(visits, tables)
        self._setup = setup(visits.save, self._keep, visits.refresh)
        self.host = LanHost(room, self._setup)
        self.visit, self.player = Visit(self.send, visits.save, has_original=True), player
        self._connection: LocalConnection | None = None

    def open(self, port: int | None, storage: Storage) -> None:
        self._visits.begin(self)
        self._tasks.start(self._open(port, storage))

    def send(self, request: ClientMessage) -> None:
        if self._connection is not None:
            self._connection.send(request)

    def describe(self, state: LobbyState) -> LobbyState:
        places, warning = self.host.addresses, ""
        real_network = self._setup.scope is not LOOPBACK
        if places and real_network and IPv4Address(places[0].host).is_loopback:
            warning = translate(
                "Lan", "This device is on no network. Join a Wi-Fi or turn on a hotspot."
            )
        elif places and not self.host.discoverable:
            warning = translate(
                "Lan", "This table cannot be listed nearby, so give people its code."
            )
        codes = tuple(JoinCode(join_code(place), str(place)) for place in places)
        return replace(state, codes=codes, warning=warning)

    def leave(self, *, from_match: bool) -> None:
        """A table with a match or a tally waits for its host, until they close it."""
        self._stop(kept=self.host.in_play or self._visits.tally_view.begun)

    def close(self) -> None:
        self._stop(kept=False)
        self._visits.end(closed=True)

    def break_off(self) -> None:
        super().break_off()
        self.host.close(Denial.PAUSED)

    def _stop(self, *, kept: bool) -> None:
        self._tasks.cancel()
        self.host.close(Denial.PAUSED if kept else Denial.CLOSED)
        hosted = self._tables.value.hosted if kept else self._other_rooms()
        self._tables.change(hosted=hosted, seated_at=None)

    async def _open(self, port: int | None, storage: Storage) -> None:
        match_id = self.host.room.match_id
        saved = await storage.with_matches(lambda s: s.load(match_id)) if match_id else None
        try:
            self._connection = await self.host.open(port, saved.match if saved else None)
        except OSError as error:
            self.leave(from_match=False)
            self._visits.end(words.cannot_host_text(error.strerror or ""))
        else:
            self._connection.open(self.visit.receive)

    def _keep(self, room: Room) -> asyncio.Future[None]:
        hosted = (HostedRoom(room, self.host.port), *self._other_rooms())
        return self._tables.change(hosted=hosted, seated_at=room.id, seated_since=time.time())

    def _other_rooms(self) -> tuple[HostedRoom, ...]:
        return tuple(
            kept for kept in self._tables.value.hosted if kept.room.id != self.host.room.id
        )


class GuestConnection(NearbyConnection):
    def __init__(
        self, visits: VisitViewModel, tables: Stored[NearbyTables], guest: Guest, title: str
    ) -> None:
        super().__init__(visits, tables)
        self.guest, self.visit, self.player = guest, guest.visit, guest.player
        self._title = title

    def open(self) -> None:
        self._visits.begin(self)
        self.visit.changed = self._changed
        self._visits.open_lobby()
        self._tasks.start(self._attend())

    def describe(self, state: LobbyState) -> LobbyState:
        if self.visit.lobby is not None:
            return state
        status = words.calling_text(returning=self.guest.destination.returning)
        return LobbyState(title=self._title, status=status)

    def leave(self, *, from_match: bool) -> None:
        """During a match, the seat stays this guest's to come back to until the match is over."""
        self.visit.send(Leave())
        self._tasks.cancel()
        self._forget(keep_seat=self.visit.in_play)

    def close(self) -> None:
        """A nearby table's host is never its guest."""

    async def _attend(self) -> None:
        # The secret must be on the disk before a seat depends on it.
        await self._tables.change()
        ending = await self.guest.run()
        self._forget(keep_seat=self.visit.in_play and ending not in (Denial.REMOVED, Denial.CLOSED))
        self._visits.end(
            words.ending_text(ending, away=self.visit.outage is not None),
            closed=ending is Denial.CLOSED,
        )

    def _changed(self) -> None:
        kept, lobby, place = self._tables.value, self.visit.lobby, self.guest.address
        if lobby is not None and place is not None and self._visits.connection is self:
            host = lobby.host_player
            visited = VisitedTable(lobby.id, lobby.terms.name, host, place.host, place.port)
            if (kept.visit, kept.seated_at) != (visited, lobby.id):
                self._tables.change(visit=visited, seated_at=lobby.id, seated_since=time.time())
        self._visits.refresh()

    def _forget(self, *, keep_seat: bool) -> None:
        visited = self._tables.value.visit
        gone = visited and visited.table_id == self.guest.table_id and not keep_seat
        self._tables.change(visit=None if gone else visited, seated_at=None)
