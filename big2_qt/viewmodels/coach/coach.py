"""The way to the coach's view models."""

from random import Random

from PySide6.QtCore import Property, QObject

from big2_qt.services.storage import Storage
from big2_qt.services.studies import Studies
from big2_qt.services.tasks import Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.habits import HabitsViewModel
from big2_qt.viewmodels.coach.history import HistoryViewModel
from big2_qt.viewmodels.coach.lines import LinesViewModel
from big2_qt.viewmodels.coach.puzzles import PuzzlesViewModel
from big2_qt.viewmodels.coach.review import ReviewViewModel
from big2_qt.viewmodels.coach.saved_deals import SavedDeals
from big2_qt.viewmodels.coach.transfer import TransferViewModel
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table import TableViewModel


@QmlElement
class CoachViewModel(QObject):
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
        deals = SavedDeals(storage, studies)
        self.review_view = ReviewViewModel(deals, worker, table, solo, self)
        self.lines_view = LinesViewModel(self.review_view, worker, rng, self)
        self.puzzles_view = PuzzlesViewModel(deals, worker, table, settings, rng, self)
        self.habits_view = HabitsViewModel(deals, settings, self)
        self.history_view = HistoryViewModel(studies, storage, solo, self)
        self.transfer_view = TransferViewModel(deals, worker, storage, self)

    review = Property(ReviewViewModel, lambda self: self.review_view, constant=True)
    puzzles = Property(PuzzlesViewModel, lambda self: self.puzzles_view, constant=True)
    lines = Property(LinesViewModel, lambda self: self.lines_view, constant=True)
    habits = Property(HabitsViewModel, lambda self: self.habits_view, constant=True)
    history = Property(HistoryViewModel, lambda self: self.history_view, constant=True)
    transfer = Property(TransferViewModel, lambda self: self.transfer_view, constant=True)

    def stop(self) -> None:
        self.review_view.stop()
        self.lines_view.stop()
        self.puzzles_view.stop()
        self.habits_view.stop()
        self.history_view.stop()
        self.transfer_view.stop()
