"""The player's rating at puzzles, which is Elo's, against the rating of each puzzle."""

from collections.abc import Mapping
from typing import NamedTuple, Self

_FIRST_STEP, _LEAST_STEP = 160, 32
_TRIES_TO_HALVE_THE_STEP = 5


class PuzzleRating(NamedTuple):
    rating: int = 1200
    tried: int = 0
    solved: int = 0
    """At the first try, and with no hint."""

    @classmethod
    def read(cls, stored: Mapping[str, object]) -> Self:
        """What is not a whole number starts afresh."""
        found = {name: stored.get(name) for name in cls._fields}
        return cls(**{name: value for name, value in found.items() if type(value) is int})

    def after(self, puzzle: int, *, solved: bool) -> "PuzzleRating":
        """The first few puzzles move it most, so that it soon finds its level."""
        expected = 1 / (1 + 10 ** max(-3, min(3, (puzzle - self.rating) / 400)))
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + max(0, self.tried) / _TRIES_TO_HALVE_THE_STEP))
        change = round(step * (solved - expected))
        return PuzzleRating(self.rating + change, self.tried + 1, self.solved + solved)
