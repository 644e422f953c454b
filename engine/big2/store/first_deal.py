"""Holds a new match until the database takes it over, which takes half a second to load.

Importing it loads neither sqlmodel nor pydantic.
"""

import contextlib
from pathlib import Path
from typing import Any

from big2.bots import bot_named
from big2.protocol.view import Player
from big2.rules import Cards, rules_from, rules_to_dict
from big2.store.json_file import JsonFile
from big2.store.problems import NONSENSE, StoreError
from big2.table.match import Match
from big2.table.record import DealRecord, MatchRecord

FILE_NAME = "first-deal.json"


class FirstDealFile(JsonFile):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME)

    def hold(self, record: MatchRecord) -> bool:
        """False if the record says more than this file can, or if the file is in use."""
        try:
            data = _data(record)
            if _record(data) != record or self.path.exists():
                return False
            self.write(data)
        except (IndexError, OSError, StoreError):
            return False
        return True

    def load(self) -> MatchRecord | None:
        try:
            return Match.of(_record(data)).record if (data := self.read()) else None
        except (KeyError, *NONSENSE):
            self.reject()
            return None

    def remove(self) -> None:
        with contextlib.suppress(OSError):
            self.path.unlink()


def _data(record: MatchRecord) -> dict[str, Any]:
    return {
        "id": record.id,
        "started_at": record.started_at,
        "rules": rules_to_dict(record.rules),
        "rules_name": record.rules_name,
        "players": [[each.name, each.avatar, each.bot_level] for each in record.players],
        "hands": list(map(str, record.deals[0].hands)),
    }


def _record(data: dict[str, Any]) -> MatchRecord:
    return MatchRecord(
        id=str(data["id"]),
        started_at=float(data["started_at"]),
        rules=rules_from(data["rules"]),
        rules_name=str(data["rules_name"]),
        players=tuple(
            Player(str(name), int(avatar), bot and bot_named(bot).value)
            for name, avatar, bot in data["players"]
        ),
        deals=(DealRecord(tuple(map(Cards.parse, data["hands"])), None),),
    )
