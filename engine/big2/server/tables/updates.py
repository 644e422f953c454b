"""Encodes a match's updates, each part of a view only as often as it differs."""

from collections.abc import Sequence

from pydantic_core import to_json

from big2.protocol.messages import Update
from big2.protocol.view import TableView
from big2.protocol.view_codec import match_to_json, moment_to_json
from big2.protocol.wire import cards_text, dump


class UpdateEncoder:
    """For one match, at a table with no undo."""

    def __init__(self, view: TableView) -> None:
        self._match = dump(match_to_json(view) | {"can_undo": False})[1:-1]

    def encode(self, updates: Sequence[Update]) -> list[str]:
        """They must be of the same change."""
        first = updates[0]
        events = [{"kind": event.kind, "seat": event.seat} for event in first.events]
        moment = moment_to_json(first.view)
        # Several times as fast as `json`.
        shared = to_json({"type": "update", "seq": first.seq, "events": events, "view": moment})
        start = f"{shared[:-2].decode()},{self._match}"
        return [f'{start},"seat":{each.view.seat},"hand":{_hand(each)}}}}}' for each in updates]


def _hand(update: Update) -> str:
    return f'"{cards_text(update.view.cards.hand)}"' if update.view.cards else "null"
