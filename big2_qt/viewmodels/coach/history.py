"""Past matches a page at a time, and how the player's results have moved."""

from PySide6.QtCore import QObject, Signal, Slot

from big2_qt.services.storage import Storage
from big2_qt.services.studies import Studies
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.pages.history import HistoryPage, ListedMatch, history_page
from big2_qt.viewmodels.rows import row_property
from big2_qt.viewmodels.snapshot import publish
from big2_qt.viewmodels.solo import SoloViewModel


@QmlElement
class HistoryViewModel(QObject):
    changed = Signal()

    def __init__(
        self, studies: Studies, storage: Storage, solo: SoloViewModel, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.state: HistoryPage | None = None
        self._chosen: ListedMatch | None = None
        self._studies = studies
        self._storage = storage
        self._solo = solo
        self._tasks = Tasks()
        self._wanted = "", "", 0
        self._open = False
        studies.progressed.connect(self._follow)

    page = row_property(HistoryPage, lambda self: self.state, changed)
    chosen = row_property(ListedMatch, lambda self: self._chosen, changed)

    @Slot(str, result=bool)
    def choose(self, match_id: str) -> bool:
        """False for a match that has left the list."""
        listed = {match.id: match for match in self.state.matches} if self.state else {}
        self._chosen = listed.get(match_id)
        self.changed.emit()
        return self._chosen is not None

    @Slot()
    def open(self) -> None:
        self.stop()
        self._open = True
        self._follow()
        self._studies.wake()

    @Slot()
    def stop(self) -> None:
        self._open = False
        self._tasks.cancel()

    @Slot(str, str, int)
    def select(self, opponents: str, rules_code: str, page: int) -> None:
        """Empty text allows any."""
        self._wanted = opponents, rules_code, page
        self._tasks.start(self._refresh())

    @Slot(str)
    def discard(self, match_id: str) -> None:
        self._solo.discard(match_id)
        self._tasks.start(self._refresh())

    def _follow(self) -> None:
        if self._open:
            self._tasks.start(self._refresh())

    async def _refresh(self) -> None:
        wanted = self._wanted
        page = await self._storage.with_matches(lambda store: history_page(store, *wanted))
        publish(self, page)
