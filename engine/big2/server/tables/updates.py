"""Encodes one change for every seat at the cost of one: their updates differ in two fields."""

from collections.abc import Sequence

from big2.protocol.messages import Update
from big2.protocol.view_codec import view_to_json
from big2.protocol.wire import dump


def encode_updates(updates: Sequence[Update]) -> list[str]:
    """They must be of the same change, at a table with no undo."""
    first = updates[0]
    shared = view_to_json(first.view)
    del shared["seat"], shared["hand"]
    events = [{"kind": event.kind, "seat": event.seat} for event in first.events]
    start = dump({"type": "update", "seq": first.seq, "events": events, "view": shared})[:-2]
    return [f'{start},"seat":{each.view.seat},"hand":{_hand(each)}}}}}' for each in updates]


def _hand(update: Update) -> str:
    return f'"{update.view.cards.hand}"' if update.view.cards else "null"
