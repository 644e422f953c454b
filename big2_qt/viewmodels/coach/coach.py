"""The coach's own screen, with the deal of the day, and the way to its other view models."""

from dataclasses import replace
from datetime import date
from random import Random

from PySide6.QtCore import Property, QDate, QLocale, QObject, Signal, Slot

from big2.protocol.view import Phase
from big2.review.practice import daily_record, hard_score
from big2.table.record import MatchRecord
from big2.wording.scores import signed
from big2_qt.services.storage import Storage
from big2_qt.services.studies import Studies
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.history import HistoryViewModel
from big2_qt.viewmodels.coach.pages.diagram import numbers
from big2_qt.viewmodels.coach.puzzles import PuzzlesViewModel
from big2_qt.viewmodels.coach.review import ReviewViewModel
from big2_qt.viewmodels.coach.saved_deals import SavedDeals
from big2_qt.viewmodels.coach.transfer import TransferViewModel
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table import TableViewModel


class DailyDeal(Row):
    match_id: str
    day: str
    own_avatar: int
    hard_avatar: int
    cards: list[int]
    """The best five of the player's hand."""
    begun: bool
    done: bool = False
    own: str = ""
    hard: str = ""
    own_points: int = 0
    hard_points: int = 0


@QmlElement
class CoachViewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        table: TableViewModel,
        solo: SoloViewModel,
        settings: SettingsViewModel,
        storage: Storage,
        worker: Worker,
        studies: Studies,
        rng: Random,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.state: DailyDeal | None = None
        deals = SavedDeals(storage, studies)
        self.review_view = ReviewViewModel(deals, worker, table, solo, self)
        self.puzzles_view = PuzzlesViewModel(deals, worker, settings, rng, self)
        self.history_view = HistoryViewModel(studies, storage, solo, self)
        self.transfer_view = TransferViewModel(deals, worker, storage, self)
        self._solo = solo
        self._settings = settings
        self._storage = storage
        self._worker = worker
        self._tasks = Tasks()

    review = Property(ReviewViewModel, lambda self: self.review_view, constant=True)
    puzzles = Property(PuzzlesViewModel, lambda self: self.puzzles_view, constant=True)
    history = Property(HistoryViewModel, lambda self: self.history_view, constant=True)
    transfer = Property(TransferViewModel, lambda self: self.transfer_view, constant=True)
    daily = row_property(DailyDeal, lambda self: self.state, changed)

    @Slot()
    def refresh(self) -> None:
        self._tasks.start(self._refresh())

    @Slot()
    def playDaily(self) -> None:
        self._tasks.start(self._play_daily())

    def stop(self) -> None:
        self._tasks.cancel()
        for part in (self.review_view, self.puzzles_view, self.history_view, self.transfer_view):
            part.stop()

    def _today(self) -> MatchRecord:
        settings = self._settings
        state = settings.state
        return daily_record(state.rules, state.rules_name, settings.player, date.today())

    async def _refresh(self) -> None:
        today = self._today()
        saved = await self._storage.with_matches(lambda store: store.read(today.id))
        daily = DailyDeal(
            match_id=today.id,
            day=QLocale().toString(QDate.currentDate(), QLocale.FormatType.LongFormat),
            own_avatar=today.players[today.own_seat].avatar,
            hard_avatar=today.players[today.own_seat - 1].avatar,
            cards=numbers(today.rules, today.deals[0].hands[today.own_seat])[-5:],
            begun=saved is not None,
        )
        if saved and saved.match.phase is Phase.MATCH_OVER:
            own = saved.match.sheet[0].scores[today.own_seat]
            hard = await self._worker.run(hard_score, today)
            daily = replace(
                daily,
                done=True,
                own=signed(own),
                hard=signed(hard),
                own_points=own,
                hard_points=hard,
            )
        publish(self, daily)

    async def _play_daily(self) -> None:
        today = self._today()
        saved = await self._storage.with_matches(lambda store: store.read(today.id))
        self._solo.take_up(saved.match.record if saved else today)
