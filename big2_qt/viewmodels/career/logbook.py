"""The player's progress, in memory and on its way to the disk, and the clock that it goes by."""

from PySide6.QtCore import QObject, QSysInfo, Signal

from big2.career.clock import Moment
from big2.career.progress import Progress
from big2_qt.services.stored import Stored


def read_clock() -> Moment:
    return Moment.now(bytes(QSysInfo.bootUniqueId().data()).hex()[:64])


class Logbook(QObject):
    changed = Signal()

    def __init__(self, stored: Stored[Progress], parent: QObject) -> None:
        super().__init__(parent)
        self._stored = stored
        self.now = read_clock().continuing(self.progress.clock)
        """As of the last `look`, so that all that is shown is of one moment."""

    @property
    def progress(self) -> Progress:
        return self._stored.value

    def look(self) -> Moment:
        """Reads the clock again."""
        self.now = read_clock().continuing(self.progress.clock)
        self.keep(self.progress)
        return self.now

    def keep(self, progress: Progress) -> None:
        if (new := progress.observed(self.now)) != self.progress:
            self._stored.change(rungs=new.rungs, days=new.days, duels=new.duels, clock=new.clock)
        self.changed.emit()
