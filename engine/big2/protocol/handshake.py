"""How a connection begins and ends: the table greets, the guest says hello, the table may deny.

The table speaks first, so that a guest knows whom it has reached before it shows a token.
"""

import hashlib
import hmac
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from big2.protocol.fields import UNLESS_EMPTY, Avatar, Capabilities, Flag, Identifier, Name, between
from big2.protocol.view import Player
from big2.protocol.wire import limits, message, sent_as

VERSION = 1

Version = Annotated[int, between(1, 10**6)]


@dataclass(frozen=True, slots=True)
class Versioned:
    """All that can be read of a message before its version is known."""

    version: Version


@dataclass(frozen=True, slots=True)
class Person:
    """A player who introduces themselves, and so cannot claim to be a bot."""

    name: Name
    avatar: Avatar


_AS_PERSON = sent_as(
    Person,
    lambda person, _: Player(person.name, person.avatar),
    lambda player: Person(player.name, player.avatar),
)


@message("greeting")
class Greeting:
    """Every later version must keep these fields as they are."""

    version: Version
    id: Identifier
    capabilities: Capabilities = field(default=frozenset(), metadata=UNLESS_EMPTY)


@message("hello")
class Hello:
    version: Version = field(default=VERSION, kw_only=True)
    token: Annotated[Identifier, limits(min_length=32)]
    player: Annotated[Player, _AS_PERSON]
    returning: Flag = False
    """Asks only for the seat that the token already has, so that a removed guest stays out."""
    capabilities: Capabilities = field(default=frozenset(), metadata=UNLESS_EMPTY)
    """Those of the greeting that the client has too."""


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
    LOCKED = "locked"

    @property
    def final(self) -> bool:
        """Whether trying again is pointless."""
        return self not in (Denial.TOO_FAST, Denial.PAUSED)


@message("denied")
class Dismissed:
    """The last message before a table hangs up."""

    reason: Denial
    detail: str = ""
    """For whoever writes a client, not for the player."""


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
