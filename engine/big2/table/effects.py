"""What goes into a table, and what it asks the world to do."""

from big2.bots import Bot, MatchStanding
from big2.protocol.deals import Commitment
from big2.protocol.messages import Command, Reply, Said, Watched
from big2.protocol.view import Player, Turn
from big2.rules import Cards, Ruleset, SeatView
from big2.rules.frozen import frozen
from big2.table.match import Seating
from big2.table.record import MatchRecord


@frozen
class Arrived:
    seat: int


@frozen
class Departed:
    seat: int


@frozen
class Excused:
    """Departed, and a bot covers with no grace period."""

    seat: int


@frozen
class Commanded:
    seat: int
    command: Command


@frozen
class Shuffled:
    hands: tuple[Cards, ...]


@frozen
class BotChose:
    turn: Turn
    cards: Cards


@frozen
class Woken:
    pass


@frozen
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


@frozen
class Reseated:
    """The answer to `SeatsDue`. The people who have taken `seats` are connected."""

    players: tuple[Player, ...]
    seating: Seating
    seats: frozenset[int]
    arranged: Arranged


Input = Arrived | Departed | Excused | Commanded | Shuffled | BotChose | Woken | Arranged | Reseated


@frozen
class Save:
    """Comes first in its list, and is done before the rest: nothing is shown until it is stored."""

    record: MatchRecord
    complete: bool


@frozen
class Send:
    seat: int
    reply: Reply | Commitment


@frozen
class Show:
    """To everybody who has no seat."""

    message: Watched | Said


@frozen
class SeatsDue:
    """The cards are about to be shuffled, so now is when seats change hands."""


@frozen
class Shuffle:
    rules: Ruleset
    leader: int | None


@frozen
class Think:
    """Replaces any earlier request to think."""

    turn: Turn
    level: Bot
    view: SeatView
    at_least_seconds: float
    standing: MatchStanding


@frozen
class WakeAt:
    """Replaces any earlier request to be woken."""

    when: float


Effect = Save | Send | Show | SeatsDue | Shuffle | Think | WakeAt
