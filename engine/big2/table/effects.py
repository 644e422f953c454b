"""What goes into a table, and what it asks the world to do."""

from dataclasses import dataclass

from big2.bots import Bot, MatchStanding
from big2.protocol.deals import Commitment
from big2.protocol.messages import Command, Reply, Said, Watched
from big2.protocol.view import Player, Turn
from big2.rules import Cards, Ruleset, SeatView
from big2.table.match import Seating
from big2.table.record import MatchRecord


@dataclass(frozen=True, slots=True)
class Arrived:
    seat: int


@dataclass(frozen=True, slots=True)
class Departed:
    seat: int


@dataclass(frozen=True, slots=True)
class Excused:
    """Departed, and a bot covers with no grace period."""

    seat: int


@dataclass(frozen=True, slots=True)
class Commanded:
    seat: int
    command: Command


@dataclass(frozen=True, slots=True)
class Shuffled:
    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class BotChose:
    turn: Turn
    cards: Cards


@dataclass(frozen=True, slots=True)
class Woken:
    pass


@dataclass(frozen=True, slots=True)
class Arranged:
    """What the room around the table has decided. It replaces the one before."""

    paused: bool = False
    hinted: frozenset[int] = frozenset()
    resting: frozenset[int] = frozenset()
    """Bots cover these seats, though their people may be connected."""
    watched: bool = False
    someone_waits: bool = False
    """For a seat that they can have at the next deal."""


AS_USUAL = Arranged()


@dataclass(frozen=True, slots=True)
class Reseated:
    """The answer to `SeatsDue`. The people who have taken `seats` are connected."""

    players: tuple[Player, ...]
    seating: Seating
    seats: frozenset[int]
    arranged: Arranged


Input = Arrived | Departed | Excused | Commanded | Shuffled | BotChose | Woken | Arranged | Reseated


@dataclass(frozen=True, slots=True)
class Save:
    """Comes first in its list, and is done before the rest: nothing is shown until it is stored."""

    record: MatchRecord
    complete: bool


@dataclass(frozen=True, slots=True)
class Send:
    seat: int
    reply: Reply | Commitment


@dataclass(frozen=True, slots=True)
class Show:
    """To everybody who has no seat."""

    message: Watched | Said


@dataclass(frozen=True, slots=True)
class SeatsDue:
    """The cards are about to be shuffled, so now is when seats change hands."""


@dataclass(frozen=True, slots=True)
class Shuffle:
    rules: Ruleset
    leader: int | None


@dataclass(frozen=True, slots=True)
class Think:
    """Replaces any earlier request to think."""

    turn: Turn
    level: Bot
    view: SeatView
    at_least_seconds: float
    standing: MatchStanding


@dataclass(frozen=True, slots=True)
class WakeAt:
    """Replaces any earlier request to be woken."""

    when: float


Effect = Save | Send | Show | SeatsDue | Shuffle | Think | WakeAt
