"""A signed-in player's connection to a server. After any break it picks up where it was."""

import ssl
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol

from big2.client.visit import Outage, Visit
from big2.net.reconnecting import Ending, ReconnectingSocket, Timeouts
from big2.online.audit import Auditor, Verdict
from big2.online.clubs import Clubs
from big2.online.contacts import ContactBook
from big2.online.invites import Server
from big2.protocol.answers import (
    Account,
    Banned,
    Friend,
    Friends,
    History,
    HistoryEntry,
    Invited,
    Leaders,
    Left,
    Notice,
    OpenTable,
    Profile,
    Refused,
    Resync,
    SearchProgress,
    ServerReason,
    Tables,
)
from big2.protocol.capabilities import missing
from big2.protocol.clubs import Called, ClubAnswer, ClubRequest, GetClub, GetEvent, NotYet
from big2.protocol.codec import ClientMessage, TableMessage
from big2.protocol.deals import Commitment, FinishedDeal
from big2.protocol.evening import StepAway
from big2.protocol.handshake import Greeting, Hello
from big2.protocol.lobby import Leave, Lobby
from big2.protocol.messages import Rejected, Restored, Said, Update, Watched
from big2.protocol.requests import AcceptBots, GetAccount, Join, Open, Rejoin, Search, StopSearching
from big2.protocol.social import GetContacts, Mute, Rematch, SocialAnswer, SocialRequest, Whom
from big2.protocol.view import Player
from big2.protocol.wire import WireError
from big2.table.effects import Save

INTERNET = Timeouts(redial=1.0, attempt=6.0, ping=3.0, silence=4.0, first_answer=12.0)


@dataclass(frozen=True, slots=True)
class Credentials:
    server_id: str
    token: str = field(repr=False)


class OlderServer(Enum):
    """Why a request was not sent."""

    LACKS_RULES = auto()
    LACKS_CLUBS = auto()
    LACKS_FRIENDS = auto()


@dataclass(frozen=True, slots=True)
class Searching:
    preset: str
    others: int = 0
    bots_offered: bool = False
    bots_accepted: bool = False


class OnlineListener(Protocol):
    @property
    def player(self) -> Player: ...

    def refresh(self) -> None: ...

    def refused(self, reason: ServerReason | OlderServer) -> None: ...

    def seated(self, visit: Visit) -> None: ...

    def unseated(self, reason: ServerReason, visit: Visit | None) -> None:
        """Without a visit, the seat was lost before the player had come back to it."""

    def forged(self) -> None: ...

    def noticed(self, text: str) -> None: ...

    def keep(self, save: Save) -> object: ...


class OnlineClient:
    def __init__(
        self,
        server: Server,
        credentials: Credentials,
        auditor: Auditor,
        listener: OnlineListener,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        self.server = server
        self.auditor = auditor
        self.connected = False
        self.account: Account | None = None
        self.searching: Searching | None = None
        self.visit: Visit | None = None
        self.forged: set[str] = set()
        """The matches in which a deal has failed its check."""
        self.invitation: Invited | None = None
        self.notice = ""
        self.ban: Banned | None = None
        self.tables: tuple[OpenTable, ...] = ()
        self.friends: tuple[Friend, ...] = ()
        self.leaders: tuple[Profile, ...] = ()
        self.history: tuple[HistoryEntry, ...] = ()
        self.clubs = Clubs(self.ask)
        self.contacts = ContactBook(self.ask)
        self._credentials = credentials
        self._kept_seat: str | None = None
        """The table that the player had left for the home screen. They are not called to it."""
        self._listener = listener
        self._leaving = False
        self._asked_to_sit = False
        self._search_cancelled = False
        self._socket = ReconnectingSocket(self, INTERNET, tls)

    async def run(self) -> Ending:
        try:
            return await self._socket.run()
        finally:
            self.connected = False

    def ask(self, request: ClientMessage) -> None:
        if self.connected and missing(request, self._socket.capabilities):
            if isinstance(request, SocialRequest):
                self._take_refusal(OlderServer.LACKS_FRIENDS)
                return
            no_clubs = isinstance(request, ClubRequest) and not self.clubs.offered
            self.clubs.changing = False
            self._take_refusal(OlderServer.LACKS_CLUBS if no_clubs else OlderServer.LACKS_RULES)
            return
        if isinstance(request, Search | Rejoin | StopSearching):
            self._search_cancelled = isinstance(request, StopSearching)
        self._asked_to_sit |= isinstance(request, Join | Open | Rematch)
        self._socket.send(request)

    def search(self, preset: str) -> None:
        self.searching = Searching(preset)
        self.ask(Search(preset))

    def accept_bots(self) -> None:
        if self.searching is not None:
            self.searching = replace(self.searching, bots_accepted=True)
            self.ask(AcceptBots())

    def stop_searching(self) -> None:
        self.searching = None
        self.ask(StopSearching())

    def leave(self) -> None:
        """Gives the seat up. In mid-match, that is to come last."""
        self._leaving = True
        self._forget_table()
        self.ask(Leave())

    def withdraw(self) -> None:
        """Before hanging up: declines a seat that was asked for, and has not been shown yet."""
        if self._asked_to_sit and self.account and self.account.table is None:
            self.leave()

    def urls(self) -> list[str]:
        return [self.server.socket_url]

    def expects(self, greeting: Greeting) -> bool:
        return greeting.id == self._credentials.server_id

    def hello(self, greeting: Greeting, url: str) -> Hello:
        return Hello(self._credentials.token, self._listener.player, self.visit is not None)

    def hear(self, message: TableMessage) -> None:
        match message:
            case Update() | Watched() | Rejected() | Said():
                if self.visit is not None:
                    if isinstance(message, Update):
                        self.auditor.witness(message.view)
                    self.visit.receive(message)
                return
            case Account():
                self._take_account(message)
            case Tables():
                self.tables = message.rows
            case Friends():
                self.friends = message.rows
            case Leaders():
                self.leaders = message.rows
            case History():
                self.history = message.rows
            case SearchProgress(others, offered) if self.searching:
                self.searching = replace(self.searching, others=others, bots_offered=offered)
            case Refused(reason):
                self._take_refusal(reason)
            case Left(reason):
                self._take_farewell(reason)
            case Notice(text):
                self._take_notice(text)
            case Banned():
                self.ban = message
            case Invited():
                self.invitation = message
            case Lobby() if not self._leaving:
                self._take_lobby(message)
            case Commitment():
                self.ask(self.auditor.answer(message))
            case FinishedDeal() if self.visit:
                self._take_deal(self.visit, message)
            case Restored() if self.visit:
                self.auditor.interrupt()
                self.visit.receive(message)
            case Called(event, table):
                self.ask(GetEvent(event))  # For the commitments, before any card is dealt.
                self._take_call(table)
            case _ if isinstance(message, ClubAnswer):
                self._asked_to_sit &= not isinstance(message, NotYet)
                self.clubs.hear(message)
            case _ if isinstance(message, SocialAnswer):
                self.contacts.hear(message)
                self._follow_mutes()
            case Resync():
                self._interrupt(None)
        self._listener.refresh()

    def lost(self, outage: Outage) -> None:
        self.connected = False
        # A server pauses only to restart, which needs no words of its own.
        self._interrupt(Outage.NO_ANSWER if outage is Outage.PAUSED else outage)
        self._listener.refresh()

    def _interrupt(self, outage: Outage | None) -> None:
        self.auditor.interrupt()
        if self.visit is not None:
            self.visit.interrupt(outage)

    def _take_account(self, account: Account) -> None:
        if self.account is None:
            self._kept_seat = account.table
        self.account = account
        if self.connected:
            return
        # The notice may have been taken down meanwhile. If not, it comes next.
        self.connected, self.notice = True, ""
        self.clubs.connected(offered=not missing(GetClub(None), self._socket.capabilities))
        social = not missing(GetContacts(), self._socket.capabilities)
        self.contacts.connected(offered=social, seated=self.visit is not None)
        if self._leaving:
            self.ask(Leave())
        if self.searching and account.table and not self._leaving:
            self.ask(Rejoin())
        elif self.searching:
            self.ask(Search(self.searching.preset))
            if self.searching.bots_accepted:
                self.ask(AcceptBots())

    def _take_call(self, table: str) -> None:
        there = self.visit and self.visit.lobby and self.visit.lobby.id == table
        if not (there or self._leaving or table == self._kept_seat):
            self.visit = self.searching = None
            self.ask(Rejoin())

    def _take_notice(self, text: str) -> None:
        self.notice = text
        if text:
            self._listener.noticed(text)

    def _take_refusal(self, reason: ServerReason | OlderServer) -> None:
        self.searching, self._asked_to_sit = None, False
        self.ask(GetAccount())
        self._listener.refused(reason)

    def _take_farewell(self, reason: ServerReason) -> None:
        if self._leaving:
            self._leaving = reason is not ServerReason.ASKED
        elif (visit := self.visit) or reason is not ServerReason.ASKED:
            self._forget_table()
            self._listener.unseated(reason, visit)
        self.ask(GetAccount())

    def _take_lobby(self, lobby: Lobby) -> None:
        if lobby.online is None:
            raise WireError("the lobby is not an online table's")
        self.searching, self._asked_to_sit = None, False
        # A rated match that crossed the cancellation is played: to leave it would cost rating.
        unrated = any(seat.player.bot_level for seat in lobby.seats)
        if self._search_cancelled and lobby.online.quick and unrated:
            self.leave()
        elif self.visit is not None:
            self.visit.receive(lobby)
        else:
            self.visit = Visit(self._socket.send, self._listener.keep)
            self.visit.receive(lobby)
            if self.contacts.offered:
                self.visit.remember_mute = lambda person, on: self.contacts.change(
                    Mute(Whom(person, lobby.id), on)
                )
                self._follow_mutes()
            if lobby.me and lobby.me.away:  # They stepped out, and have come back for the seat.
                self.visit.send(StepAway(False))
            self._listener.seated(self.visit)

    def _follow_mutes(self) -> None:
        if self.visit and self.visit.lobby:
            self.visit.muted = self.contacts.silenced_at(self.visit.lobby.id)

    def _take_deal(self, visit: Visit, deal: FinishedDeal) -> None:
        for view in (match.view for match in visit.matches if match.awaits(deal)):
            verdict = self.auditor.check(deal, view)
            if verdict is Verdict.FORGED and deal.match_id not in self.forged:
                self.forged.add(deal.match_id)
                self._listener.forged()
        visit.receive(deal)

    def _forget_table(self) -> None:
        self.visit = None
        if self.account is not None:
            self.account = replace(self.account, table=None)
