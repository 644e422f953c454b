"""What nodes say to each other, as JSON objects with a `kind` and a key for each field.

Nodes of two versions run side by side during an upgrade, and each skips the kinds and fields that
it does not know. So a kind may be added, or a field with a default, but no name may change.
"""

from dataclasses import dataclass
from typing import Any

from big2.protocol.answers import Profile


@dataclass(frozen=True, slots=True)
class AttachPlayer:
    """To a table's owner. `route` stands for this player in the messages that follow."""

    route: int
    table_id: str
    profile: Profile
    joining: bool
    capabilities: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class DetachPlayer:
    route: int


@dataclass(frozen=True, slots=True)
class RelayedRequest:
    route: int
    request: dict[str, Any]


@dataclass(frozen=True, slots=True)
class ReleaseSeat:
    table_id: str
    account_id: str


@dataclass(frozen=True, slots=True)
class RelayedReply:
    route: int
    text: str


@dataclass(frozen=True, slots=True)
class RouteClosed:
    """From a table's owner. With no reason, the table must be looked for again."""

    route: int
    reason: str | None


@dataclass(frozen=True, slots=True)
class RoutesLost:
    routes: list[int]


@dataclass(frozen=True, slots=True)
class PlayerConnected:
    account_id: str
    since: float


@dataclass(frozen=True, slots=True)
class DismissPlayer:
    account_id: str
    reason: str


@dataclass(frozen=True, slots=True)
class TellPlayer:
    account_id: str
    text: str


@dataclass(frozen=True, slots=True)
class OfferPlayer:
    """Reaches only an app that has the capabilities which the text `needs`."""

    account_id: str
    text: str
    needs: frozenset[str]


KINDS: dict[type, str] = {
    AttachPlayer: "attach",
    DetachPlayer: "detach",
    RelayedRequest: "request",
    ReleaseSeat: "release",
    RelayedReply: "reply",
    RouteClosed: "part",
    RoutesLost: "forgotten",
    PlayerConnected: "arrive",
    DismissPlayer: "dismiss",
    TellPlayer: "tell",
    OfferPlayer: "offer",
}
