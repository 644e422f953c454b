"""How good one move was."""

from dataclasses import dataclass
from enum import StrEnum

from big2.bots import MoveValue, analyse
from big2.bots.stakes import stakes_for
from big2.rules import Cards, SeatView


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"

    @property
    def is_sound(self) -> bool:
        return self in (Grade.BEST, Grade.FINE)


# Costs as shares of the usual spread of a deal's score, so that they suit any scoring.
_CLOSE_CALL = 0.06
_MISTAKE = 0.15


@dataclass(frozen=True, slots=True)
class Judgement:
    made: MoveValue
    best: MoveValue
    grade: Grade
    forced: bool

    @property
    def cost(self) -> float:
        """In expected points."""
        return max(0.0, self.best.score - self.made.score)


def judge(view: SeatView, move: Cards) -> Judgement:
    """`move` must be legal."""
    values = analyse(view)
    best, made = values[0], next(value for value in values if value.move == move)
    share = (best.score - made.score) / stakes_for(view.rules).unit
    if made is best:
        grade = Grade.BEST
    elif share < _CLOSE_CALL:
        grade = Grade.FINE
    else:
        grade = Grade.INACCURATE if share < _MISTAKE else Grade.MISTAKE
    return Judgement(made, best, grade, forced=len(values) == 1)
