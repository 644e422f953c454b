"""What everybody at the table can see, and what one seat can."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from big2.rules.cards import DECK, Cards
from big2.rules.options import Ending, Passing
from big2.rules.ranking import Combination, ranking
from big2.rules.ruleset import Ruleset

_NOBODY: frozenset[int] = frozenset()
_ALONE = tuple(frozenset({seat}) for seat in range(4))


@dataclass(frozen=True, slots=True)
class Board:
    """The public state of a deal.

    `to_beat` and `played_by` are None when `turn` leads. `passed` holds the seats whose pass still
    stands in this trick. `winner_leads` says that the last deal's winner opens this one, with
    anything. Once the deal is over, `winner` is set and `turn` stays with that seat. When play goes
    on for places, that is not before the last place is known: until then, ask `out`.
    """

    counts: tuple[int, ...]
    history: tuple[tuple[int, Cards], ...]
    turn: int
    to_beat: Combination | None
    played_by: int | None
    passed: frozenset[int]
    winner_leads: bool
    winner: int | None

    @staticmethod
    def opening(counts: Iterable[int], leader: int, *, winner_leads: bool = False) -> Board:
        """The board before the first move."""
        return Board(tuple(counts), (), leader, None, None, _NOBODY, winner_leads, None)

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def out(self) -> tuple[int, ...]:
        """The seats with no cards left, in the order that they went out."""
        if all(self.counts):
            return ()
        last_move = {seat: number for number, (seat, _) in enumerate(self.history)}
        empty = (seat for seat, count in enumerate(self.counts) if not count)
        return tuple(sorted(empty, key=lambda seat: last_move.get(seat, -1)))

    def place(self, seat: int) -> int | None:
        """The seat's place, counted from 1, or None while it has none."""
        out = self.out
        if seat in out:
            return out.index(seat) + 1
        if seat == self.winner:  # A dragon.
            return 1
        return len(self.counts) if len(out) == len(self.counts) - 1 else None


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat knows. There is no field in which another hand could leak."""

    rules: Ruleset
    seat: int
    hand: Cards
    board: Board


def unseen(view: SeatView) -> Cards:
    """The cards in the other hands, and those that were never dealt."""
    seen = int(view.hand)
    for _, move in view.board.history:
        seen |= int(move)
    return DECK - Cards(seen)


def seat_after_play(rules: Ruleset, board: Board) -> int:
    """Who may first answer if the seat on turn plays cards: that seat itself if nobody may."""
    return _next_seat(board.counts, board.turn, _passes_after_play(rules, board))


def next_has_one_card(rules: Ruleset, board: Board) -> bool:
    """Whether a play by the seat on turn goes next to a rival with one card."""
    seat = seat_after_play(rules, board)
    return board.counts[seat] == 1 and seat != board.turn


def advance(rules: Ruleset, board: Board, move: Cards) -> Board:
    """The board after the seat on turn makes `move`, which the caller has found legal."""
    seat, counts = board.turn, board.counts
    history = board.history + ((seat, move),)  # noqa: RUF005 (unpacking copies it twice)
    to_beat, played_by = board.to_beat, board.played_by
    if move:
        to_beat, played_by = ranking(rules)[move], seat
        left = list(counts)
        left[seat] -= move.bit_count()
        counts, passed = tuple(left), _passes_after_play(rules, board)
    else:
        passed = board.passed | _ALONE[seat]
    if not counts[seat] and (rules.ending is Ending.FIRST_OUT or sum(map(bool, counts)) == 1):
        winner = board.out[0] if board.out else seat
        return Board(counts, history, winner, to_beat, seat, passed, board.winner_leads, winner)
    turn = _next_seat(counts, seat, passed)
    if played_by is not None and turn in (seat, played_by):  # Nobody is left to answer.
        turn = played_by if counts[played_by] else _next_seat(counts, played_by, _NOBODY)
        to_beat, played_by, passed = None, None, _NOBODY
    return Board(counts, history, turn, to_beat, played_by, passed, board.winner_leads, None)


def rewind(rules: Ruleset, board: Board, moves: int) -> Board:
    """The board as it stood `moves` moves ago."""
    counts = list(board.counts)
    for seat, move in board.history:
        counts[seat] += len(move)
    earlier = Board.opening(counts, board.history[0][0], winner_leads=board.winner_leads)
    for _, move in board.history[: len(board.history) - moves]:
        earlier = advance(rules, earlier, move)
    return earlier


def _passes_after_play(rules: Ruleset, board: Board) -> frozenset[int]:
    return board.passed if board.passed and rules.passing is Passing.LOCKED_OUT else _NOBODY


def _next_seat(counts: tuple[int, ...], after: int, passed: frozenset[int]) -> int:
    """The next seat that has cards and has not passed, or `after` if there is no other."""
    seat = (after + 1) % len(counts)
    while seat != after and (seat in passed or not counts[seat]):
        seat = (seat + 1) % len(counts)
    return seat
