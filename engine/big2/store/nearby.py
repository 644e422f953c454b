"""What lets a local table outlive the app: the tables hosted here, and the last one visited."""

import secrets
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from big2.bots import Level
from big2.protocol.codec import read, write
from big2.protocol.fields import Identifier, LongText, Port, Timestamp, Title, at_most
from big2.protocol.view import Player
from big2.protocol.wire import sent_as
from big2.store.private_file import PrivateFile
from big2.table.room import LOCAL_KEY, Room

FILE_NAME = "tables.json"
FOLDER_NAME = "nearby"
MAX_HOSTED = 20
RETURN_WITHIN_SECONDS = 3 * 3600


@dataclass(frozen=True, slots=True)
class HostedRoom:
    room: Room
    port: Port


def _read_hosted(stored: dict[str, Any], _: Any) -> HostedRoom:
    hosted = read(HostedRoom, {"room": stored, "port": stored.get("port")})
    if LOCAL_KEY not in hosted.room.everyone or hosted.room.keys.count(LOCAL_KEY) > 1:
        raise ValueError("a table has one host")
    for chair in hosted.room.chairs:
        if chair.player.bot_level not in (tuple(Level) if chair.key is None else (None,)):
            raise ValueError("a seat is a person's or a bot's")
    return hosted


def _write_hosted(hosted: HostedRoom) -> dict[str, Any]:
    return write(hosted.room) | {"port": hosted.port}


_HostedTable = Annotated[HostedRoom, sent_as(dict[str, Any], _read_hosted, _write_hosted)]


@dataclass(frozen=True, slots=True)
class VisitedTable:
    table_id: Identifier = field(metadata={"alias": "id"})
    name: Title
    host: Player
    address: LongText
    port: Port


@dataclass(frozen=True, slots=True)
class NearbyTables:
    secret: Identifier = field(default_factory=lambda: secrets.token_hex(32))
    """This device's seat tokens are all derived from it."""
    hosted: Annotated[tuple[_HostedTable, ...], at_most(MAX_HOSTED)] = ()
    """The latest first."""
    visit: VisitedTable | None = None
    seated_at: Identifier | None = None
    """The table that the player has not left. Still set at the next launch, the app died there."""
    seated_since: Timestamp = 0.0

    @property
    def interrupted_table(self) -> str | None:
        """An app that died at a table goes back by itself, but not on another day."""
        recent = abs(time.time() - self.seated_since) < RETURN_WITHIN_SECONDS
        return self.seated_at if recent else None


class NearbyFile(PrivateFile[NearbyTables]):
    content = NearbyTables

    def __init__(self, folder: Path, *, writable: bool = True) -> None:
        super().__init__(folder / FOLDER_NAME / FILE_NAME, writable=writable)

    def save(self, value: NearbyTables) -> None:
        super().save(replace(value, hosted=value.hosted[:MAX_HOSTED]))
