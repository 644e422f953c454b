"""The player's friends and recent company, and all that can be done about one person."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.online.client import OnlineClient
from big2.online.invites import InviteError, read_invite
from big2.protocol import social as wire
from big2.protocol.codec import ClientMessage
from big2.protocol.requests import GetFriends, Invite
from big2.protocol.social import Contact, Friendship, Offence, SocialReason, Whom
from big2.protocol.text import plain_text
from big2.rules.sealing import spaced
from big2.wording import social as words
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.login import LoginViewModel
from big2_qt.viewmodels.online.rows import ListEntry, Photo, person_entry
from big2_qt.viewmodels.online.social import rows
from big2_qt.viewmodels.online.social.rows import Acquaintance, Lists
from big2_qt.viewmodels.rows import TextOption, list_property, row_property
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording import translate


@dataclass(frozen=True, slots=True)
class SocialState:
    offered: bool = False
    code: str = ""
    invitation: str = ""
    lists: Lists = field(default_factory=Lists)
    chosen: Acquaintance | None = None
    problem: str = ""
    news: str = ""
    offences: tuple[TextOption, ...] = ()


@QmlElement
class SocialViewModel(QObject):
    changed = Signal()
    done = Signal()
    """The server has made a change that was asked for."""

    def __init__(
        self,
        login: LoginViewModel,
        photo: Photo,
        open_table: Callable[[], None],
        tell: Callable[[str], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.state = SocialState()
        self._login = login
        self._photo = photo
        self._open_table = open_table
        self._tell = tell
        self._chosen: Whom | None = None
        self._reported = False
        self._invited: set[str] = set()
        self._awaited: str | None = None
        """The friend for whom a table is being opened."""

    offered = Property(bool, shown("offered"), notify=changed)
    code = Property(str, shown("code"), notify=changed)
    invitation = Property(str, shown("invitation"), notify=changed)
    friends = list_property(Acquaintance, lambda self: self.state.lists.friends, changed)
    recent = list_property(Acquaintance, lambda self: self.state.lists.recent, changed)
    silenced = list_property(Acquaintance, lambda self: self.state.lists.silenced, changed)
    asking = row_property(Acquaintance, lambda self: self._first_asking(), changed)
    friendsOn = Property(
        int, lambda self: sum(row.person.lit for row in self.state.lists.friends), notify=changed
    )
    chosen = row_property(Acquaintance, shown("chosen"), changed)
    problem = Property(str, shown("problem"), notify=changed)
    news = Property(str, shown("news"), notify=changed)
    offences = list_property(TextOption, shown("offences"), changed)
    maxNoteLength = Property(int, lambda _: wire.MAX_NOTE_LENGTH, constant=True)

    @Slot()
    def lookUp(self) -> None:
        if client := self._client:
            client.contacts.look_up()
        self.forgetProblem()

    @Slot()
    def forgetProblem(self) -> None:
        self._reported = False
        if client := self._login.client:
            client.contacts.problem = None
        self.refresh()

    @Slot(str)
    def choose(self, account_id: str) -> None:
        self._chosen = Whom(account_id)
        self.forgetProblem()

    @Slot(str)
    def chooseAtTable(self, person_id: str) -> None:
        client = self._login.client
        lobby = client.visit.lobby if client and client.visit else None
        self._chosen = Whom(person_id, lobby.id) if lobby else None
        self.forgetProblem()

    @Slot(bool)
    def befriend(self, on: bool) -> None:
        self._change_chosen(lambda whom: wire.Befriend(whom, on))

    @Slot(bool)
    def mute(self, on: bool) -> None:
        self._change_chosen(lambda whom: wire.Mute(whom, on))

    @Slot(bool)
    def block(self, on: bool) -> None:
        self._change_chosen(lambda whom: wire.Block(whom, on))

    @Slot(str, str, bool)
    def report(self, offence: str, note: str, block: bool) -> None:
        note = plain_text(note, wire.MAX_NOTE_LENGTH)
        self._change_chosen(lambda whom: wire.Report(whom, Offence(offence), note, block))

    @Slot(str, result=str)
    def addFriend(self, text: str) -> str:
        """Why the server was not asked, or nothing."""
        try:
            invite = read_invite(text)
        except InviteError:
            return words.problem_text(SocialReason.NO_SUCH_CODE)
        if invite.server not in (None, self._login.server, self._login.invite_server):
            return translate("Social", "That link is for another server.")
        # Alone, a friend code looks like a table's.
        self.change(wire.AddFriend(invite.friend or invite.table or ""))
        return ""

    @Slot()
    def renewCode(self) -> None:
        self.change(wire.RenewCode())

    @Slot(str)
    def invite(self, friend_id: str) -> None:
        """Opens a table first, if the player is at none."""
        if (client := self._client) and client.visit is None:
            self._awaited = friend_id
            self._open_table()
        else:
            self._invited.add(friend_id)
            self._ask(Invite(friend_id))

    @Slot(str)
    def rematch(self, match_id: str) -> None:
        self._ask(wire.Rematch(match_id))

    def change(self, change: wire.SocialChange) -> None:
        if client := self._client:
            client.contacts.change(change)
        self._reported = False
        self.refresh()

    def seated(self) -> None:
        awaited, self._awaited = self._awaited, None
        self._invited.clear()
        if awaited is not None:
            self.invite(awaited)

    def refused(self) -> None:
        self._awaited = None

    def refresh(self) -> None:
        client, made = self._login.client, False
        while client and client.contacts.done:
            made = True
            self._take_change(*client.contacts.done.popleft())
        publish(self, self._state(client) if client else SocialState())
        if made:
            self.done.emit()

    @property
    def _client(self) -> OnlineClient | None:
        client = self._login.client
        return client if client and client.connected else None

    def _ask(self, request: ClientMessage) -> None:
        if client := self._client:
            client.ask(request)
        self.forgetProblem()

    def _change_chosen(self, change: Callable[[Whom], wire.SocialChange]) -> None:
        if self._chosen is not None:
            self.change(change(self._chosen))

    def _take_change(self, change: wire.SocialChange, contact: Contact | None) -> None:
        self._reported = isinstance(change, wire.Report)
        if contact is not None and contact.friendship in rows.FRIENDS and self._client:
            self._client.ask(GetFriends())
        if isinstance(change, wire.AddFriend) and contact is not None:
            self._tell(words.befriended_text(person_entry(contact.profile, self._photo).name))

    def _first_asking(self) -> Acquaintance | None:
        first = self.state.lists.friends[:1]
        return next((row for row in first if row.friendship == Friendship.ASKING), None)

    def _state(self, client: OnlineClient) -> SocialState:
        book, server = client.contacts, self._login.invite_server or client.server
        return SocialState(
            offered=book.offered,
            code=spaced(book.code),
            invitation=words.friend_invitation(server.friend_link(book.code)),
            lists=rows.lists(
                book.people if book.offered else None, client.friends, self._photo, self._invited
            ),
            chosen=self._chosen_row(client),
            problem=words.problem_text(book.problem) if book.problem else "",
            news=words.reported_text() if self._reported else "",
            offences=tuple(TextOption(each.value, words.offence_name(each)) for each in Offence),
        )

    def _chosen_row(self, client: OnlineClient) -> Acquaintance | None:
        book, whom = client.contacts, self._chosen
        if whom is None or not book.offered:
            return None
        if whom.table is not None:
            contact = book.at(whom.table, whom.id)
            stranger = Acquaintance(whom.id, ListEntry(whom.id, "", ""))
            row = rows.acquaintance(contact, self._photo) if contact else stranger
            unasked = row.friendship == Friendship.NONE and not row.blocked
            return replace(row, may_befriend=unasked, rematch="")
        leader = next((Contact(each) for each in client.leaders if each.id == whom.id), None)
        contact = book.people.get(whom.id, leader)
        return rows.acquaintance(contact, self._photo) if contact else None
