"""Commands go from a seat to the table, and replies come back.

A command names the moment it answers, so a stale or repeated one changes nothing.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from big2.protocol.fields import MAX_DEALS, AnyCards, Flag, Seat, at_most, between
from big2.protocol.view import PublicView, TableView, Turn
from big2.protocol.wire import WireError, message
from big2.rules import Refusal


@message("ready")
class Ready:
    deal: Annotated[int, between(0, MAX_DEALS + 1)]


@message("move", inline="turn")
class Move:
    turn: Turn
    cards: AnyCards
    automatic: Flag = False
    """Auto pass made it. Only the record says so: it would tell others the seat had no answer."""


class Mover(StrEnum):
    """Who or what made a move."""

    PERSON = "person"
    AUTO_PASS = "auto-pass"
    BOT = "bot"
    CLOCK = "clock"


@message("undo", inline="turn")
class Undo:
    turn: Turn


@message("restart-deal", inline="turn")
class RestartDeal:
    turn: Turn


@message("hint-used", inline="turn")
class HintUsed:
    turn: Turn


class Phrase(StrEnum):
    """All that players can say. Each screen words them in its own language."""

    HELLO = "hello"
    WELL_PLAYED = "well-played"
    OH_NO = "oh-no"
    THINKING = "thinking"
    YOUR_TURN = "your-turn"
    THANKS = "thanks"
    GOOD_GAME = "good-game"
    ONE_MORE = "one-more"


@message("say")
class Say:
    phrase: Phrase


Command = Ready | Move | Undo | RestartDeal | HintUsed | Say


class EventKind(StrEnum):
    DEALT = "dealt"
    PLAYED = "played"
    PASSED = "passed"
    TRICK_WON = "trick-won"
    DEAL_WON = "deal-won"
    UNDONE = "undone"
    RESTARTED = "restarted"


@dataclass(frozen=True, slots=True)
class Event:
    """What just happened, for the animation. The view that comes with it holds the outcome."""

    kind: EventKind
    seat: Seat


@message("update")
class Update:
    seq: Annotated[int, between(0, 2**53)]
    events: Annotated[tuple[Event, ...], at_most(2)]
    view: TableView

    def check(self) -> None:
        _check_news(self.events, self.view)


@message("watched")
class Watched:
    """An update for somebody who has no seat."""

    seq: Annotated[int, between(0, 2**53)]
    events: Annotated[tuple[Event, ...], at_most(2)]
    view: PublicView

    def check(self) -> None:
        _check_news(self.events, self.view)


def _check_news(events: tuple[Event, ...], view: PublicView) -> None:
    view.check()
    if any(event.seat >= len(view.players) for event in events):
        raise WireError("events: nobody sits in that seat")


class Rejection(StrEnum):
    """Why a command was turned down, when the rules of play are not the reason."""

    STALE = "stale"
    NOT_ALLOWED = "not-allowed"


@message("rejected")
class Rejected:
    reason: Refusal | Rejection


@message("said")
class Said:
    seat: Seat
    phrase: Phrase


@message("restored")
class Restored:
    """The table had a fault, and has gone back to its last stored move. An update follows."""


Reply = Update | Rejected | Said | Restored
