"""Standings on their way out of the app: as a link to their page, or as a CSV file."""

from collections.abc import Callable

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2_qt.services import files
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.club.link import ClubLink


@QmlElement
class StandingsExport(QObject):
    changed = Signal()

    def __init__(self, link: ClubLink, part: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._link = link
        self._part = part
        self._tasks = Tasks()
        self._outcome = ""

    outcome = Property(str, lambda self: self._outcome, notify=changed)

    @Slot()
    def copyLink(self) -> None:
        QGuiApplication.clipboard().setText(self._link.page_url(self._part()))

    @Slot(str, result=QUrl)
    def suggestedFile(self, title: str) -> QUrl:
        return files.suggested_file(f"{title}.csv")

    @Slot(QUrl)
    def save(self, file: QUrl) -> None:
        self.stop()
        self._tasks.start(self._save(file))

    def stop(self) -> None:
        self._tasks.cancel()
        self._tell("")

    async def _save(self, file: QUrl) -> None:
        self._tell(await self._link.export(self._part(), file))

    def _tell(self, outcome: str) -> None:
        self._outcome = outcome
        self.changed.emit()
