"""The Online screens: finding a game and the server's lists. A seat becomes a visit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.client.visit import Visit
from big2.online.client import OlderServer, OnlineClient
from big2.online.web import Web
from big2.protocol import requests
from big2.protocol.answers import ServerReason
from big2.protocol.view import Player
from big2.protocol.wire import MESSAGE_TYPES
from big2.rules import PRESETS, nearest_preset
from big2.store.online import OnlineData
from big2.table.effects import Save
from big2.wording.lan import removed_text, seat_lost_text
from big2.wording.names import preset_name
from big2.wording.order import notice_text
from big2.wording.rules.presets import preset_description
from big2_qt.services.stored import Stored
from big2_qt.services.tokens import TokenStore
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.listed_table import ListedTable
from big2_qt.viewmodels.notices import NoticesViewModel
from big2_qt.viewmodels.online import rows
from big2_qt.viewmodels.online.club.club import ClubViewModel
from big2_qt.viewmodels.online.club.link import ClubLink
from big2_qt.viewmodels.online.connection import OnlineConnection
from big2_qt.viewmodels.online.errands import Errands
from big2_qt.viewmodels.online.login import LoginViewModel, Stage
from big2_qt.viewmodels.online.pasting import PastingViewModel
from big2_qt.viewmodels.online.pictures import Pictures
from big2_qt.viewmodels.online.rows import ListEntry, OwnAccount, SearchStatus
from big2_qt.viewmodels.online.social.account import AccountViewModel
from big2_qt.viewmodels.online.social.social import SocialViewModel
from big2_qt.viewmodels.rows import list_property, row_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.setup import ListedRules, rules_picture
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.viewmodels.visit import VisitViewModel
from big2_qt.wording import online as words

_LOOKUPS = {MESSAGE_TYPES[lookup]: lookup() for lookup in get_args(requests.Lookup)}
_FRIENDLY_TURN_SECONDS = 30


@dataclass(frozen=True, slots=True)
class OnlineState:
    stage: str
    """One of the login's stages, or else hub or searching."""
    server: str
    problem: str
    facebook_note: str
    """Why Facebook is not offered, or nothing if it is."""
    presets: list[ListedRules]
    preset_description: str
    uninvited: bool
    """A new account needs an invitation, and the player has shown none."""
    notice: str = ""
    connected: bool = False
    me: OwnAccount | None = None
    search: SearchStatus | None = None
    inviter: ListEntry | None = None
    invited_to_rematch: bool = False
    open_tables: tuple[ListedTable, ...] = ()
    leaders: tuple[ListEntry, ...] = ()
    history: tuple[ListEntry, ...] = ()


@QmlElement
class OnlineViewModel(QObject):
    changed = Signal()
    opened = Signal()
    """Asks for the Online screen, over whatever is showing."""

    def __init__(
        self,
        visits: VisitViewModel,
        settings: SettingsViewModel,
        notices: NoticesViewModel,
        data: Stored[OnlineData],
        tokens: TokenStore,
        parent: QObject,
        *,
        real_network: bool,
    ) -> None:
        super().__init__(parent)
        self.login_view = LoginViewModel(data, tokens, self, self, real_network=real_network)
        self._errands = Errands(self.login_view, self._forget_problems)
        self.pasting_view = PastingViewModel(self.login_view, self._errands, self.join, self)
        link = ClubLink(self.login_view)
        self.club_view = ClubViewModel(link, settings, self.join, visits.lend, self)
        open_table = partial(self.openTable, "", _FRIENDLY_TURN_SECONDS, False)
        self.social_view = SocialViewModel(
            self.login_view, self._photo, open_table, notices.tell, self
        )
        self.account_view = AccountViewModel(self.login_view, self.social_view, self)
        self._visits = visits
        self._settings = settings
        self._notices = notices
        self._data = data
        self._pictures = Pictures(self.refresh)
        self._entered = False
        self._last_notice = ""
        self.state = self._state()

    login = Property(LoginViewModel, lambda self: self.login_view, constant=True)
    pasting = Property(PastingViewModel, lambda self: self.pasting_view, constant=True)
    club = Property(ClubViewModel, lambda self: self.club_view, constant=True)
    social = Property(SocialViewModel, lambda self: self.social_view, constant=True)
    account = Property(AccountViewModel, lambda self: self.account_view, constant=True)
    stage = Property(str, shown("stage"), notify=changed)
    server = Property(str, shown("server"), notify=changed)
    problem = Property(str, shown("problem"), notify=changed)
    uninvited = Property(bool, shown("uninvited"), notify=changed)
    notice = Property(str, shown("notice"), notify=changed)
    connected = Property(bool, shown("connected"), notify=changed)
    facebook = Property(bool, lambda self: not self.state.facebook_note, notify=changed)
    facebookNote = Property(str, shown("facebook_note"), notify=changed)
    me = row_property(OwnAccount, shown("me"), changed)
    search = row_property(SearchStatus, shown("search"), changed)
    inviter = row_property(ListEntry, shown("inviter"), changed)
    invitedToRematch = Property(bool, shown("invited_to_rematch"), notify=changed)
    presets = list_property(ListedRules, shown("presets"), changed)
    presetDescription = Property(str, shown("preset_description"), notify=changed)
    openTables = list_property(ListedTable, shown("open_tables"), changed)
    leaders = list_property(ListEntry, shown("leaders"), changed)
    history = list_property(ListEntry, shown("history"), changed)

    @Slot()
    def enter(self) -> None:
        # From trouble the player may have gone to another table, without an `exit`.
        if not self._entered or self.login_view.stage is Stage.TROUBLE:
            self._entered = True
            self.login_view.begin()

    @Slot()
    def exit(self) -> None:
        """A seat in a match is kept, to come back to."""
        self._entered, self._errands.waiting = False, None
        self._data.change(seated_since=0.0)
        self._with_client(OnlineClient.withdraw)
        self.login_view.hang_up(gently=True)
        self.refresh()

    @Slot(str)
    def copyText(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)

    @Slot(str)
    def choosePreset(self, preset: str) -> None:
        self._data.change(preset=preset)
        self.refresh()

    @Slot()
    def quickMatch(self) -> None:
        self._with_client(lambda client: client.search(self._preset))

    @Slot()
    def acceptBots(self) -> None:
        self._with_client(OnlineClient.accept_bots)

    @Slot()
    def stopSearching(self) -> None:
        self._with_client(OnlineClient.stop_searching)

    @Slot(str, int, bool)
    def openTable(self, name: str, turn_seconds: int, listed: bool) -> None:
        self._errands.ask(
            requests.Open(self._visits.hosting_view.terms(name, turn_seconds), listed)
        )

    @Slot(str)
    def join(self, table_id: str) -> None:
        self.declineInvitation()
        self._errands.ask(requests.Join(table_id))

    @Slot()
    def rejoin(self) -> None:
        self._errands.ask(requests.Rejoin())

    @Slot()
    def leaveTable(self) -> None:
        self._with_client(OnlineClient.leave)

    @Slot()
    def acceptInvitation(self) -> None:
        if (client := self.login_view.client) and client.invitation:
            self.join(client.invitation.table)

    @Slot()
    def declineInvitation(self) -> None:
        if client := self.login_view.client:
            client.invitation = None
        self._forget_problems()

    @Slot(str)
    def lookUp(self, topic: str) -> None:
        if (client := self.login_view.client) and client.connected:
            client.ask(_LOOKUPS[topic])

    def resume(self) -> None:
        """Goes back to the table that the app closed at, unless the player has begun another."""
        if self._visits.idle:
            self.rejoin()
            self.opened.emit()

    def stop(self) -> None:
        """Before the table is got up from, so that the seat is remembered."""
        if self._seated and self._visits.shown_match and not self._visits.shown_match.over:
            self._visits.detach()  # The next start goes back to the match.
        elif self._seated:
            self._visits.stop()
        self.pasting_view.cancel()
        self.login_view.hang_up()
        self._pictures.close()
        self.club_view.stop()
        self.account_view.forgetCode()

    # From here to `retranslate`, it is the `LoginListener`.

    @property
    def player(self) -> Player:
        return self._settings.player

    def refused(self, reason: ServerReason | OlderServer) -> None:
        self.login_view.problem = reason
        self.social_view.refused()

    def seated(self, visit: Visit) -> None:
        if (client := self.login_view.client) is None:
            return
        self.social_view.seated()
        self.refresh()
        connection = OnlineConnection(
            client,
            visit,
            invite_server=lambda: self.login_view.invite_server,
            photo=self._photo,
            problem=lambda: self.state.problem,
            remember=self._data.change,
            go_offline=self.exit,
        )
        self._visits.begin(connection)

    def unseated(self, reason: ServerReason, visit: Visit | None) -> None:
        self._data.change(seated_since=0.0)
        if visit is None:
            removed = reason is ServerReason.REMOVED
            self._notices.tell(removed_text(away=True) if removed else seat_lost_text())
            return
        away = visit.outage is not None
        quick = visit.lobby and visit.lobby.online and visit.lobby.online.quick
        event = visit.lobby and visit.lobby.online and visit.lobby.online.event
        if reason is ServerReason.ASKED:
            self._visits.end()
        elif event:
            self._visits.end(then=partial(self.club_view.returnTo, event))
        elif quick and not visit.in_play:
            self._visits.end(then=self.quickMatch)
        elif reason is ServerReason.REMOVED:
            self._visits.end(removed_text(away=away))
        elif reason is ServerReason.CLOSED and not away and self._visits.tally_view.begun:
            self._visits.end(words.problem_text(reason), closed=True)
        elif away:
            self._visits.end(seat_lost_text())
        else:
            self.login_view.problem = reason
            self._visits.end()

    def disconnected(self) -> None:
        if self._seated:
            self._data.change(seated_since=0.0)
            self._visits.end()

    def forged(self) -> None:
        self._notices.tell(words.forged_notice())

    def noticed(self, text: str) -> None:
        """The Online screen always shows it. At a table it comes up once."""
        if self._seated and text != self._last_notice:
            self._notices.tell(notice_text(text))
        self._last_notice = text

    def keep(self, save: Save) -> None:
        self._visits.save(save)

    def refresh(self) -> None:
        self._errands.send_if_connected()
        self.club_view.refresh()
        self.social_view.refresh()
        self.account_view.refresh()
        publish(self, self._state())
        if self._seated:
            self._visits.refresh()

    retranslate = refresh

    @property
    def _seated(self) -> bool:
        return isinstance(self._visits.connection, OnlineConnection)

    @property
    def _preset(self) -> str:
        chosen = self._data.value.preset
        return chosen if chosen in PRESETS else nearest_preset(self._settings.state.rules)

    def _with_client(self, action: Callable[[OnlineClient], None]) -> None:
        """Whatever the player does next takes the last problem off the screen."""
        if (client := self.login_view.client) is not None:
            self.login_view.problem = client.clubs.problem = client.contacts.problem = None
            action(client)
            self.refresh()

    def _forget_problems(self) -> None:
        self._with_client(lambda _: None)

    def _photo(self, picture_id: str | None) -> str:
        server, tls = self.login_view.server, self.login_view.tls
        return self._pictures.url(Web(server, tls), picture_id) if server and tls else ""

    def _state(self) -> OnlineState:
        login, photo, chosen = self.login_view, self._photo, self._preset
        server, client = login.server, login.client
        facebook_url = login.about.facebook_url if login.about else None
        facebook = server is not None and facebook_url == server.url
        state = OnlineState(
            stage=str(login.stage),
            server=server.name if server else "",
            problem=words.problem_text(login.problem) if login.problem else "",
            facebook_note="" if facebook else words.no_facebook_text(facebook_url),
            presets=[
                ListedRules(each, preset_name(each), each == chosen, False, rules_picture(each))
                for each in PRESETS
            ],
            preset_description=preset_description(chosen),
            uninvited=login.uninvited,
        )
        # Until its clubs are known, the screen cannot tell what to open on.
        if client is None or (account := client.account) is None or not client.clubs.known:
            return state
        searching, invitation = client.searching, client.invitation
        return replace(
            state,
            stage="searching" if searching else "hub",
            notice=client.notice and notice_text(client.notice),
            connected=client.connected,
            me=rows.own_account(account, photo, login.tokens.in_keyring(client.server.url)),
            search=rows.search_status(searching) if searching else None,
            inviter=rows.person_entry(invitation.sender, photo) if invitation else None,
            invited_to_rematch=invitation is not None and invitation.rematch,
            open_tables=tuple(filter(None, map(rows.open_table_row, client.tables))),
            leaders=rows.leader_entries(client.leaders, photo, account.profile.id),
            history=tuple(map(rows.history_entry, client.history)),
        )
