"""The parts of the app that nearby play works with, and what it keeps on the disk."""

import asyncio
import random
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from big2.table.effects import Save
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.notices import NoticesViewModel
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.table import TableViewModel

if TYPE_CHECKING:
    from big2.store.nearby import Nearby, NearbyFile


@dataclass(slots=True)
class Surroundings:
    table: TableViewModel
    settings: SettingsViewModel
    notices: NoticesViewModel
    storage: Storage
    bot_thread: Executor
    pace: float
    rng: random.Random | None
    real_network: bool
    """Otherwise nothing is sent or heard beyond loopback."""
    kept: "Nearby" = field(init=False)
    """There once `recall` has returned."""
    _file: "NearbyFile | None" = None

    async def recall(self) -> "Nearby":
        if self._file is None:
            loaded = await self.storage.run(self._load)
            if loaded and self._file is None:
                self._file, self.kept = loaded
                if self._file.problem is not None:
                    self.storage.report(self._file.problem)
        return self.kept

    def keep(self, **changes: Any) -> asyncio.Future[None]:
        self.kept = kept = replace(self.kept, **changes)
        return self.storage.run(lambda: self._file.save(kept) if self._file else None)

    def save_match(self, save: Save) -> asyncio.Future[None]:
        return self.storage.with_matches(lambda s: s.save(save.record, complete=save.complete))

    def _load(self) -> tuple["NearbyFile", "Nearby"]:
        from big2.store.nearby import Nearby, NearbyFile

        file = self.storage.file(NearbyFile)
        # A second window is another player, and must not take the first one's seats.
        return file, file.load() if self.storage.ours else Nearby()
