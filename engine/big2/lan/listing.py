"""The two datagrams of discovery: a guest's question, and a host's description of its table."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from big2.protocol.capabilities import missing, supported
from big2.protocol.codec import encode, parse, read
from big2.protocol.fields import (
    MAX_SEATS,
    UNLESS_EMPTY,
    Capabilities,
    Flag,
    Identifier,
    LongText,
    Port,
    Title,
    between,
)
from big2.protocol.handshake import VERSION, Version
from big2.protocol.lobby import Terms
from big2.protocol.view import Player
from big2.protocol.wire import WireError, message, sent_as
from big2.rules import RulesError, Ruleset, rules_from_code, rules_to_code
from big2.table.room import Room

MAX_DATAGRAM = 2048
NEEDS_CAPABILITIES = 2
"""The version in the listing of a table that has `needs`. A released app would hide a table whose
rules it cannot read, but lists one of another version and tells its player to update."""
_IN_EVERY_VERSION = ("type", "version", "id", "port", "name")


def _read_code(code: str, _: Any) -> Ruleset:
    try:
        return rules_from_code(code)
    except RulesError:
        raise ValueError("must be a share code") from None


@message("big2-find")
class FindTables:
    version: Version


@dataclass(frozen=True, slots=True)
class ListingDetails:
    host: Player
    rules: Annotated[Ruleset, sent_as(LongText, _read_code, rules_to_code)]
    rules_name: Title
    people: Annotated[int, between(0, MAX_SEATS)]
    started: Flag
    needs: Capabilities = field(default=frozenset(), metadata=UNLESS_EMPTY)


@message("big2-table", inline="details")
class Listing:
    version: Version
    id: Identifier
    port: Port
    name: Title
    details: ListingDetails | None
    """None for a table that this version cannot play at."""

    def check(self) -> None:
        if self.version == VERSION and not self.details:
            raise WireError("host: field required")
        if self.details and self.details.people > self.details.rules.players:
            raise WireError("people: must be no more than the rules seat")


def encode_question() -> bytes:
    return encode(FindTables(VERSION)).encode()


def is_question(datagram: bytes) -> bool:
    """Of any version, so that a guest with another one sees the table and is told to update."""
    try:
        return bool(read(FindTables, _parse(datagram)))
    except WireError:
        return False


def listing_of(
    table_id: str, port: int, terms: Terms, host: Player, people: int, started: bool
) -> Listing:
    details = ListingDetails(host, terms.rules, terms.rules_name, people, started, missing(terms))
    return Listing(
        NEEDS_CAPABILITIES if details.needs else VERSION, table_id, port, terms.name, details
    )


def encode_listing(room: Room, port: int, *, started: bool) -> bytes:
    listing = listing_of(room.id, port, room.terms, room.host_player, room.people, started)
    return encode(listing).encode()


def decode_listing(datagram: bytes) -> Listing:
    """Raises `WireError`."""
    data = _parse(datagram)
    if not _is_playable(data):
        data = {key: data.get(key) for key in _IN_EVERY_VERSION}
    return read(Listing, data)


def _is_playable(data: dict[str, Any]) -> bool:
    if data.get("version") == NEEDS_CAPABILITIES and isinstance(needs := data.get("needs"), list):
        return all(isinstance(name, str) and name in supported() for name in needs)
    return data.get("version") == VERSION


def _parse(datagram: bytes) -> dict[str, Any]:
    try:
        return parse(datagram[: MAX_DATAGRAM + 1].decode(), MAX_DATAGRAM)
    except UnicodeDecodeError:
        raise WireError("the message is not UTF-8") from None
