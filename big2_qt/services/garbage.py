"""Collects Python's garbage on the UI thread alone.

Python would collect on whichever thread happened to allocate. Freeing a Qt connection there takes
one of Qt's locks and then the interpreter's, which the UI thread takes in the other order.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 500


class Collector(QTimer):
    """Turns Python's own collections off. It must be made on the UI thread."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._runs = 0
        gc.disable()
        self.timeout.connect(self._collect)
        self.start(_INTERVAL_MS)

    def _collect(self) -> None:
        if gc.get_count()[0] >= gc.get_threshold()[0]:
            self._runs += 1
            # As in Python's own schedule, each generation is looked at a tenth as often.
            gc.collect((self._runs % 10 == 0) + (self._runs % 100 == 0))
