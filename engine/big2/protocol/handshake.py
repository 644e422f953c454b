"""How a connection begins and ends: the table greets, the guest says hello, the table may deny.

The table speaks first, so that a guest knows whom it has reached before it shows a token.
"""

import hashlib
import hmac
import re
from dataclasses import dataclass
from enum import StrEnum

from big2.protocol.view import Player
from big2.protocol.view_codec import read_player
from big2.protocol.wire import Value, dump

VERSION = 1
MAX_VERSION = 10**6
_IDENTIFIER = re.compile(r"[A-Za-z0-9_-]{1,64}")
_SHORTEST_TOKEN = 32


@dataclass(frozen=True, slots=True)
class Greeting:
    """The one message that no later version may change."""

    version: int
    id: str


@dataclass(frozen=True, slots=True)
class Hello:
    token: str
    player: Player
    returning: bool = False
    """Asks only for the seat that the token already has, so that a removed guest stays out."""


class Denial(StrEnum):
    UPDATE_NEEDED = "update-needed"
    FULL = "full"
    STARTED = "started"
    REMOVED = "removed"
    EXCUSED = "excused"
    REPLACED = "replaced"
    CLOSED = "closed"
    BAD_MESSAGE = "bad-message"
    TOO_FAST = "too-fast"
    PAUSED = "paused"

    @property
    def final(self) -> bool:
        """Whether trying again is pointless."""
        return self not in (Denial.TOO_FAST, Denial.PAUSED)


class Denied(Exception):
    def __init__(self, reason: Denial) -> None:
        super().__init__(reason)
        self.reason = reason


def seat_token(secret: str, table_id: str) -> str:
    """A device's token for one table. It is of no use at any other, and cannot be mislaid."""
    return hmac.new(secret.encode(), table_id.encode(), hashlib.sha256).hexdigest()


def key_of(token: str) -> str:
    """What a table keeps in place of a token."""
    return hashlib.sha256(token.encode()).hexdigest()


def read_identifier(value: Value) -> str:
    if not isinstance(value.raw, str) or not _IDENTIFIER.fullmatch(value.raw):
        raise value.error("1 to 64 letters, digits, dashes or underscores")
    return value.raw


def encode_greeting(greeting: Greeting) -> str:
    return dump({"type": "greeting", "version": greeting.version, "id": greeting.id})


def read_greeting(message: Value) -> Greeting:
    if message["type"].raw != "greeting":
        raise message["type"].error("greeting")
    return Greeting(message["version"].whole(1, MAX_VERSION), read_identifier(message["id"]))


def encode_hello(hello: Hello) -> str:
    return dump(
        {
            "type": "hello",
            "version": VERSION,
            "token": hello.token,
            "player": {"name": hello.player.name, "avatar": hello.player.avatar},
            "returning": hello.returning,
        }
    )


def read_hello(message: Value) -> Hello:
    """Raises `Denied` for another version, whose other fields may mean anything."""
    if message["type"].raw != "hello":
        raise message["type"].error("hello")
    if message["version"].whole(1, MAX_VERSION) != VERSION:
        raise Denied(Denial.UPDATE_NEEDED)
    token, player = read_identifier(message["token"]), read_player(message["player"])
    if len(token) < _SHORTEST_TOKEN:
        raise message["token"].error(f"at least {_SHORTEST_TOKEN} characters")
    return Hello(token, Player(player.name, player.avatar), message["returning"].flag())


def encode_denial(reason: Denial, detail: str = "") -> str:
    """`detail` is for whoever writes a client, not for the player."""
    return dump({"type": "denied", "reason": reason, "detail": detail})


def read_denial(message: Value) -> Denial:
    return message["reason"].choice(Denial)
