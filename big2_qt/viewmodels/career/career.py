"""Holds the career's view models, and passes each special match to the one that runs it."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Qt, QTimer, Signal, Slot

from big2.career.clock import DAY
from big2.career.daily import day_of
from big2.career.occasions import Occasion, occasion_of, rival_of
from big2.career.progress import Progress
from big2.table.match import Match
from big2.table.record import MatchRecord
from big2_qt.services.storage import Storage
from big2_qt.services.stored import Stored
from big2_qt.services.tasks import Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.career.challenges import ChallengesViewModel
from big2_qt.viewmodels.career.daily import DailyViewModel
from big2_qt.viewmodels.career.ladder import LadderViewModel
from big2_qt.viewmodels.career.logbook import Logbook
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording.occasions import occasion_title


@QmlElement
class CareerViewModel(QObject):
    returned = Signal(str)
    """The player has left a finished match for this screen."""

    def __init__(
        self,
        stored: Stored[Progress],
        table: TableViewModel,
        solo: SoloViewModel,
        settings: SettingsViewModel,
        storage: Storage,
        worker: Worker,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.logbook = logbook = Logbook(stored, self)
        self.ladder_view = LadderViewModel(logbook, solo, settings, self)
        self.daily_view = daily = DailyViewModel(logbook, solo, settings, storage, worker, self)
        self.challenges_view = ChallengesViewModel(logbook, daily, solo, settings, storage, self)
        self._table = table
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(self.refresh)
        self.refresh()

    ladder = Property(LadderViewModel, lambda self: self.ladder_view, constant=True)
    daily = Property(DailyViewModel, lambda self: self.daily_view, constant=True)
    challenges = Property(ChallengesViewModel, lambda self: self.challenges_view, constant=True)

    async def dressed(self, record: MatchRecord, plain: TableConnection) -> TableConnection:
        titled = replace(
            plain, title=occasion_title(record.id), on_rematch=lambda: self._go_on(record)
        )
        if rival := rival_of(record.id):
            return self.ladder_view.dressed(rival, titled)
        if occasion_of(record.id) is Occasion.DAILY:
            titled = await self.daily_view.dressed(record, titled)
        return self.challenges_view.dressed(record, titled)

    def finished(self, match: Match) -> None:
        occasion = occasion_of(match.record.id)
        if occasion is Occasion.LADDER:
            self.ladder_view.finished(match)
            return
        if occasion is Occasion.DAILY:
            self.daily_view.finished(match)
        self.challenges_view.note(match.record, 1)

    def discarded(self, match_id: str) -> None:
        self.daily_view.discarded(match_id)

    def stop(self) -> None:
        self._midnight.stop()
        self.daily_view.stop()
        self.challenges_view.stop()

    @Slot()
    def refresh(self) -> None:
        """Reads the clock, now and again at midnight."""
        now = self.logbook.look()
        self._midnight.start(round(1000 * (DAY + 1 - (now.at + now.offset) % DAY)))

    def _go_on(self, record: MatchRecord) -> None:
        self._table.get_up()
        occasion = occasion_of(record.id)
        if occasion is Occasion.LADDER:
            self.returned.emit("Rivals")
        elif occasion is Occasion.CHALLENGE or self.challenges_view.friends_with(record):
            self.returned.emit("Challenges")
        else:
            self.daily_view.choose(day_of(record.id).isoformat())  # Midnight may have passed.
            self.returned.emit("Daily")
