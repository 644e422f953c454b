"""One saved deal: its story, its replay, and the coach's verdict on each decision."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.review.practice import retry_record
from big2.review.turns import ReviewedTurn, finished_deals, review
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.pages.review import ReviewMoment, ReviewPages, ReviewSummary
from big2_qt.viewmodels.coach.pages.story import DealStory
from big2_qt.viewmodels.coach.saved_deals import SavedDeals
from big2_qt.viewmodels.rows import row_property
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table import TableViewModel


@QmlElement
class ReviewViewModel(QObject):
    changed = Signal()
    moved = Signal()
    resumed = Signal()
    """The review has opened at the move that was left for a retry."""

    def __init__(
        self,
        deals: SavedDeals,
        worker: Worker,
        table: TableViewModel,
        solo: SoloViewModel,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.pages: ReviewPages | None = None
        self._deals = deals
        self._worker = worker
        self._table = table
        self._solo = solo
        self._tasks = Tasks()
        self._missing = False
        self._at = 0
        self._seat = 0
        self._all_up = False
        self._retried: dict[tuple[str, int], int] = {}

    missing = Property(bool, lambda self: self._missing, notify=changed)
    summary = row_property(ReviewSummary, lambda self: self.pages and self.pages.summary, changed)
    story = row_property(DealStory, lambda self: self.pages and self.pages.story, changed)
    moment = row_property(ReviewMoment, lambda self: self._moment(), moved)
    allUp = Property(bool, lambda self: self._all_up, notify=moved)
    canRetry = Property(bool, lambda self: self._can_retry(), notify=moved)

    @property
    def choice(self) -> ReviewedTurn | None:
        """The player's decision that comes next at this point of the replay, if one does."""
        return self.pages.choices.get(self._at) if self.pages else None

    @Slot(str, int)
    def open(self, match_id: str, deal: int) -> None:
        self.stop()
        left_at = self._retried.pop((match_id, deal), None)
        self.pages, self._missing = None, False
        self._at = left_at or 0
        self._show()
        self._tasks.start(self._review(match_id, deal, resuming=left_at is not None))

    @Slot()
    def stop(self) -> None:
        self._tasks.cancel()

    @Slot(int)
    def goTo(self, moves: int) -> None:
        if self.pages and 0 <= moves <= self.pages.moves and moves != self._at:
            self._at = moves
            self.moved.emit()

    @Slot()
    def nextDecision(self) -> None:
        if self.pages:
            self.goTo(self.pages.decision_after(self._at))

    @Slot(int)
    def lookFrom(self, seat: int) -> None:
        """Choosing a seat again goes back to the player's own."""
        if self.pages:
            self._seat = self.pages.record.own_seat if seat == self._seat else seat
            self.moved.emit()

    @Slot(bool)
    def setAllUp(self, all_up: bool) -> None:
        self._all_up = all_up
        self.moved.emit()

    @Slot()
    def retry(self) -> None:
        if self.pages and self._can_retry():
            moves = self.pages.turn_to_retry(self._at) or 0
            record, deal = self.pages.record, self.pages.number
            self._retried = {(record.id, deal): self._at}
            self._solo.retry(retry_record(record, deal, moves), (record.id, deal))

    def _can_retry(self) -> bool:
        """Not from a table of people, since retrying gets up from it."""
        table = self._table
        free = table.session is None or table.state.practice
        return free and self.pages is not None and self.pages.turn_to_retry(self._at) is not None

    def _moment(self) -> ReviewMoment | None:
        return self.pages.moment(self._at, self._seat, all_up=self._all_up) if self.pages else None

    def _show(self) -> None:
        self.changed.emit()
        self.moved.emit()

    async def _review(self, match_id: str, deal: int, *, resuming: bool) -> None:
        record = await self._deals.record(match_id)
        if record is None or not 0 < deal <= len(await self._worker.run(finished_deals, record)):
            self._missing = True
            self._show()
            return
        # A turn at a time, so that leaving stops it and no bot waits long.
        pending, turns = review(record.rules, record.deals[deal - 1], record.own_seat), []
        while turn := await self._worker.run(next, pending, None):
            turns.append(turn)
        self.pages = await self._worker.run(ReviewPages, record, deal, turns)
        self._seat = record.own_seat
        self._show()
        if resuming:
            self.resumed.emit()
