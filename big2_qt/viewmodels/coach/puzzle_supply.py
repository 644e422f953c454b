"""Finds one puzzle after another, a deal at a time, so that a search can be given up."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from random import Random

from big2.review.habits import Habit
from big2.review.puzzles import Puzzle, Theme, habits_to_draw, own_mistakes, puzzle_of_a_deal
from big2.rules import Ruleset
from big2_qt.services.tasks import Worker
from big2_qt.viewmodels.coach.saved_deals import SavedDeals

_NEAR_ENOUGH = 200
"""In rating points."""
_DEALS_FOR_A_NEAR_ONE = 30
_DEALS_FOR_ANY = 200
_DEALS_TO_RECALL = 40


class PuzzleSupply:
    def __init__(self, deals: SavedDeals, worker: Worker, rng: Random) -> None:
        self.spare: defaultdict[tuple[Ruleset, Habit], list[Puzzle]] = defaultdict(list)
        """Those that turned up while looking for a closer match."""
        self._deals = deals
        self._worker = worker
        self._rng = rng

    async def about(
        self, subject: Theme | Habit, rules: Ruleset, rating: Callable[[], int]
    ) -> AsyncIterator[Puzzle]:
        """For a habit, every other one is the player's own, while those last."""
        own = self.own(subject) if isinstance(subject, Habit) else None
        habits = list(habits_to_draw(subject))
        while habits:
            if own and (mistake := await anext(own, None)):
                yield mistake
            habit = self._rng.choice(habits)
            if puzzle := await self._nearest(rules, habit, rating()):
                yield puzzle
            else:
                habits = [other for other in habits if other is not habit]

    async def own(self, habit: Habit | None = None) -> AsyncIterator[Puzzle]:
        found = await self._deals.with_mistakes(_DEALS_TO_RECALL, habit)
        for match_id, number in self._rng.sample(found, len(found)):
            if record := await self._deals.record(match_id):
                for puzzle in await self._worker.run(own_mistakes, record, number):
                    if habit in (None, puzzle.habit):
                        yield puzzle

    async def _nearest(self, rules: Ruleset, habit: Habit, rating: int) -> Puzzle | None:
        def gap(puzzle: Puzzle) -> int:
            return abs((puzzle.rating or 0) - rating)

        spare = self.spare[rules, habit]
        for sifted in range(_DEALS_FOR_ANY):
            if spare and (sifted >= _DEALS_FOR_A_NEAR_ONE or min(map(gap, spare)) <= _NEAR_ENOUGH):
                break
            if puzzle := await self._worker.run(puzzle_of_a_deal, rules, habit, self._rng):
                spare.append(puzzle)
        spare.sort(key=gap)
        return spare.pop(0) if spare else None
