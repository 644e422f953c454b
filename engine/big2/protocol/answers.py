"""What a server itself tells a player, as against what a table on it does."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from big2.protocol.fields import (
    MAX_SEATS,
    UNLESS_EMPTY,
    Avatar,
    Count,
    Flag,
    Identifier,
    LongText,
    Maybe,
    Name,
    Score,
    Timestamp,
    Title,
    at_most,
    between,
)
from big2.protocol.handshake import Version
from big2.protocol.wire import message
from big2.rules import RulesError, Ruleset, rules_from_code

# So many rows fit in one message, whatever the names.
MAX_TABLES, MAX_FRIENDS, MAX_LEADERS, MAX_HISTORY = 20, 50, 50, 15


class ServerReason(StrEnum):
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
    LOCKED = "locked"
    UPDATE_NEEDED = "update-needed"
    BLOCKED = "blocked"


class SignInFailure(StrEnum):
    """Why a sign-in with Facebook came to nothing."""

    CANCELLED = "cancelled"
    FACEBOOK_DOWN = "facebook-down"
    BUSY = "busy"
    PERMISSION = "permission"
    START_AGAIN = "start-again"
    SIGN_IN_AGAIN = "sign-in-again"
    VISIT_FACEBOOK = "visit-facebook"
    MISCONFIGURED = "misconfigured"
    INVITATION_NEEDED = "invitation-needed"


@dataclass(frozen=True, slots=True)
class AboutServer:
    """The answer to `GET /api/server`."""

    version: Version
    id: Identifier
    facebook_url: Maybe[LongText] = field(metadata={"alias": "facebook"})
    """The one address at which the server can sign people in with Facebook."""
    public_url: Maybe[LongText] = None
    invitation_only: Flag = field(default=False, metadata=UNLESS_EMPTY)


@dataclass(frozen=True, slots=True)
class SignedUp:
    """The answer to `POST /api/guests`."""

    token: Identifier


@dataclass(frozen=True, slots=True)
class Profile:
    id: Identifier
    name: Name
    avatar: Avatar
    picture: Maybe[Identifier]
    rating: Score
    matches: Count
    wins: Count


@dataclass(frozen=True, slots=True)
class Friend:
    profile: Profile
    online: Flag
    playing: Flag


@dataclass(frozen=True, slots=True)
class OpenTable:
    id: Identifier
    name: Title
    host: Name
    avatar: Avatar
    rules: LongText
    """A share code."""
    rules_name: Title
    people: Annotated[int, between(0, MAX_SEATS)]


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    id: Identifier
    finished_at: Timestamp
    rules: LongText
    rules_name: Title
    others: Annotated[tuple[Name, ...], at_most(MAX_SEATS - 1)]
    """The other people's names. Bots and deleted accounts are left out."""
    place: Annotated[int, between(1, MAX_SEATS)]
    total: Score
    left: Flag
    rating_change: Maybe[Score]


@message("account")
class Account:
    profile: Profile
    facebook: Flag
    shares_friends: Flag
    table: Maybe[Identifier]


@message("tables")
class Tables:
    rows: Annotated[tuple[OpenTable, ...], at_most(MAX_TABLES)]


@message("friends")
class Friends:
    rows: Annotated[tuple[Friend, ...], at_most(MAX_FRIENDS)]


@message("leaders")
class Leaders:
    rows: Annotated[tuple[Profile, ...], at_most(MAX_LEADERS)]


@message("history")
class History:
    rows: Annotated[tuple[HistoryEntry, ...], at_most(MAX_HISTORY)]


@message("searching")
class SearchProgress:
    others: Count
    bots_offered: Flag = field(metadata={"alias": "bots"})


@message("refused")
class Refused:
    """A request has failed."""

    reason: ServerReason


@message("left")
class Left:
    """The player no longer has a seat."""

    reason: ServerReason


@message("invited")
class Invited:
    table: Identifier
    sender: Profile = field(metadata={"alias": "from"})
    rematch: Flag = field(default=False, metadata=UNLESS_EMPTY)


@message("resync")
class Resync:
    """Messages may have been lost inside the server, as they are when a connection breaks."""


@message("notice")
class Notice:
    """From the server's operator to everybody. An empty one takes the last one down."""

    text: LongText


@message("banned")
class Banned:
    """Comes before `denied`. The token works again if the ban is lifted."""

    reason: LongText


ServerAnswer = (
    Account | Tables | Friends | Leaders | History | SearchProgress | Refused | Left | Invited
) | (Resync | Notice | Banned)


def rules_of(code: str) -> Ruleset | None:
    """None for rules that only a later version knows."""
    try:
        return rules_from_code(code)
    except RulesError:
        return None
