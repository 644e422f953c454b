"""What a server tells a player, besides the replies of a match. Each field is sent by its name."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, TypeVar

from big2.protocol.handshake import read_identifier
from big2.protocol.lobby import MAX_SCORE
from big2.protocol.requests import Topic
from big2.protocol.view import AVATARS, MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from big2.protocol.wire import Value, dump
from big2.rules import RulesError, Ruleset, rules_from_code

T = TypeVar("T")

MAX_ROWS = {Topic.TABLES: 20, Topic.FRIENDS: 50, Topic.LEADERS: 50, Topic.HISTORY: 15}
"""So many fit in one message, whatever the names."""
RESYNC = dump({"type": "resync"})
_LATEST_TIME = 2**36


class Setback(StrEnum):
    """Why a request was `refused`, or why a player has `left` a table."""

    NO_SUCH_TABLE = "no-such-table"
    FULL = "full"
    STARTED = "started"
    SEATED = "seated"
    BUSY = "busy"
    TOO_MANY = "too-many"
    NOT_A_FRIEND = "not-a-friend"
    REMOVED = "removed"
    CLOSED = "closed"
    ASKED = "asked"


class Trouble(StrEnum):
    """Why a sign-in with Facebook came to nothing."""

    CANCELLED = "cancelled"
    FACEBOOK_DOWN = "facebook-down"
    BUSY = "busy"
    PERMISSION = "permission"
    START_AGAIN = "start-again"
    SIGN_IN_AGAIN = "sign-in-again"
    VISIT_FACEBOOK = "visit-facebook"


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str
    avatar: int
    picture: str | None
    rating: int
    matches: int
    wins: int


@dataclass(frozen=True, slots=True)
class Account:
    profile: Profile
    facebook: bool
    shares_friends: bool
    table: str | None


@dataclass(frozen=True, slots=True)
class Friend:
    profile: Profile
    online: bool
    playing: bool


@dataclass(frozen=True, slots=True)
class OpenTable:
    id: str
    name: str
    host: str
    avatar: int
    rules: str
    """A share code."""
    rules_name: str
    people: int


@dataclass(frozen=True, slots=True)
class PastMatch:
    id: str
    finished_at: float
    rules: str
    rules_name: str
    others: tuple[str, ...]
    """The other people's names. Bots and deleted accounts are left out."""
    place: int
    total: int
    left: bool
    rating_change: int | None


def encode_account(account: Account) -> str:
    return dump({"type": Topic.ACCOUNT, **asdict(account)})


def encode_rows(topic: Topic, rows: Iterable[Any]) -> str:
    return dump({"type": topic, "rows": list(map(asdict, rows))})


def encode_refusal(reason: Setback) -> str:
    return dump({"type": "refused", "reason": reason})


def encode_left(reason: Setback) -> str:
    return dump({"type": "left", "reason": reason})


def read_rows(message: Value, topic: Topic, read: Callable[[Value], T]) -> tuple[T, ...]:
    return tuple(map(read, message["rows"].items(MAX_ROWS[topic])))


def read_profile(value: Value) -> Profile:
    return Profile(
        id=read_identifier(value["id"]),
        name=value["name"].text(MAX_NAME_LENGTH),
        avatar=value["avatar"].whole(0, AVATARS - 1),
        picture=value["picture"].optional(read_identifier),
        rating=_score(value["rating"]),
        matches=value["matches"].whole(0, MAX_SCORE),
        wins=value["wins"].whole(0, MAX_SCORE),
    )


def read_account(value: Value) -> Account:
    return Account(
        read_profile(value["profile"]),
        value["facebook"].flag(),
        value["shares_friends"].flag(),
        value["table"].optional(read_identifier),
    )


def read_friend(value: Value) -> Friend:
    return Friend(read_profile(value["profile"]), value["online"].flag(), value["playing"].flag())


def read_open_table(value: Value) -> OpenTable:
    return OpenTable(
        id=read_identifier(value["id"]),
        name=value["name"].text(MAX_TITLE_LENGTH),
        host=value["host"].text(MAX_NAME_LENGTH),
        avatar=value["avatar"].whole(0, AVATARS - 1),
        rules=value["rules"].text(300),
        rules_name=value["rules_name"].text(MAX_TITLE_LENGTH),
        people=value["people"].whole(0, 4),
    )


def read_past_match(value: Value) -> PastMatch:
    return PastMatch(
        id=read_identifier(value["id"]),
        finished_at=value["finished_at"].number(0, _LATEST_TIME),
        rules=value["rules"].text(300),
        rules_name=value["rules_name"].text(MAX_TITLE_LENGTH),
        others=tuple(name.text(MAX_NAME_LENGTH) for name in value["others"].items(3)),
        place=value["place"].whole(1, 4),
        total=_score(value["total"]),
        left=value["left"].flag(),
        rating_change=value["rating_change"].optional(_score),
    )


def rules_of(code: str) -> Ruleset | None:
    """None for rules that only a later version knows."""
    try:
        return rules_from_code(code)
    except RulesError:
        return None


def _score(value: Value) -> int:
    return value.whole(-MAX_SCORE, MAX_SCORE)
