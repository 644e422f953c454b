"""What goes into a room, and what it asks the world to do. A person is named by their key."""

from dataclasses import dataclass

from big2.protocol.capabilities import EVENING
from big2.protocol.codec import ClientMessage, TableMessage
from big2.protocol.deals import Proof
from big2.protocol.handshake import Denial
from big2.protocol.view import Player
from big2.table.effects import BotChose, Save, Shuffle, Shuffled, Think, WakeAt, Woken
from big2.table.record import MatchRecord
from big2.table.room import Room


@dataclass(frozen=True, slots=True)
class Connected:
    key: str
    player: Player
    wants_seat: bool = False
    """Otherwise they ask only for the seat that they have, so that a removed player stays out."""
    capabilities: frozenset[str] = frozenset()
    picture: str | None = None

    @property
    def can_wait(self) -> bool:
        """Whether their app can be at a table without a seat."""
        return EVENING in self.capabilities


@dataclass(frozen=True, slots=True)
class Disconnected:
    key: str


@dataclass(frozen=True, slots=True)
class Requested:
    key: str
    request: ClientMessage


RoomInput = Connected | Disconnected | Requested | Shuffled | BotChose | Woken


@dataclass(frozen=True, slots=True)
class SaveRoom:
    room: Room


@dataclass(frozen=True, slots=True)
class SaveSeat:
    """Whether a person has a seat here, for a store that keeps each to one room."""

    key: str
    seated: bool


@dataclass(frozen=True, slots=True)
class SaveStart:
    """A match has begun, with these people in its seats."""

    record: MatchRecord
    keys: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class SaveLineup:
    """Seats have changed hands during a match."""

    match_id: str
    keys: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class SaveSecret:
    match_id: str
    deal: int
    secret: str


@dataclass(frozen=True, slots=True)
class SaveProof:
    """Of the record's last deal, which has just been dealt."""

    record: MatchRecord
    proof: Proof


@dataclass(frozen=True, slots=True)
class SaveScores:
    """Of a deal of a duplicate event, which has just ended."""

    match_id: str
    deal: int
    scores: tuple[int, ...]
    covered: frozenset[int]
    """The seats in which a bot made most of the moves."""


@dataclass(frozen=True, slots=True)
class SaveResult:
    match_id: str
    totals: tuple[int, ...]
    absent: frozenset[int]
    """The seats that bots were covering at the end."""
    rated: bool


@dataclass(frozen=True, slots=True)
class Close:
    """The room is over. It is the last effect that is stored."""

    room: Room


Stored = (
    Save | SaveRoom | SaveSeat | SaveStart | SaveLineup | SaveSecret | SaveProof | SaveResult
) | (SaveScores | Close)
"""All of these in a list of effects are stored before any other in it is carried out."""


@dataclass(frozen=True, slots=True)
class Tell:
    key: str
    message: TableMessage


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Tells a person why, and ends their connection to the room."""

    key: str
    reason: Denial


RoomEffect = Stored | Tell | Dismiss | Shuffle | Think | WakeAt
