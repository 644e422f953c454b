"""The saved deals that the coach reads."""

from typing import NamedTuple

from big2.review.habits import Habit
from big2.table.record import MatchRecord
from big2_qt.services.storage import Storage
from big2_qt.services.studies import Studies


class SavedDeals(NamedTuple):
    storage: Storage
    studies: Studies

    async def record(self, match_id: str) -> MatchRecord | None:
        if match_id in self.storage.lent:
            return self.storage.lent[match_id]
        saved = await self.storage.with_matches(lambda store: store.read(match_id))
        return saved.match.record if saved else None

    async def with_mistakes(self, most: int, habit: Habit | None) -> list[tuple[str, int]]:
        """Match ids with deal numbers, the latest first, once the latest deals are studied."""
        await self.studies.catch_up(most)
        found = await self.storage.with_matches(
            lambda store: store.deals_with(habit.fact, most) if habit else store.with_mistakes(most)
        )
        return found or []
