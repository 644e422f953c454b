"""The saved deals that the coach reads."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from big2.table.record import MatchRecord
from big2_qt.services.storage import Storage
from big2_qt.services.studies import Studies


class SavedDeals(NamedTuple):
    storage: Storage
    studies: Studies

    async def record(self, match_id: str) -> MatchRecord | None:
        saved = await self.storage.with_matches(lambda store: store.read(match_id))
        return saved.match.record if saved else None

    async def with_mistakes(self, most: int) -> list[tuple[str, int]]:
        return await self.storage.with_matches(lambda store: store.with_mistakes(most)) or []

    async def mark(self, most: int) -> AsyncIterator[None]:
        """Waits for the studies of the latest deals."""
        await self.studies.catch_up(most)
        yield
