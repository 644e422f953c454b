"""The screen where people gather, nearby or online. Its controls are requests to the table."""

from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.client.visit import Visit
from big2.protocol.lobby import Lobby, LobbyRequest, SeatBot, Start, Swap
from big2.protocol.view import Player
from big2.rules import PRESETS, Direction, nearest_preset, rules_to_toml
from big2.wording import lan as words
from big2.wording.names import name_at, player_name, rules_title
from big2.wording.rules.presets import changes_description
from big2.wording.scores import signed
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, list_property
from big2_qt.viewmodels.rules.edits import changed_options
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording import translate


class SeatInLobby(Row):
    name: str
    avatar: int
    role: str
    level: str
    """Empty for a person."""
    here: bool
    mine: bool
    score: str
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
    played: int = 0
    summary: str = ""
    description: str = ""
    rules: str = ""
    rules_title: str = ""
    clockwise: bool = False
    codes: tuple[JoinCode, ...] = ()
    invite: str = ""
    has_friends: bool = False


def lobby_state(visit: Visit, wanted: Player) -> LobbyState:
    """`wanted` is the name and picture that the player came with."""
    if (lobby := visit.lobby) is None:
        return LobbyState()
    terms, players = lobby.terms, [seat.player for seat in lobby.seats]
    preset, name = nearest_preset(terms.rules), name_at(players, lobby.seat or 0)
    others = [player for seat, player in enumerate(players) if seat != lobby.seat]
    taken = any(
        o.avatar == wanted.avatar or o.name.casefold() == player_name(wanted).casefold()
        for o in others
    )
    hosting = lobby.hosting
    outage = words.outage_text(visit.outage) if visit.outage else ""
    return LobbyState(
        title=terms.name or words.hosts_table(name_at(players, lobby.host or 0)),
        status=outage or translate("Lan", "Waiting for the host to start"),
        warning=outage if hosting else "",
        online=lobby.online is not None,
        hosting=hosting,
        seats=tuple(
            _seat(lobby, number, name_at(players, number)) for number in range(len(players))
        ),
        own_seat=lobby.seat or 0,
        renamed=words.renamed_text(name) if name != player_name(wanted) and taken else "",
        guests=sum(player.bot_level is None for player in players) - 1,
        played=lobby.played,
        summary=words.terms_summary(terms),
        description=changes_description(preset, changed_options(terms.rules, PRESETS[preset])),
        rules=rules_to_toml(terms.rules),
        rules_title=rules_title(terms.rules, terms.rules_name),
        clockwise=terms.rules.direction is Direction.CLOCKWISE,
    )


def _seat(lobby: Lobby, number: int, name: str) -> SeatInLobby:
    seat = lobby.seats[number]
    level = seat.player.bot_level or ""
    return SeatInLobby(
        name=translate("Lan", "Free seat") if level else name,
        avatar=seat.player.avatar,
        role=words.seat_role(lobby, number),
        level=level,
        here=seat.here,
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
        self._usual_level = "medium"

    title = Property(str, shown("title"), notify=changed)
    status = Property(str, shown("status"), notify=changed)
    warning = Property(str, shown("warning"), notify=changed)
    online = Property(bool, shown("online"), notify=changed)
    hosting = Property(bool, shown("hosting"), notify=changed)
    seats = list_property(SeatInLobby, shown("seats"), notify=changed)
    ownSeat = Property(int, shown("own_seat"), notify=changed)
    renamed = Property(str, shown("renamed"), notify=changed)
    guests = Property(int, shown("guests"), notify=changed)
    played = Property(int, shown("played"), notify=changed)
    summary = Property(str, shown("summary"), notify=changed)
    description = Property(str, shown("description"), notify=changed)
    rules = Property(str, shown("rules"), notify=changed)
    rulesTitle = Property(str, shown("rules_title"), notify=changed)
    clockwise = Property(bool, shown("clockwise"), notify=changed)
    codes = list_property(JoinCode, shown("codes"), notify=changed)
    hasFriends = Property(bool, shown("has_friends"), notify=changed)

    def show(self, state: LobbyState) -> None:
        self._usual_level = next((s.level for s in state.seats if s.level), self._usual_level)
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
        """In place of a guest or another bot. With no level, that of the other bots."""
        self._ask(SeatBot(seat, level or self._usual_level))

    @Slot()
    def copyInvite(self) -> None:
        QGuiApplication.clipboard().setText(self.state.invite)

    def _ask(self, request: LobbyRequest) -> None:
        if self.visit is not None and self.state.hosting:
            self.visit.send(request)
