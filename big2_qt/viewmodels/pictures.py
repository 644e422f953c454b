"""Copies or saves a picture that a screen has drawn, and says how that went."""

from PySide6.QtCore import Property, QBuffer, QDate, QObject, Qt, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter

from big2_qt.services import files
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.wording.sharing import copied_text, saved_text


def _write_png(image: QImage, path: str) -> str:
    """Why it failed, or nothing."""
    encoded = QBuffer()
    QImageWriter(encoded, b"png").write(image)
    return files.write_bytes(path, bytes(encoded.data().data()))


@QmlElement
class PicturesViewModel(QObject):
    noticed = Signal()

    def __init__(self, stem: str, storage: Storage, parent: QObject) -> None:
        """A file is offered the name `stem` and the date."""
        super().__init__(parent)
        self._stem = stem
        self._storage = storage
        self._notice = "", False
        self._tasks = Tasks()

    notice = Property(str, lambda self: self._notice[0], notify=noticed)
    failed = Property(bool, lambda self: self._notice[1], notify=noticed)

    @Slot(result=QUrl)
    def suggestedFile(self) -> QUrl:
        today = QDate.currentDate().toString(Qt.DateFormat.ISODate)
        return files.suggested_file(f"{self._stem}-{today}.png")

    @Slot(QImage, QUrl)
    def keep(self, image: QImage, file: QUrl) -> None:
        """With no file, it goes to the clipboard."""
        opaque = image.convertToFormat(QImage.Format.Format_RGB32)
        if file.isEmpty():
            QGuiApplication.clipboard().setImage(opaque)
            self._tell(copied_text())
        else:
            self._tasks.start(self._save(opaque, files.path_of(file)))

    @Slot()
    def forgetNotice(self) -> None:
        self._tell("")

    def stop(self) -> None:
        self._tasks.cancel()

    def _tell(self, text: str, *, failed: bool = False) -> None:
        self._notice = text, failed
        self.noticed.emit()

    async def _save(self, image: QImage, path: str) -> None:
        cause = await self._storage.run(lambda: _write_png(image, path))
        self._tell(saved_text(path, cause), failed=bool(cause))
