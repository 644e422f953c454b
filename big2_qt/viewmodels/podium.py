"""The end of a match, and the picture of it that the player can keep."""

from pathlib import PurePath

from PySide6.QtCore import Property, QBuffer, QDate, QObject, Qt, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter

from big2.client.highlights import Highlight, highlights
from big2.protocol.view import Phase, TableView
from big2_qt.services import files
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.match_report import MatchReport, match_report
from big2_qt.viewmodels.rows import row_property
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.wording import translate

BEST_MOMENTS = 3


def _write_png(image: QImage, path: str) -> str:
    """Why it failed, or nothing."""
    encoded = QBuffer()
    QImageWriter(encoded, b"png").write(image)
    return files.write_bytes(path, bytes(encoded.data().data()))


@QmlElement
class PodiumViewModel(QObject):
    changed = Signal()
    noticed = Signal()

    def __init__(
        self, table: TableViewModel, storage: Storage, worker: Worker, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._table = table
        self._storage = storage
        self._worker = worker
        self._view: TableView | None = None
        self._title = ""
        self._highlights: list[Highlight] = []
        self._notice = "", False
        self._tasks = Tasks()
        table.recorded.connect(self._read_record)

    report = row_property(MatchReport, lambda self: self._report(public=False), changed)
    publicReport = row_property(MatchReport, lambda self: self._report(public=True), changed)
    notice = Property(str, lambda self: self._notice[0], notify=noticed)
    failed = Property(bool, lambda self: self._notice[1], notify=noticed)

    @Slot()
    def open(self) -> None:
        """Takes the match that has ended on the table, and keeps it whatever the table does."""
        frame = self._table.session.frame if self._table.session else None
        if frame and frame.view.phase is Phase.MATCH_OVER:
            self._view, self._highlights = frame.view, []
            self._title = self._table.state.title
            self.changed.emit()
            self.forgetNotice()
            self._read_record()

    @Slot(result=QUrl)
    def suggestedFile(self) -> QUrl:
        today = QDate.currentDate().toString(Qt.DateFormat.ISODate)
        return files.suggested_file(f"big2-{today}.png")

    @Slot(QImage, QUrl)
    def keepPicture(self, image: QImage, file: QUrl) -> None:
        """With no file, it goes to the clipboard."""
        opaque = image.convertToFormat(QImage.Format.Format_RGB32)
        if file.isEmpty():
            QGuiApplication.clipboard().setImage(opaque)
            self._tell(translate("Sharing", "Copied. Paste it into any chat."))
        else:
            self._tasks.start(self._save(opaque, files.path_of(file)))

    @Slot()
    def forgetNotice(self) -> None:
        self._tell("")

    def stop(self) -> None:
        self._tasks.cancel()

    def _report(self, *, public: bool) -> MatchReport | None:
        if (view := self._view) is None:
            return None
        return match_report(view, self._title, self._highlights, None if public else view.you)

    def _tell(self, text: str, *, failed: bool = False) -> None:
        self._notice = text, failed
        self.noticed.emit()

    def _read_record(self) -> None:
        if self._view is not None and not self._highlights:
            self._tasks.start(self._find_highlights(self._view))

    async def _find_highlights(self, view: TableView) -> None:
        saved = await self._storage.with_matches(lambda store: store.read(view.match_id))
        if saved and saved.match.sheet == view.sheet:
            found = await self._worker.run(highlights, saved.match.record, BEST_MOMENTS)
            if view is self._view:
                self._highlights = found
                self.changed.emit()

    async def _save(self, image: QImage, path: str) -> None:
        name = PurePath(path).name
        if cause := await self._storage.run(lambda: _write_png(image, path)):
            message = translate("Sharing", "{file} could not be saved: {cause}")
            self._tell(message.format(file=name, cause=cause), failed=True)
        else:
            self._tell(translate("Sharing", "Saved as {file}.").format(file=name))
