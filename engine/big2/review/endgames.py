"""Endgames with a proved win: finding one, and checking the moves that are made in it."""

from dataclasses import dataclass

from big2.review.proof import OutOfSteps, Prover, is_sure_win
from big2.rules import Cards, SeatView, legal_moves
from big2.rules.board import unseen

_HAND_SIZES = range(3, 10)
_FEWEST_MOVES = 3
_FEW_UNSEEN = 15
_STEPS_TO_SET = 6000
_STEPS_TO_CHECK = 300_000


@dataclass(frozen=True, slots=True)
class Refutation:
    """A move that gives up the proof. `stopper` is a seat and a play that could punish it."""

    stopper: tuple[int, Cards] | None


def refutation(view: SeatView, move: Cards) -> Refutation | None:
    """None if the win is still proved after `move`."""
    prover = Prover(view, _STEPS_TO_CHECK)
    try:
        return None if prover.wins(move) else Refutation(prover.stopper(move))
    except OutOfSteps:
        return Refutation(None)


def solution(view: SeatView) -> Cards:
    """A move that keeps the proof, in an endgame that has been played soundly so far."""
    largest_first = sorted(legal_moves(view), key=len, reverse=True)
    budgets = _STEPS_TO_SET, _STEPS_TO_CHECK
    proved = (move for steps in budgets for move in largest_first if is_sure_win(view, move, steps))
    return next(proved, largest_first[0])


def winning_moves(view: SeatView) -> list[Cards]:
    """Empty, unless the win is worth a puzzle: at least half of the moves must throw it away."""
    moves = legal_moves(view)
    if len(view.hand) not in _HAND_SIZES or len(moves) < _FEWEST_MOVES or view.hand in moves:
        return []
    hidden = unseen(view)
    if len(hidden) > _FEW_UNSEEN and max(view.hand | hidden, key=view.rules.strength) in hidden:
        return []  # Almost never a sure win, and most of the time spent finding that out.
    prover = Prover(view, _STEPS_TO_SET)
    try:
        winning = [move for move in moves if prover.wins(move)]
    except OutOfSteps:
        return []
    return winning if 2 * len(winning) <= len(moves) else []
