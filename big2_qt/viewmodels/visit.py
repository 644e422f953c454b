"""The player's time at a table with other people. It leads between lobby and table screen."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.client.cues import Cue
from big2.client.remote_match import RemoteMatch
from big2.client.visit import Visit
from big2.protocol.evening import Excuse
from big2.protocol.view import Player
from big2.table.effects import Save
from big2.table.record import MatchRecord
from big2.wording.lan import outage_text
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.lobby import LobbyState, LobbyViewModel, lobby_state
from big2_qt.viewmodels.night.evening import EveningViewModel
from big2_qt.viewmodels.night.hosting import HostingViewModel
from big2_qt.viewmodels.night.people import may_take_sides
from big2_qt.viewmodels.night.tally import TallyViewModel
from big2_qt.viewmodels.notices import NoticesViewModel
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import translate

_REMEMBER_EVERY_SECONDS = 600


class VisitConnection(Protocol):
    """What differs between hosting a nearby table, joining one, and playing on a server."""

    visit: Visit
    player: Player
    """The name and picture that the player came with."""

    def describe(self, state: LobbyState) -> LobbyState:
        """Adds to the lobby what only this kind of table has."""

    def annotate(self, table: TableViewModel, match: RemoteMatch) -> None:
        """Does the same for the table screen."""

    def remember(self, now: float) -> None:
        """Notes that the player is still here, so that an app that dies comes back by itself."""

    def leave(self, *, from_match: bool) -> None: ...

    def close(self) -> None:
        """The host ends the table for everybody."""


@QmlElement
class VisitViewModel(QObject):
    lobbyOpened = Signal()
    ended = Signal(bool)
    """With whether the table was online. Leaving by the table screen's own button is not one."""
    tallied = Signal()
    """The table has closed, and its tally is to be shown."""

    def __init__(
        self,
        table: TableViewModel,
        settings: SettingsViewModel,
        notices: NoticesViewModel,
        storage: Storage,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.lobby_view = LobbyViewModel(self)
        self.evening_view = EveningViewModel(self)
        self.hosting_view = HostingViewModel(settings, self)
        self.tally_view = TallyViewModel(storage, self)
        self.connection: VisitConnection | None = None
        self.shown_match: RemoteMatch | None = None
        """The one that the table screen has."""
        self._table = table
        self._notices = notices
        self._storage = storage
        self._latest_match: RemoteMatch | None = None
        self._in_lobby = False
        self._conclusion: Callable[[], None] | None = None
        self._remembered_at = 0.0
        table.changed.connect(self._annotate_table)
        table.opened.connect(self._give_way)
        self.hosting_view.accepted.connect(self.open_lobby)

    lobby = Property(LobbyViewModel, lambda self: self.lobby_view, constant=True)
    evening = Property(EveningViewModel, lambda self: self.evening_view, constant=True)
    hosting = Property(HostingViewModel, lambda self: self.hosting_view, constant=True)
    tally = Property(TallyViewModel, lambda self: self.tally_view, constant=True)

    @property
    def idle(self) -> bool:
        return self.connection is None and self._table.session is None

    def begin(self, connection: VisitConnection) -> None:
        self.stop()
        self.connection = connection
        self.lobby_view.visit = self.hosting_view.visit = connection.visit
        connection.visit.changed = self.refresh
        self.refresh()

    def refresh(self) -> None:
        if (connection := self.connection) is None or self._conclusion is not None:
            return
        visit = connection.visit
        lobby = connection.describe(lobby_state(visit, connection.player))
        self.lobby_view.show(lobby)
        self.evening_view.show(visit, [seat.picture for seat in lobby.seats])
        self.tally_view.show(visit.lobby, lobby.title)
        if visit.match is not None and visit.match is not self._latest_match:
            self._sit(connection, visit.match)
        elif visit.match is None and not visit.in_play and not self._in_lobby:
            self.open_lobby()
        self._annotate_table()

    retranslate = refresh

    def open_lobby(self) -> None:
        self._rise()
        self._in_lobby = True
        self.lobbyOpened.emit()

    def end(
        self, notice: str = "", then: Callable[[], object] = lambda: None, *, closed: bool = False
    ) -> None:
        """The other side has ended the visit. A result that is being read stays on the screen.

        A table that has `closed` goes to its tally at once, if anything was played.
        """
        lobby = self.connection.visit.lobby if self.connection else None
        tallied = closed and self.tally_view.begun

        def conclude() -> None:
            if tallied:
                self.tally_view.show(lobby, self.lobby_view.state.title, notice)
            if self.detach():
                self._rise()
                self.ended.emit(self.lobby_view.state.online)
            if tallied:
                self.tallied.emit()
            elif notice:
                self._notices.tell(notice)
            then()

        self.evening_view.show(None)
        if self.shown_match is not None and self.shown_match.over and not tallied:
            self._conclusion = self._conclusion or conclude
        else:
            conclude()

    def detach(self) -> VisitConnection | None:
        """Stops following the table, and tells it nothing."""
        connection, self.connection = self.connection, None
        self.tally_view.keep(connection.visit.lobby if connection else None)
        self.lobby_view.visit = self.hosting_view.visit = None
        self._latest_match = self._conclusion = None
        self._in_lobby = False
        self.evening_view.show(None)
        return connection

    def save(self, save: Save) -> asyncio.Future[None]:
        saving = self._storage.with_matches(lambda s: s.save(save.record, complete=save.complete))
        if save.complete:
            self._table.recorded.emit()
        return saving

    def lend(self, record: MatchRecord) -> None:
        """Lets the coach review a match that is not the player's to keep."""
        self._storage.lent = {record.id: record}

    @Slot()
    def leave(self) -> None:
        if self.connection is not None:
            self.stop()
            self.ended.emit(self.lobby_view.state.online)

    @Slot()
    def closeTable(self) -> None:
        if self.connection is not None and self.evening_view.state.may_close:
            self.connection.close()

    def stop(self) -> None:
        if connection := self.detach():
            connection.leave(from_match=False)

    def _sit(self, connection: VisitConnection, match: RemoteMatch) -> None:
        def got_up() -> None:
            if self.shown_match is match:
                self.shown_match = None
                if self.detach():
                    connection.leave(from_match=True)

        def excuse(seat: int) -> None:
            connection.visit.send(Excuse(seat))

        watched = self.shown_match is not None and self.shown_match.view.you is None
        self.shown_match = self._latest_match = match
        self._in_lobby, self._remembered_at = False, 0.0
        lobby, sealed = connection.visit.lobby, match.view.sealed
        self._table.sit(
            TableConnection(
                match,
                got_up,
                self._play_again,
                excuse if lobby and may_take_sides(lobby, in_play=True) else None,
                reviewable=match.view.you is not None and not sealed,
                onward=translate("Club", "Back to the event") if sealed else "",
                podium=not sealed,
                visited=True,
            )
        )
        if watched and match.view.you is not None:  # Whoever waited may be looking elsewhere.
            self._table.cued.emit(Cue.YOUR_TURN.value)

    def _rise(self) -> None:
        """Takes the match off the table screen, without that counting as the player's leaving."""
        if self.shown_match is not None:
            self.shown_match = None
            self._table.get_up()

    def _play_again(self) -> None:
        if self._conclusion is not None:
            self._conclusion()
        elif self.connection is not None:
            self.open_lobby()
            self.connection.visit.play_again()

    def _annotate_table(self) -> None:
        connection, match = self.connection, self.shown_match
        if connection is None or match is None:
            return
        outage = connection.visit.outage
        self._table.show_banner(outage_text(outage) if outage and not match.over else "")
        connection.annotate(self._table, match)
        if abs(time.time() - self._remembered_at) > _REMEMBER_EVERY_SECONDS:
            self._remembered_at = time.time()
            connection.remember(self._remembered_at)

    def _give_way(self) -> None:
        """If some other table has opened, it has taken the lobby off the screen."""
        if self.shown_match is None:
            self.stop()
