"""The Play nearby screen: it lists the tables around, and hosts or joins one at a time."""

import asyncio
import random
import uuid
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.lan.addresses import PORTS, Address, AddressError, read_typed
from big2.lan.discovery import Finder
from big2.lan.guest import Destination, Guest
from big2.lan.host import SHARED_TABLE, HostSetup
from big2.lan.listing import Listing
from big2.lan.scope import LOOPBACK, Everywhere, Scope
from big2.store.nearby import NearbyTables
from big2.table.room import Room
from big2.wording.lan import match_summary, table_name
from big2.wording.names import player_name
from big2_qt.services.storage import Storage
from big2_qt.services.stored import Stored
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.lan.connections import GuestConnection, HostConnection, NearbyConnection
from big2_qt.viewmodels.listed_table import ListedTable
from big2_qt.viewmodels.rows import list_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.viewmodels.visit import VisitViewModel
from big2_qt.wording import translate
from big2_qt.wording.addresses import address_fault_text

ADVICE_SECONDS = 3.0


@dataclass(frozen=True, slots=True)
class NearbyState:
    tables: tuple[ListedTable, ...] = ()
    unfinished: tuple[ListedTable, ...] = ()
    stumped: bool = False
    """Nothing has been found, for long enough to offer advice."""
    offline: bool = False


@QmlElement
class NearbyViewModel(QObject):
    changed = Signal()
    refused = Signal(str)
    """With why a typed code will not do."""

    def __init__(
        self,
        visits: VisitViewModel,
        settings: SettingsViewModel,
        tables: Stored[NearbyTables],
        storage: Storage,
        bot_thread: Executor,
        pace: float,
        rng: random.Random | None,
        parent: QObject,
        *,
        real_network: bool,
    ) -> None:
        """Without `real_network`, nothing is sent or heard beyond loopback."""
        super().__init__(parent)
        self.state = NearbyState()
        self._visits = visits
        self._settings = settings
        self._tables = tables
        self._storage = storage
        self._bot_thread = bot_thread
        self._pace = pace
        self._rng = rng
        self._real_network = real_network
        self._scope: Scope = Everywhere() if real_network else LOOPBACK
        self._finder: Finder | None = None
        self._searching = Tasks()
        self._overdue = False
        self._show()

    tables = list_property(ListedTable, shown("tables"), notify=changed)
    unfinished = list_property(ListedTable, shown("unfinished"), notify=changed)
    stumped = Property(bool, shown("stumped"), notify=changed)
    offline = Property(bool, shown("offline"), notify=changed)

    @Slot(bool)
    def setSearching(self, searching: bool) -> None:
        if searching == (self._finder is not None):
            return
        self._searching.cancel()
        self._finder = None
        if searching:
            visited = self._tables.value.visit
            self._finder = Finder(self._scope, self._show, [visited.address] if visited else [])
            self._overdue = False
            self._searching.start(self._finder.run())
            self._searching.start(self._advise_later())
            self._show()

    @Slot(str, int)
    def host(self, name: str, turn_seconds: int) -> None:
        terms, level = (
            self._visits.hosting_view.terms(name, turn_seconds),
            self._settings.state.level,
        )
        self._host(Room.opened(uuid.uuid4().hex, terms, self._settings.player, level))

    @Slot(str)
    def join(self, table_id: str) -> None:
        if found := self._finder.tables.get(table_id) if self._finder else None:
            self._join(Destination(found.addresses, table_id), _found(found.listing).name)

    @Slot(str)
    def joinTyped(self, text: str) -> None:
        try:
            addresses = read_typed(text, PORTS if self._real_network else ())
        except AddressError as error:
            self.refused.emit(address_fault_text(error.fault))
        else:
            self._join(Destination(addresses), translate("Lan", "Joining"))

    @Slot(str)
    def resume(self, table_id: str) -> None:
        kept, visited = self._tables.value, self._tables.value.visit
        if hosted := next((each for each in kept.hosted if each.room.id == table_id), None):
            self._host(hosted.room, hosted.port)
        elif visited and visited.table_id == table_id:
            place, left = Address(visited.address, visited.port), kept.seated_at != table_id
            back = Destination([place], table_id, returning=True, left=left)
            self._join(back, table_name(visited.name, visited.host))

    @Slot(str)
    def forget(self, table_id: str) -> None:
        kept = self._tables.value
        self._tables.change(
            hosted=tuple(hosted for hosted in kept.hosted if hosted.room.id != table_id),
            visit=kept.visit if kept.visit and kept.visit.table_id != table_id else None,
        )
        self._show()

    def break_off(self) -> None:
        if isinstance(connection := self._visits.connection, NearbyConnection):
            self._visits.detach()
            connection.break_off()

    def retranslate(self) -> None:
        self._show()

    def stop(self) -> None:
        self.setSearching(False)

    def _host(self, room: Room, port: int | None = None) -> None:
        if self._visits.idle:
            options = replace(SHARED_TABLE, bot_seconds=SHARED_TABLE.bot_seconds * self._pace)
            setup = partial(
                HostSetup, self._scope, self._bot_thread, options=options, rng=self._rng
            )
            hosting = HostConnection(self._visits, self._tables, room, self._settings.player, setup)
            hosting.open(port, self._storage)

    def _join(self, destination: Destination, title: str) -> None:
        """Like `_host`, it does nothing at the second half of a double tap."""
        if self._visits.idle:
            player, secret = self._settings.player, self._tables.value.secret
            guest = Guest(destination, player, secret, self._scope, self._visits.save)
            GuestConnection(self._visits, self._tables, guest, title).open()

    async def _advise_later(self) -> None:
        await asyncio.sleep(ADVICE_SECONDS * self._pace)
        self._overdue = True
        self._show()

    def _show(self) -> None:
        finder, unfinished = self._finder, _unfinished(self._tables.value)
        listed = [found.listing for found in finder.tables.values()] if finder else []
        known = {row.id for row in unfinished}
        tables = tuple(_found(listing) for listing in listed if listing.id not in known)
        interfaces = finder.interfaces if finder and self._real_network else None
        state = replace(
            self.state,
            tables=tables,
            unfinished=unfinished,
            stumped=self._overdue and not listed,
            offline=interfaces is not None and all(i.address.is_loopback for i in interfaces),
        )
        publish(self, state)


def _found(listing: Listing) -> ListedTable:
    if (details := listing.details) is None:
        name = listing.name or translate("Lan", "A table")
        detail, note = (
            translate("Lan", "Another version of Big 2"),
            translate("Lan", "Update needed"),
        )
        return ListedTable(listing.id, name, -1, detail, note, open=False)
    seats = details.rules.players
    note = translate("Lan", "{taken} of {seats} seats").format(taken=details.people, seats=seats)
    if details.started or details.people == seats:
        note = translate("Lan", "Playing") if details.started else translate("Lan", "Full")
    summary = match_summary(details.rules, details.rules_name)
    return ListedTable(
        id=listing.id,
        name=table_name(listing.name, details.host),
        avatar=details.host.avatar,
        detail=f"{player_name(details.host)} · {summary}" if listing.name else summary,
        note=note,
        people=details.people,
        seats=seats,
    )


def _unfinished(kept: NearbyTables) -> tuple[ListedTable, ...]:
    rows = []
    if visited := kept.visit:
        name = table_name(visited.name, visited.host)
        detail, note = translate("Lan", "You have a seat here"), translate("Lan", "Rejoin")
        rows.append(ListedTable(visited.table_id, name, visited.host.avatar, detail, note))
    for room in (hosted.room for hosted in kept.hosted):
        host = room.host_player
        people = " · ".join(player_name(chair.player) for chair in room.chairs if chair.key)
        name = table_name(room.terms.name, host)
        rows.append(ListedTable(room.id, name, host.avatar, people, translate("Lan", "Resume")))
    return tuple(rows)
