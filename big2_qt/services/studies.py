"""Studies each finished deal once, in the background, for the rating, History and the coach."""

import asyncio
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from big2.review.study import Study, study
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks, Worker

_SECONDS_BETWEEN_UPDATES = 2


class Studies(QObject):
    progressed = Signal()
    """More deals have been studied: at first at once, then now and then, and at the end."""

    def __init__(
        self, storage: Storage, worker: Worker, idle: Callable[[], bool], parent: QObject
    ) -> None:
        """It works only while `idle`, so that no bot's move waits for it."""
        super().__init__(parent)
        self._storage = storage
        self._worker = worker
        self._idle = idle
        self._turn = asyncio.Lock()
        self._tasks = Tasks()
        self._working = False
        self._woken = False

    def wake(self) -> None:
        """Call it when a deal may have ended, or the app may have become idle."""
        self._woken = True
        if not self._working and self._idle():
            self._working = True
            self._tasks.start(self._work())

    async def catch_up(self, most: int) -> None:
        """Studies the latest deals that wait, idle or not, until about `most` are done."""
        while most > 0 and (studied := await self._study_a_match(lambda: True)):
            most -= studied
            self.progressed.emit()

    def stop(self) -> None:
        self._idle = lambda: False
        self._tasks.cancel()

    async def _work(self) -> None:
        update_due, untold = 0.0, False
        try:
            while self._woken and self._idle():
                self._woken = False
                if await self._study_a_match(self._idle):
                    self._woken, untold = True, time.monotonic() < update_due
                    if not untold:
                        update_due = time.monotonic() + _SECONDS_BETWEEN_UPDATES
                        self.progressed.emit()
        finally:
            self._working = False
        if untold:
            self.progressed.emit()

    async def _study_a_match(self, go_on: Callable[[], bool]) -> int:
        """How many deals it stored: none if none waited, or if the disk refused them."""
        async with self._turn:
            waiting = await self._storage.with_matches(lambda store: store.next_to_study())
            if waiting is None:
                return 0
            match, numbers = waiting
            found: dict[int, Study] = {}
            for number in numbers:
                found[number] = await self._worker.run(study, match, number)
                if not go_on():
                    break
            saving = self._storage.with_matches(lambda s: s.save_studies(match.record, found))
            return await saving or 0
