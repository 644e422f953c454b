"""The data folder: its lock, and the one thread that does all its reading and writing."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QLockFile

from big2.store.problems import Problem, StoreError, Trouble

if TYPE_CHECKING:
    from big2.store.matches import MatchStore

T = TypeVar("T")

LOCK_NAME = "big2.lock"


class Storage:
    def __init__(self, folder: Path, report: Callable[[Problem], None]) -> None:
        self.folder = folder
        self.report = report
        self._thread = ThreadPoolExecutor(1, "big2-disk")
        self._matches: MatchStore | None = None
        self._lock = QLockFile(str(folder / LOCK_NAME))
        self.ours = self._claim()
        """False in a second copy of the app, which must then write nothing."""
        if not self.ours:
            report(Problem(Trouble.IN_USE, LOCK_NAME))

    def run(self, job: Callable[[], T]) -> asyncio.Future[T | None]:
        """Jobs run in the order given. A failed one is reported and gives None."""
        loop = asyncio.get_running_loop()

        def guarded() -> T | None:
            try:
                return job()
            except StoreError as error:
                loop.call_soon_threadsafe(self.report, error.problem)
                return None
            finally:
                for problem in self._matches.take_problems() if self._matches else ():
                    loop.call_soon_threadsafe(self.report, problem)

        # Shielded, because a write that was asked for must happen even if its caller leaves.
        return asyncio.shield(loop.run_in_executor(self._thread, guarded))

    def with_matches(self, job: Callable[["MatchStore"], T]) -> asyncio.Future[T | None]:
        return self.run(lambda: job(self._open_matches()))

    def close(self) -> None:
        """Waits for every write."""
        self._thread.shutdown()
        if self._matches is not None:
            self._matches.close()
        self._lock.unlock()

    def _claim(self) -> bool:
        with contextlib.suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        # A lock is stale when its process is gone, however long a match has lasted.
        self._lock.setStaleLockTime(0)
        if self._lock.tryLock(0):
            return True
        # Any other failure is the disk's, and the first write will say what is wrong with it.
        return self._lock.error() != QLockFile.LockError.LockFailedError

    def _open_matches(self) -> "MatchStore":
        if self._matches is None:
            # Imported here, on the disk thread: sqlmodel takes longer to load than the window.
            from big2.store.matches import MatchStore

            self._matches = MatchStore(self.folder if self.ours else None)
        return self._matches
