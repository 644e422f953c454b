"""The screen where people gather, nearby or online. Its controls are requests to the table."""

from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.client.visit import Visit
from big2.protocol.evening import Role
from big2.protocol.lobby import Lobby, LobbyRequest, SeatBot, Start, Swap
from big2.protocol.view import Player
from big2.rules import PRESETS, Direction, nearest_preset, rules_to_toml
from big2.wording import lan as words
from big2.wording.evening import person_name
from big2.wording.names import name_at, player_name, rules_title
from big2.wording.rules.presets import changes_description
from big2.wording.scores import signed
from big2_qt.services.qr_code import qr_picture
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, list_property
from big2_qt.viewmodels.rules.edits import changed_options
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording import translate


class SeatInLobby(Row):
    person: str
    """Their id among the table's people. Empty for a bot."""
    name: str
    avatar: int
    role: str
    level: str
    """Empty for a person."""
    here: bool
    mine: bool
    score: str
    hints: bool
    picture: str = ""


class JoinCode(Row):
    code: str
    address: str = ""


@dataclass(frozen=True, slots=True)
class LobbyState:
    title: str = ""
    status: str = ""
    warning: str = ""
    online: bool = False
    hosting: bool = False
    seats: tuple[SeatInLobby, ...] = ()
    """Empty until the table has answered."""
    own_seat: int = 0
    renamed: str = ""
    guests: int = 0
    free_seats: int = 0
    summary: str = ""
    description: str = ""
    rules: str = ""
    rules_title: str = ""
    clockwise: bool = False
    codes: tuple[JoinCode, ...] = ()
    invite: str = ""
    has_friends: bool = False

    @property
    def link(self) -> str:
        """Of the page in which a guest plays. It holds no secret: each browser makes its own."""
        nearby = (f"http://{code.address}" for code in self.codes if code.address)
        return self.invite or next(nearby, "")


def lobby_state(visit: Visit, wanted: Player) -> LobbyState:
    """`wanted` is the name and picture that the player came with."""
    if (lobby := visit.lobby) is None:
        return LobbyState()
    terms, players = lobby.terms, [seat.player for seat in lobby.seats]
    preset, (name, others) = nearest_preset(terms.rules), _own_name_and_others(lobby)
    taken = any(
        o.avatar == wanted.avatar or o.name.casefold() == player_name(wanted).casefold()
        for o in (*others, *(player for player in players if player.bot_level))
    )
    hosting, evening = lobby.hosting, lobby.evening
    host = person_name(evening, evening.host) if evening else name_at(players, lobby.host or 0)
    outage = words.outage_text(visit.outage) if visit.outage else ""
    return LobbyState(
        title=terms.name or words.hosts_table(host),
        status=outage or translate("Lan", "Waiting for the host to start"),
        warning=outage if hosting else "",
        online=lobby.online is not None,
        hosting=hosting,
        seats=tuple(
            _seat(lobby, number, name_at(players, number)) for number in range(len(players))
        ),
        own_seat=lobby.seat or 0,
        renamed=words.renamed_text(name) if name != player_name(wanted) and taken else "",
        guests=len(others),
        free_seats=sum(player.bot_level is not None for player in players),
        summary=words.terms_summary(terms),
        description=changes_description(preset, changed_options(terms.rules, PRESETS[preset])),
        rules=rules_to_toml(terms.rules),
        rules_title=rules_title(terms.rules, terms.rules_name),
        clockwise=terms.rules.direction is Direction.CLOCKWISE,
    )


def _own_name_and_others(lobby: Lobby) -> tuple[str, list[Player]]:
    if (evening := lobby.evening) is None:
        players = [seat.player for seat in lobby.seats]
        others = [p for seat, p in enumerate(players) if seat != lobby.seat and not p.bot_level]
        return name_at(players, lobby.seat or 0), others
    here = (p for p in evening.people if p.id != evening.you and p.role is not Role.GONE)
    return person_name(evening, evening.you), [person.player for person in here]


def _seat(lobby: Lobby, number: int, name: str) -> SeatInLobby:
    seat = lobby.seats[number]
    level = seat.player.bot_level or ""
    person = lobby.person_id(number)
    taker = lobby.evening.person(person) if lobby.evening and person else None
    return SeatInLobby(
        person=person,
        name=translate("Lan", "Free seat") if level else name,
        avatar=seat.player.avatar,
        role=words.seat_role(lobby, number),
        level=level,
        here=seat.here and not (taker and taker.away),
        hints=taker is not None and taker.hints,
        mine=number == lobby.seat,
        score=signed(seat.score) if lobby.played else "",
    )


@QmlElement
class LobbyViewModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state = LobbyState()
        self.visit: Visit | None = None

    title = Property(str, shown("title"), notify=changed)
    status = Property(str, shown("status"), notify=changed)
    warning = Property(str, shown("warning"), notify=changed)
    online = Property(bool, shown("online"), notify=changed)
    hosting = Property(bool, shown("hosting"), notify=changed)
    seats = list_property(SeatInLobby, shown("seats"), notify=changed)
    ownSeat = Property(int, shown("own_seat"), notify=changed)
    renamed = Property(str, shown("renamed"), notify=changed)
    guests = Property(int, shown("guests"), notify=changed)
    freeSeats = Property(int, shown("free_seats"), notify=changed)
    summary = Property(str, shown("summary"), notify=changed)
    description = Property(str, shown("description"), notify=changed)
    rules = Property(str, shown("rules"), notify=changed)
    rulesTitle = Property(str, shown("rules_title"), notify=changed)
    clockwise = Property(bool, shown("clockwise"), notify=changed)
    codes = list_property(JoinCode, shown("codes"), notify=changed)
    link = Property(str, shown("link"), notify=changed)
    qrCode = Property(QUrl, lambda self: QUrl(qr_picture(self.state.link)), notify=changed)
    hasFriends = Property(bool, shown("has_friends"), notify=changed)

    def show(self, state: LobbyState) -> None:
        publish(self, state)

    @Slot()
    def start(self) -> None:
        self._ask(Start())

    @Slot(int)
    def moveUp(self, seat: int) -> None:
        if seat > 0:
            self._ask(Swap((seat, seat - 1)))

    @Slot(int, str)
    def seatBot(self, seat: int, level: str) -> None:
        self._ask(SeatBot(seat, level))

    @Slot()
    def copyInvite(self) -> None:
        QGuiApplication.clipboard().setText(self.state.invite)

    def _ask(self, request: LobbyRequest) -> None:
        if self.visit is not None and self.state.hosting:
            self.visit.send(request)
