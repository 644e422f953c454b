"""The end of a match, and the picture of it that the player can keep."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.client.highlights import Highlight, highlights
from big2.protocol.view import Phase, TableView
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.match_report import MatchReport, match_report
from big2_qt.viewmodels.pictures import PicturesViewModel
from big2_qt.viewmodels.rows import row_property
from big2_qt.viewmodels.table import TableViewModel

BEST_MOMENTS = 3


@QmlElement
class PodiumViewModel(QObject):
    changed = Signal()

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
        self.pictures_view = PicturesViewModel("big2", storage, self)
        self._tasks = Tasks()
        table.recorded.connect(self._read_record)

    report = row_property(MatchReport, lambda self: self._report(public=False), changed)
    publicReport = row_property(MatchReport, lambda self: self._report(public=True), changed)
    pictures = Property(PicturesViewModel, lambda self: self.pictures_view, constant=True)

    @Slot()
    def open(self) -> None:
        """Takes the match that has ended on the table, and keeps it whatever the table does."""
        frame = self._table.session.frame if self._table.session else None
        if frame and frame.view.phase is Phase.MATCH_OVER:
            self._view, self._highlights = frame.view, []
            self._title = self._table.state.title
            self.changed.emit()
            self._read_record()

    def stop(self) -> None:
        self._tasks.cancel()
        self.pictures_view.stop()

    def _report(self, *, public: bool) -> MatchReport | None:
        if (view := self._view) is None:
            return None
        return match_report(view, self._title, self._highlights, None if public else view.you)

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
