"""The player's two costliest habits, from the studies of their latest deals."""

from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.bots.stakes import stakes_for
from big2.review.habits import CHOICES, FACTS, FEWEST_DEALS, costliest_habits
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.saved_deals import SavedDeals
from big2_qt.viewmodels.rows import Row, list_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording import puzzles as words

_LATEST_DEALS = 100


class NamedHabit(Row):
    id: str
    name: str
    cost: str
    cure: str


@dataclass(frozen=True, slots=True)
class HabitsState:
    habits: tuple[NamedHabit, ...] = ()
    note: str = ""
    """Why there are none."""


@QmlElement
class HabitsViewModel(QObject):
    changed = Signal()

    def __init__(self, deals: SavedDeals, settings: SettingsViewModel, parent: QObject) -> None:
        super().__init__(parent)
        self.state = HabitsState()
        self._deals = deals
        self._settings = settings
        self._tasks = Tasks()
        deals.studies.progressed.connect(self.refresh)

    costliest = list_property(NamedHabit, shown("habits"), changed)
    note = Property(str, shown("note"), notify=changed)

    @Slot()
    def refresh(self) -> None:
        self._tasks.start(self._refresh())

    def stop(self) -> None:
        self._tasks.cancel()

    async def _refresh(self) -> None:
        tallies = await self._deals.storage.with_matches(
            lambda store: store.fact_totals(FACTS, _LATEST_DEALS)
        )
        totals = {name: (each.deals, each.total) for name, each in (tallies or {}).items()}
        deals, _ = totals.get(CHOICES, (0, 0))
        unit = stakes_for(self._settings.state.rules).unit
        habits = tuple(
            NamedHabit(
                id=each.habit.value,
                name=words.habit_name(each.habit),
                cost=words.habit_cost(each.cost * unit / deals, each.deals, deals),
                cure=words.habit_cure(each.habit),
            )
            for each in costliest_habits(totals)
        )
        publish(self, HabitsState(habits, "" if habits else words.no_habits(FEWEST_DEALS - deals)))
