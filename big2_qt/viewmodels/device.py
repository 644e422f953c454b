"""What a phone or tablet needs of the game: a screen that stays on, and saves before it stops."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from big2_qt.services import platform
from big2_qt.services.storage import Storage

QML_IMPORT_NAME = "Big2.Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class DeviceViewModel(QObject):
    def __init__(self, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self._storage = storage

    @Slot(bool)
    def keepAwake(self, awake: bool) -> None:
        platform.keep_awake(awake)

    @Slot()
    def suspend(self) -> None:
        """Resuming needs nothing: a connection notices its own silence, and dials again."""
        self._storage.finish_writes()
