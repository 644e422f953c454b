"""The player's rating, records and achievements, kept up to date as deals are studied."""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.protocol.view import Phase
from big2.review.rating import Course, course
from big2_qt.services.storage import Storage
from big2_qt.services.studies import Studies
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.profile_page import Medal, ProfilePage, Standing, profile_page
from big2_qt.viewmodels.rows import list_property, row_property
from big2_qt.viewmodels.snapshot import publish
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.wording.profile import rating_change

if TYPE_CHECKING:
    from big2.store.matches import MatchStore


def _course_before(store: "MatchStore", match_id: str) -> Course | None:
    """None for a match without a rated deal."""
    earlier = store.rated_before(match_id)
    return None if earlier is None else course(store.rated_deals().evidence[:earlier])


@QmlElement
class ProfileViewModel(QObject):
    changed = Signal()
    dealFound = Signal(str, int)

    def __init__(
        self, studies: Studies, storage: Storage, table: TableViewModel, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.state: ProfilePage | None = None
        self._standing: Standing | None = None
        self._studies = studies
        self._storage = storage
        self._table = table
        self._tasks = Tasks()
        self._opened_at = time.time()
        self._told: set[str] = set()
        self._news: set[str] = set()
        self._before: dict[str, Course | None] = {}
        studies.progressed.connect(lambda: self._tasks.start(self._refresh()))
        self.refresh()

    page = row_property(ProfilePage, lambda self: self.state, changed)
    news = list_property(Medal, lambda self: self._fresh_medals(), changed)
    hasNews = Property(bool, lambda self: bool(self._fresh_medals()), notify=changed)
    matchChange = Property(str, lambda self: self._match_change(), notify=changed)

    @Slot()
    def refresh(self) -> None:
        """A screen asks as it comes up, since a match may have been deleted or taken back."""
        self._tasks.start(self._refresh())
        self._studies.wake()

    @Slot()
    def dismissNews(self) -> None:
        self._news = set()
        self.changed.emit()

    @Slot(str)
    def findDeal(self, feat: str) -> None:
        self._tasks.start(self._find_deal(feat))

    def retranslate(self) -> None:
        if self._standing is not None:
            publish(self, profile_page(self._standing))

    def stop(self) -> None:
        self._tasks.cancel()

    def _fresh_medals(self) -> list[Medal]:
        return [each for each in self.state.medals if each.id in self._news] if self.state else []

    def _match_change(self) -> str:
        """What the match that has ended on the table did to the rating."""
        before = self._before.get(self._table.state.match_id)
        after = self._standing.course.latest if self._standing else None
        return rating_change(before.latest, after) if before and after else ""

    async def _refresh(self) -> None:
        standing = await self._storage.with_matches(Standing.read)
        if standing is None:
            return
        self._standing, self.state = standing, profile_page(standing)
        # What an older deal earned is no news, though it may only now have been found.
        fresh = {name for name, each in standing.feats.items() if each.first_at >= self._opened_at}
        self._news |= fresh - self._told
        self._told = fresh
        self.changed.emit()
        frame = self._table.session.frame if self._table.session else None
        if frame and frame.view.phase is Phase.MATCH_OVER:
            match_id = self._table.state.match_id
            before = await self._storage.with_matches(lambda s: _course_before(s, match_id))
            self._before = {match_id: before}
            self.changed.emit()

    async def _find_deal(self, feat: str) -> None:
        if found := await self._storage.with_matches(lambda store: store.best_deal(feat)):
            self.dealFound.emit(*found)
