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


Command = Ready | Move | Undo | RestartDeal | HintUsed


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


Reply = Update | Rejected
