"""Results over many deals."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from big2.review.grades import Grade
from big2.review.turns import ReviewedTurn

_FEWEST_IN_A_PERIOD = 5
_MOST_PERIODS = 24


class Marks(NamedTuple):
    """What a review found, in the few numbers that are kept."""

    decisions: int
    sound: int
    mistakes: int

    @classmethod
    def of(cls, turns: Sequence[ReviewedTurn]) -> Self:
        grades = [turn.judgement.grade for turn in turns if turn.chosen]
        return cls(len(grades), sum(g.is_sound for g in grades), grades.count(Grade.MISTAKE))


class Performance(NamedTuple):
    """The sums of a run of deals. `decisions` and `sound` are of those that were reviewed."""

    deals: int
    until: float
    wins: float
    total: float
    decisions: float
    sound: float

    @classmethod
    def of(cls, periods: Sequence[Self]) -> Self:
        """Needs at least one."""
        deals, times, *columns = zip(*periods, strict=True)
        return cls(sum(deals), max(times), *map(sum, columns))

    @property
    def win_rate(self) -> float:
        return self.wins / self.deals

    @property
    def points(self) -> float:
        return self.total / self.deals

    @property
    def accuracy(self) -> float | None:
        """The share of decisions that were best or fine."""
        return self.sound / self.decisions if self.decisions else None


def period_lengths(deals: int) -> list[int]:
    """Splits a number of deals into periods that are as equal as can be."""
    periods = min(_MOST_PERIODS, max(1, deals // _FEWEST_IN_A_PERIOD))
    cuts = (deals * period // periods for period in range(periods + 1))
    return [end - start for start, end in pairwise(cuts)]
