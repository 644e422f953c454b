"""Commands go from a seat to the table, and replies come back.

A command names the moment it answers, so a stale or repeated one changes nothing.
"""

from dataclasses import dataclass
from enum import StrEnum

from big2.protocol.view import TableView, Turn
from big2.rules import Cards, Refusal


@dataclass(frozen=True, slots=True)
class Ready:
    deal: int


@dataclass(frozen=True, slots=True)
class Move:
    turn: Turn
    cards: Cards
    automatic: bool = False
    """Auto pass made it. Only the record says so: it would tell others the seat had no answer."""


@dataclass(frozen=True, slots=True)
class Undo:
    turn: Turn


@dataclass(frozen=True, slots=True)
class RestartDeal:
    turn: Turn


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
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
    seat: int


@dataclass(frozen=True, slots=True)
class Update:
    seq: int
    events: tuple[Event, ...]
    view: TableView


class Objection(StrEnum):
    """Why a command was turned down, when the rules of play are not the reason."""

    STALE = "stale"
    NOT_ALLOWED = "not-allowed"


@dataclass(frozen=True, slots=True)
class Rejected:
    reason: Refusal | Objection


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    phrase: Phrase


Reply = Update | Rejected | Said
