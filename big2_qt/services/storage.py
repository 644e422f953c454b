"""The data folder: its lock, and the one thread that does all its reading and writing."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QLockFile, QSysInfo, QTimer

from big2.store.data_folder import DataFolder, File, Relocation
from big2.store.problems import StorageFault, StorageProblem, StoreError
from big2_qt.services.platform import program_folder

if TYPE_CHECKING:
    from big2.store.matches import MatchStore
    from big2.table.record import MatchRecord

T = TypeVar("T")

LOCK_NAME = "big2.lock"
DRIVE_CHECK_MS = 2000
_DATABASE_MODULES = (
    "sqlalchemy",
    "sqlalchemy.orm",
    "pydantic.main",
    "sqlmodel",
    "big2.store.matches",
)


class Storage:
    def __init__(self, home: Path, report: Callable[[StorageProblem], None]) -> None:
        self.report = report
        self.lent: dict[str, MatchRecord] = {}
        """Matches that can be reviewed although they are not saved."""
        self._thread = ThreadPoolExecutor(1, "big2-disk")
        self._matches: MatchStore | None = None
        self._lock = QLockFile(str(home / LOCK_NAME))
        self.ours = self._claim(home)
        """False in a second copy of the app, which must then write nothing."""
        if not self.ours:
            report(StorageProblem(StorageFault.IN_USE, LOCK_NAME))
        self.data = DataFolder(home, writable=self.ours)
        for problem in self._take_problems():
            report(problem)
        self._drive_check = QTimer(interval=DRIVE_CHECK_MS)
        self._drive_check.timeout.connect(self._check_drive)
        if self.folder != home:
            self._drive_check.start()

    @property
    def folder(self) -> Path:
        """It can change at any job, so open a file with `file` instead of keeping this."""
        return self.data.path

    def file(self, kind: Callable[..., File]) -> File:
        return self.data.file(kind)

    def run(self, job: Callable[[], T]) -> asyncio.Future[T | None]:
        """Jobs run in the order given. A failed one is reported and gives None."""
        loop = asyncio.get_running_loop()

        def guarded() -> T | None:
            try:
                return self._wherever_the_data_is(job)
            except StoreError as error:
                loop.call_soon_threadsafe(self.report, error.problem)
                return None
            finally:
                for problem in self._take_problems():
                    loop.call_soon_threadsafe(self.report, problem)

        # Shielded, because a write that was asked for must happen even if its caller leaves.
        return asyncio.shield(loop.run_in_executor(self._thread, guarded))

    def with_matches(self, job: Callable[["MatchStore"], T]) -> asyncio.Future[T | None]:
        return self.run(lambda: self._use_matches(job))

    def save_match(self, record: "MatchRecord", *, complete: bool) -> asyncio.Future[None]:
        """A new match does not wait for the database to be loaded."""

        def job() -> None:
            from big2.store.first_deal import FirstDealFile

            early = self._matches is None and self.ours and not complete
            if not (early and FirstDealFile(self.folder).hold(record)):
                self._use_matches(lambda store: store.save(record, complete=complete))

        return self.run(job)

    async def load_database(self) -> None:
        """In steps, so that a new match waits for one of them at the most."""
        for module in _DATABASE_MODULES:
            await self.run(partial(import_module, module))

    def move(self, picked: Path) -> asyncio.Future[tuple[Relocation, Path] | None]:
        def job() -> tuple[Relocation, Path]:
            try:
                target = self.data.destination(picked)
            except OSError:
                return Relocation.NOT_WRITABLE, picked
            if target != self.data.location.home and program_folder() in target.parents:
                return Relocation.UNSAFE_PLACE, target
            self._close_matches()
            return self.data.move(target), target

        self._drive_check.start()
        return self.run(job)

    def finish_writes(self) -> None:
        """Blocks, for when the system may end the process at any moment after."""
        self._thread.submit(lambda: None).result()

    def close(self) -> None:
        """Waits for every write."""
        self._drive_check.stop()
        self._thread.shutdown()
        self._close_matches()
        self._lock.unlock()

    def _claim(self, home: Path) -> bool:
        with contextlib.suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
        # A lock is stale when its process is gone, however long a match has lasted.
        self._lock.setStaleLockTime(0)
        if self._lock.tryLock(0):
            return True
        # A portable game's drive was pulled from another computer, whose processes Qt cannot see.
        elsewhere = self._lock.getLockInfo()[1] not in ("", QSysInfo.machineHostName())
        if elsewhere and self._lock.removeStaleLockFile() and self._lock.tryLock(0):
            return True
        # Any other failure is the disk's, and the first write will say what is wrong with it.
        return self._lock.error() != QLockFile.LockError.LockFailedError

    def _check_drive(self) -> None:
        if self.folder not in (self.data.location.home, self.data.location.stand_in):
            self.run(lambda: None)

    def _wherever_the_data_is(self, job: Callable[[], T]) -> T:
        """A job whose drive goes away before it or under it is done in the stand-in folder."""
        if not self.data.drive_went():
            try:
                return job()
            except StoreError:
                if not self.data.drive_went():
                    raise
        self._close_matches()
        self.data.use_stand_in()
        return job()

    def _take_problems(self) -> list[StorageProblem]:
        problems, self.data.problems = self.data.problems, []
        return problems + (self._matches.take_problems() if self._matches else [])

    def _close_matches(self) -> None:
        if self._matches is not None:
            self._matches.close()
            self._matches = None

    def _use_matches(self, job: Callable[["MatchStore"], T]) -> T:
        store = self._open_matches()
        try:
            return job(store)
        except StoreError:
            if not store.met_damage or self.data.drive_went():
                raise
        self._close_matches()
        return job(self._open_matches(suspect=True))

    def _open_matches(self, *, suspect: bool = False) -> "MatchStore":
        if self._matches is None:
            # Imported here, on the disk thread: sqlmodel takes longer to load than the window.
            from big2.store.matches import MatchStore

            self._matches = MatchStore(self.folder if self.ours else None, suspect=suspect)
        return self._matches
