"""Matches to and from other people: as a file, or as text for a chat."""

from pathlib import PurePath

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.review.transcript import MAX_BYTES, TranscriptError, read_transcript, write_transcript
from big2_qt.services import files
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.saved_deals import SavedDeals
from big2_qt.viewmodels.snapshot import publish
from big2_qt.wording import translate
from big2_qt.wording.history import import_problem
from big2_qt.wording.sharing import copied_text, saved_text


@QmlElement
class TransferViewModel(QObject):
    changed = Signal()
    imported = Signal()

    def __init__(
        self, deals: SavedDeals, worker: Worker, storage: Storage, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.state = "", False
        self._deals = deals
        self._worker = worker
        self._storage = storage
        self._tasks = Tasks()

    outcome = Property(str, lambda self: self.state[0], notify=changed)
    failed = Property(bool, lambda self: self.state[1], notify=changed)
    folder = Property(QUrl, lambda _: QUrl.fromLocalFile(files.documents()), constant=True)

    @Slot(str, result=QUrl)
    def suggestedFile(self, name: str) -> QUrl:
        return files.suggested_file(name)

    @Slot()
    def forgetOutcome(self) -> None:
        self._tell("")

    @Slot(str, QUrl)
    def exportFile(self, match_id: str, url: QUrl) -> None:
        self._tasks.start(self._export(match_id, files.path_of(url)))

    @Slot(str)
    def copy(self, match_id: str) -> None:
        self._tasks.start(self._export(match_id, None))

    @Slot(QUrl)
    def importFile(self, url: QUrl) -> None:
        self._tasks.start(self._import_file(files.path_of(url)))

    @Slot()
    def paste(self) -> None:
        self._tasks.start(self._import(QGuiApplication.clipboard().text()))

    def stop(self) -> None:
        self._tasks.cancel()

    def _tell(self, text: str, *, failed: bool = False) -> None:
        publish(self, (text, failed))

    async def _export(self, match_id: str, path: str | None) -> None:
        """To the clipboard when there is no path."""
        stretches = await self._storage.with_matches(lambda store: store.stretches(match_id))
        records = [await self._deals.record(each) for each in stretches or ()]
        texts = [await self._worker.run(write_transcript, each) for each in records if each]
        if not (text := "\n".join(texts)):
            return
        if path is None:
            QGuiApplication.clipboard().setText(text)
            self._tell(copied_text())
        else:
            cause = await self._storage.run(lambda: files.write_text(path, text))
            self._tell(saved_text(path, cause), failed=bool(cause))

    async def _import_file(self, path: str) -> None:
        content = await self._storage.run(lambda: files.read_start(path, MAX_BYTES + 1))
        if content is None:
            message = translate("History", "{file} could not be opened.")
            self._tell(message.format(file=PurePath(path).name), failed=True)
        else:
            await self._import(content)

    async def _import(self, source: str | bytes) -> None:
        try:
            record = await self._worker.run(read_transcript, source)
        except TranscriptError as error:
            self._tell(import_problem(error), failed=True)
            return
        added = await self._storage.with_matches(lambda store: store.add_imported(record))
        if added:
            self._tell(translate("History", "Imported. The match is first in your history."))
            self.imported.emit()
        elif added is not None:
            self._tell(translate("History", "That match is already in your history."))
