"""What a move is worth."""

from dataclasses import dataclass

from big2.rules import Cards


@dataclass(frozen=True, slots=True)
class MoveValue:
    """The seat's expected `score` for the deal after `move`, and its chance to `win` the deal."""

    move: Cards
    score: float
    win: float
