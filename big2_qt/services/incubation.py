"""Gives QML time to build what is not needed at once, in slices that leave room for a frame."""

from PySide6.QtCore import QTimer
from PySide6.QtQml import QQmlIncubationController

# A window's own controller takes 10 ms at a time, unless frames are drawn on another thread.
_SLICE_MS = 3
_PAUSE_MS = 2
_LONGEST_MS = 1000


class Incubation(QQmlIncubationController):
    def __init__(self) -> None:
        super().__init__()
        self._timer = QTimer(interval=_PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(self._build)

    def incubatingObjectCountChanged(self, count: int) -> None:
        if count and not self._timer.isActive():
            self._timer.start()

    def finish(self) -> None:
        """Qt warns when it has to destroy a list that is half built."""
        self.incubateFor(_LONGEST_MS)

    def _build(self) -> None:
        self.incubateFor(_SLICE_MS)
        if self.incubatingObjectCount():
            self._timer.start()
