"""One place at the table, and whoever sits there."""

import math
import time
from dataclasses import dataclass
from enum import IntEnum

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot

from big2.client.playback import Frame
from big2.protocol.view import TableView, totals
from big2.rules import PASS, Direction, Ruleset
from big2.wording.names import absence_text, place_name, seat_name
from big2.wording.scores import signed
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.snapshot import FieldProperty, publish


class Place(IntEnum):
    """Where on the screen. QML indexes its geometry by these numbers."""

    BOTTOM = 0
    RIGHT = 1
    TOP = 2
    LEFT = 3


_COUNTER_CLOCKWISE = {2: [Place.TOP], 3: [Place.RIGHT, Place.LEFT], 4: list(Place)[1:]}


def places_in_turn(rules: Ruleset) -> list[Place]:
    """Beginning with the player's own."""
    others = _COUNTER_CLOCKWISE[rules.players]
    return [Place.BOTTOM, *(others[::-1] if rules.direction is Direction.CLOCKWISE else others)]


def place_of(view: TableView, seat: int) -> Place:
    return places_in_turn(view.rules)[(seat - view.seat) % view.rules.players]


@dataclass(frozen=True, slots=True)
class SeatState:
    occupied: bool = False
    seat: int = 0
    name: str = ""
    avatar: int = 0
    marked_bot: bool = False
    """A bot among people, who must be able to tell."""
    hinted: bool = False
    count: int = 0
    score: str = ""
    standing: int = 0
    """The same score, as a number."""
    to_move: bool = False
    passed: bool = False
    deadline: float = 0.0
    """When their turn runs out, by `time.monotonic`; 0 with no clock."""
    absence: str = ""
    finish: int = 0
    """The place in which they have gone out while others play on, or 0."""


def seat_state(frame: Frame, seat: int) -> SeatState:
    view = frame.view
    board = view.board
    to_move = frame.settled and view.to_move == seat
    last_moves = dict(frame.trick)
    # A deal's score stays off the plates until its result is shown.
    sheet = view.sheet[:-1] if view.result and not frame.settled else view.sheet
    total = totals(sheet, view.rules.players)[seat]
    return SeatState(
        occupied=True,
        seat=seat,
        name=seat_name(view, seat),
        avatar=view.players[seat].avatar,
        marked_bot=not view.practice and view.players[seat].bot_level is not None,
        hinted=seat in view.hinted,
        count=board.counts[seat] if board else 0,
        score=signed(total),
        standing=total,
        to_move=to_move,
        passed=not to_move and last_moves.get(seat) == PASS,
        deadline=(frame.deadline or 0) if to_move else 0,
        finish=view.finish_of(seat) or 0,
        absence=absence_text(view.presence[seat]),
    )


@QmlElement
class SeatViewModel(QObject):
    changed = Signal()
    pictureChanged = Signal()
    said = Signal(str)
    tapped = Signal()

    def __init__(self, place: Place, parent: QObject) -> None:
        super().__init__(parent)
        self.state = SeatState()
        self._place = place
        self._picture = ""

    place = Property(int, lambda self: int(self._place), constant=True)
    occupied = FieldProperty(bool, "occupied")
    seat = FieldProperty(int, "seat")
    name = FieldProperty(str, "name")
    avatar = FieldProperty(int, "avatar")
    picture = Property(QUrl, lambda self: QUrl(self._picture), notify=pictureChanged)
    markedBot = FieldProperty(bool, "marked_bot")
    hinted = FieldProperty(bool, "hinted")
    count = FieldProperty(int, "count")
    score = FieldProperty(str, "score")
    standing = FieldProperty(int, "standing")
    toMove = FieldProperty(bool, "to_move")
    passed = FieldProperty(bool, "passed")
    deadline = FieldProperty(float, "deadline")
    absence = FieldProperty(str, "absence")
    finish = FieldProperty(int, "finish")
    finishName = Property(
        str, lambda self: place_name(self.state.finish) if self.state.finish else "", notify=changed
    )

    @Slot(result=int)
    def secondsLeft(self) -> int:
        """Counted here, because JavaScript's only clock is the one that the user can set."""
        return max(0, math.ceil(self.state.deadline - time.monotonic()))

    def show_picture(self, url: str) -> None:
        if url != self._picture:
            self._picture = url
            self.pictureChanged.emit()

    def show(self, frame: Frame | None) -> None:
        seats = range(frame.view.rules.players) if frame else ()
        here = (
            seat_state(frame, s) for s in seats if frame and place_of(frame.view, s) is self._place
        )
        publish(self, next(here, SeatState()))
