"""Encodes a match's updates, each part of a view only as often as it differs."""

from big2.protocol.codec import adapter, dump, write
from big2.protocol.fields import cards_text
from big2.protocol.messages import Update
from big2.protocol.view import Player

_FIXED_KEYS = ("match", "rules", "rules_name", "players", "practice", "can_undo")
_WRITTEN_APART = {"view": {"match_id", *_FIXED_KEYS, "seat", "hand"}}


class UpdateEncoder:
    """For one table with no undo, where the updates of one change come one after another."""

    def __init__(self) -> None:
        self._match_id, self._seq = "", 0
        self._players: tuple[Player, ...] = ()
        self._fixed = self._start = ""

    def encode(self, update: Update) -> str:
        view = update.view
        if (view.match_id, view.players) != (self._match_id, self._players):
            self._players = view.players
            whole = write(view)
            self._fixed = dump({key: whole[key] for key in _FIXED_KEYS})[1:-1]
        if (view.match_id, update.seq) != (self._match_id, self._seq):
            self._match_id, self._seq = view.match_id, update.seq
            shared = adapter(Update).serializer.to_json(
                update, by_alias=True, exclude=_WRITTEN_APART
            )
            self._start = f'{{"type":"update",{shared[1:-2].decode()},{self._fixed}'
        hand = "null" if view.hand is None else f'"{cards_text(view.hand)}"'
        return f'{self._start},"seat":{view.seat},"hand":{hand}}}}}'
