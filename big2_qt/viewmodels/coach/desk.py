"""What the coach's view models share."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, TypeVar

from big2.table.record import MatchRecord
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table import TableViewModel

T = TypeVar("T")
Page = dict[str, Any]


class Desk(NamedTuple):
    table: TableViewModel
    solo: SoloViewModel
    settings: SettingsViewModel
    storage: Storage
    bot_thread: Executor
    rng: Random

    def think(self, job: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        """Keep each job short: cancelling takes effect between jobs, and the bots wait too."""
        return asyncio.get_running_loop().run_in_executor(self.bot_thread, job, *arguments)

    async def load_pages(self) -> None:
        """After this, importing `pages` costs the UI thread nothing."""
        await self.think(import_module, "big2_qt.viewmodels.coach.pages")

    async def record(self, match_id: str) -> MatchRecord | None:
        saved = await self.storage.with_matches(lambda store: store.read(match_id))
        return saved.match.record if saved else None

    async def mark_deals(self, most: int) -> AsyncIterator[None]:
        """Reviews the latest deals that were never opened, and yields after each."""
        record = None
        for match_id, number in await self.storage.with_matches(lambda s: s.unreviewed(most)) or ():
            if record is None or record.id != match_id:
                record = await self.record(match_id)
            if record:
                await self._mark(record, number)
            yield

    async def _mark(self, record: MatchRecord, number: int) -> None:
        from big2_qt.viewmodels.coach import pages

        marks = await self.think(pages.marks_of, record, number)
        await self.storage.with_matches(lambda store: store.save_marks(record.id, number, marks))
