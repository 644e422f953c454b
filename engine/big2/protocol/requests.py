"""What a signed-in player can ask of a server, besides the commands of a match."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from big2.protocol.codec import read_command
from big2.protocol.handshake import read_identifier
from big2.protocol.lobby import Terms, read_terms, terms_to_json
from big2.protocol.messages import Command
from big2.protocol.shuffle import read_hex
from big2.protocol.view_codec import MAX_DEALS
from big2.protocol.wire import Value, WireError, dump
from big2.rules import PRESETS

MAX_REQUEST_LENGTH = 4096
SHORTEST_TURN, LONGEST_TURN = 10, 120
_LEVELS = ("easy", "medium", "hard")


class Plain(StrEnum):
    """Requests that have no fields."""

    ACCEPT_BOTS = "accept-bots"
    STOP_SEARCHING = "stop-searching"
    REJOIN = "rejoin"
    LEAVE = "leave"
    START = "start"
    AGAIN = "again"
    SIGN_OUT = "sign-out"
    DELETE_ACCOUNT = "delete-account"


class Topic(StrEnum):
    """Asked for by this `type`, and answered by a message of the same."""

    ACCOUNT = "account"
    TABLES = "tables"
    FRIENDS = "friends"
    LEADERS = "leaders"
    HISTORY = "history"


@dataclass(frozen=True, slots=True)
class Search:
    preset: str


@dataclass(frozen=True, slots=True)
class Open:
    terms: Terms
    listed: bool


@dataclass(frozen=True, slots=True)
class Join:
    table: str


@dataclass(frozen=True, slots=True)
class Invite:
    friend: str


@dataclass(frozen=True, slots=True)
class Swap:
    one: int
    other: int


@dataclass(frozen=True, slots=True)
class SeatBot:
    seat: int
    level: str


@dataclass(frozen=True, slots=True)
class Seed:
    deal: int
    seed: str


@dataclass(frozen=True, slots=True)
class FetchDeal:
    match: str
    deal: int


Errand = Plain | Topic | Search | Open | Join | Invite | Swap | SeatBot | Seed
Request = Errand | FetchDeal | Command

_WITHOUT_FIELDS: dict[str, Plain | Topic] = {kind.value: kind for kind in Plain} | {
    kind.value: kind for kind in Topic
}


def encode_errand(errand: Errand) -> str:
    message: dict[str, Any]
    match errand:
        case Plain() | Topic():
            message = {"type": errand}
        case Search(preset):
            message = {"type": "search", "preset": preset}
        case Open(terms, listed):
            message = {"type": "open", "terms": terms_to_json(terms), "listed": listed}
        case Join(table):
            message = {"type": "join", "table": table}
        case Invite(friend):
            message = {"type": "invite", "friend": friend}
        case Swap(one, other):
            message = {"type": "swap", "seats": [one, other]}
        case SeatBot(seat, level):
            message = {"type": "seat-bot", "seat": seat, "level": level}
        case Seed(deal, seed):
            message = {"type": "seed", "deal": deal, "seed": seed}
    return dump(message)


def read_request(message: Value) -> Request:
    """Raises `WireError`."""
    match message["type"].raw:
        case str(kind) if kind in _WITHOUT_FIELDS:
            return _WITHOUT_FIELDS[kind]
        case "search":
            return Search(_one_of(message["preset"], tuple(PRESETS)))
        case "open":
            return Open(_timed(read_terms(message["terms"])), message["listed"].flag())
        case "join":
            return Join(read_identifier(message["table"]))
        case "invite":
            return Invite(read_identifier(message["friend"]))
        case "swap":
            return Swap(*(seat.whole(0, 3) for seat in message["seats"].items(2, least=2)))
        case "seat-bot":
            return SeatBot(message["seat"].whole(0, 3), _one_of(message["level"], _LEVELS))
        case "seed":
            return Seed(message["deal"].whole(1, MAX_DEALS), read_hex(message["seed"]))
        case "fetch-deal":
            return FetchDeal(read_identifier(message["match"]), message["deal"].whole(1, MAX_DEALS))
    return read_command(message)


def _one_of(value: Value, choices: tuple[str, ...]) -> str:
    if value.raw not in choices:
        raise value.error(f"one of {', '.join(choices)}")
    return str(value.raw)


def _timed(terms: Terms) -> Terms:
    """Without a clock, a stranger could hold a table up for ever."""
    if not SHORTEST_TURN <= (terms.turn_seconds or 0) <= LONGEST_TURN:
        raise WireError(f"turn_seconds must be from {SHORTEST_TURN} to {LONGEST_TURN}")
    return terms
