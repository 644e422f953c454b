"""The way in to each level."""

from enum import StrEnum
from random import Random

from big2.bots import easy, medium
from big2.bots.values import MoveValue
from big2.rules import Cards, SeatView, legal_moves


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def choose_move(level: Level, view: SeatView, rng: Random) -> Cards:
    """The level's move. Raises `ValueError` when it is not the seat's turn."""
    match Level(level):
        case Level.EASY:
            return easy.choose(view, _moves(view), rng)
        case Level.MEDIUM:
            return medium.choose(view, _moves(view))
        case Level.HARD:
            return hint(view)


def hint(view: SeatView) -> Cards:
    """Hard's move. Raises `ValueError` when it is not the seat's turn."""
    moves = _moves(view)
    return moves[0] if len(moves) == 1 else analyse(view)[0].move


def analyse(view: SeatView) -> list[MoveValue]:
    """Every legal move with Hard's estimate of it, best first. Empty out of turn."""
    from big2.bots import hard  # Brings in numpy, which would delay the first frame.

    moves = legal_moves(view)
    return hard.appraise(view, moves) if moves else []


def _moves(view: SeatView) -> list[Cards]:
    moves = legal_moves(view)
    if not moves:
        raise ValueError(f"seat {view.seat} has no move to make: it is not its turn")
    return moves
