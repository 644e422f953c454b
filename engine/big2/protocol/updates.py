"""Encodes a match's updates, each part of a view only as often as it differs.

A move changes little more than the board and one hand, so only those are written out here. All the
rest comes from the codec, and is kept as text until it changes.
"""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from operator import attrgetter

from big2.protocol.codec import TableMessage, adapter, dump, encode, write
from big2.protocol.deals import Commitment, FinishedDeal
from big2.protocol.messages import Update
from big2.protocol.view import Player, TableView
from big2.rules import Board, Cards

_FIXED_KEYS = ("match", "rules", "rules_name", "players", "practice")
_WRITTEN_APART = {"match_id", *_FIXED_KEYS, "can_undo", "seat", "hand"}
_FLAGS = ("false", "true")
_GAP = "?"
_GAPS = dict.fromkeys(("board", "ready", "seconds_left"), _GAP)
_STEADY = [field.name for field in fields(TableView) if field.name not in {*_WRITTEN_APART, *_GAPS}]
_steady_values = attrgetter("match_id", "players", *_STEADY)


class UpdateEncoder:
    """For all that one room sends, where the updates of one change come one after another."""

    def __init__(self) -> None:
        self._match_id, self._seq = "", 0
        self._players: tuple[Player, ...] = ()
        self._steady: object = None
        self._history: tuple[tuple[int, Cards], ...] = ()
        self._fixed = self._moves = self._shared = ""
        self._around_gaps: list[str] = []
        self._hands: dict[int, tuple[Cards | None, str]] = {}
        self._common: tuple[TableMessage, str] | None = None

    def encode(self, message: TableMessage) -> str:
        if not isinstance(message, Update):
            return self._other_text(message)
        view = message.view
        if message.seq != self._seq or view.match_id != self._match_id:
            self._shared = self._shared_text(message)
            self._match_id, self._seq = view.match_id, message.seq
        hand = self._hands.get(view.seat)
        if hand is None or hand[0] != view.hand:
            text = f'"seat":{view.seat},"hand":{_cards(view.hand)}}}}}'
            hand = self._hands[view.seat] = view.hand, text
        return f'{self._shared},"can_undo":{_FLAGS[view.can_undo]},{hand[1]}'

    def _other_text(self, message: TableMessage) -> str:
        if not isinstance(message, Commitment | FinishedDeal):  # Every seat gets these alike.
            return encode(message)
        if self._common is None or self._common[0] != message:
            self._common = message, encode(message)
        return self._common[1]

    def _shared_text(self, update: Update) -> str:
        view = update.view
        if (steady := _steady_values(view)) != self._steady:
            self._write_steady_part(view)
            self._steady = steady
        first, second, third, last = self._around_gaps
        events = ",".join([f'{{"kind":"{e.kind}","seat":{e.seat}}}' for e in update.events])
        board = self._board_text(view.board) if view.board else "null"
        return (
            f'{{"type":"update","seq":{update.seq},"events":[{events}],"view":'
            f"{first}{board}{second}{_seats(view.ready)}{third}{_number(view.seconds_left)}"
            f"{last},{self._fixed}"
        )

    def _write_steady_part(self, view: TableView) -> None:
        if (view.match_id, view.players) != (self._match_id, self._players):
            self._players = view.players
            whole = write(view)
            self._fixed = dump({key: whole[key] for key in _FIXED_KEYS})[1:-1]
        data = adapter(TableView).dump_python(view, mode="json", exclude=_WRITTEN_APART)
        self._around_gaps = dump(data | _GAPS)[:-1].split(dump(_GAP))

    def _board_text(self, board: Board) -> str:
        known = len(self._history)
        if board.history[:known] != self._history:
            known, self._moves = 0, ""
        for seat, cards in board.history[known:]:
            self._moves += f",[{seat},{_cards(cards)}]"
        self._history = board.history
        to_beat = None if board.to_beat is None else board.to_beat.cards
        return (
            f'{{"counts":{_numbers(board.counts)},"history":[{self._moves[1:]}],'
            f'"turn":{board.turn},"to_beat":{_cards(to_beat)},'
            f'"played_by":{_number(board.played_by)},"passed":{_seats(board.passed)},'
            f'"winner_leads":{_FLAGS[board.winner_leads]},"winner":{_number(board.winner)}}}'
        )


def _cards(cards: Cards | None) -> str:
    return "null" if cards is None else f'"{cards!s}"'


@cache
def _seats(seats: frozenset[int]) -> str:
    return _numbers(sorted(seats))


def _number(number: float | None) -> str:
    return "null" if number is None else str(number)


def _numbers(numbers: Iterable[int]) -> str:
    return f"[{','.join(map(str, numbers))}]"
