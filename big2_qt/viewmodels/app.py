"""The composition root: it builds the services and view models, and hands each what it needs.

It is all that `Main.qml` is given, and it alone decides what is loaded late. What Home needs is
built at once, and the table just after the first frame. Any other feature is a `Lazy`, built when
the first of its screens opens.
"""

import asyncio
import random
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import Property, QObject, Signal, Slot

import big2
from big2.store.problems import StorageProblem
from big2_qt.services.lazy import Lazy
from big2_qt.services.storage import Storage
from big2_qt.services.stored import Stored
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.data_folder import DataFolderViewModel
from big2_qt.viewmodels.device import DeviceViewModel
from big2_qt.viewmodels.language import LanguageViewModel
from big2_qt.viewmodels.notices import NoticesViewModel
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.setup import SetupViewModel
from big2_qt.wording.problems import storage_problem_text

if TYPE_CHECKING:
    from big2.store.nearby import NearbyTables
    from big2.store.online import OnlineData
    from big2.table.local import LocalRoom, MatchSaver
    from big2.table.match import Match
    from big2_qt.services.studies import Studies
    from big2_qt.viewmodels.career.career import CareerViewModel
    from big2_qt.viewmodels.coach.coach import CoachViewModel
    from big2_qt.viewmodels.lan.nearby import NearbyViewModel
    from big2_qt.viewmodels.lesson import LessonViewModel
    from big2_qt.viewmodels.night.pass_and_play import PassAndPlayViewModel
    from big2_qt.viewmodels.online.online import OnlineViewModel
    from big2_qt.viewmodels.podium import PodiumViewModel
    from big2_qt.viewmodels.profile import ProfileViewModel
    from big2_qt.viewmodels.rules.rules import RulesViewModel
    from big2_qt.viewmodels.solo import SoloViewModel
    from big2_qt.viewmodels.table import TableViewModel
    from big2_qt.viewmodels.visit import VisitViewModel
else:
    # qmllint reads a property's type from the source, while at run time any QObject will do.
    CoachViewModel = NearbyViewModel = OnlineViewModel = RulesViewModel = VisitViewModel = QObject
    CareerViewModel = PodiumViewModel = LessonViewModel = ProfileViewModel = QObject
    PassAndPlayViewModel = SoloViewModel = TableViewModel = QObject


T = TypeVar("T")

_FIRST_DEAL_SECONDS = 0.2
"""A deal that was asked for during start-up has the interpreter to itself for this long."""


@QmlElement
class AppViewModel(QObject):
    loaded = Signal()
    """A feature has been built, so its property is no longer null."""
    tableBuilt = Signal()

    def __init__(
        self, folder: Path, pace: float, rng: random.Random | None, *, real_network: bool = False
    ) -> None:
        super().__init__()
        self.notices_view = notices = NoticesViewModel(self)
        self.storage = Storage(folder, self._report)
        self.data_view = DataFolderViewModel(self.storage, self)
        self.device_view = DeviceViewModel(self.storage, self)
        self.bot_thread = Worker("big2-bots")
        self.settings_view = settings = SettingsViewModel(self.storage, pace, self)
        self.language_view = LanguageViewModel(settings, notices, self)
        self.setup_view = SetupViewModel(settings, self.storage, self)
        self._could_continue = settings.state.can_continue and self.storage.ours
        self._table: TableViewModel | None = None
        self._solo: SoloViewModel | None = None
        self.lazy_career = self._lazy("career.career", self._build_career)
        self.lazy_visit = self._lazy("visit", self._build_visit)
        self.lazy_nearby = self._lazy("lan.nearby", self._build_nearby)
        self._nearby_tables = Lazy("big2.store.nearby", self._open_nearby_tables, self.storage)
        self.lazy_pass_and_play = self._lazy("night.pass_and_play", self._build_pass_and_play)
        self.lazy_online = self._lazy("online.online", self._build_online)
        self._online_data = Lazy("big2.store.online", self._open_online_data, self.storage)
        self._pace = pace
        self._real_network = real_network
        self._rng = rng
        self._tasks = Tasks()
        self.lazy_studies = Lazy("big2_qt.services.studies", self._build_studies, self.storage)
        self.lazy_coach = self._lazy("coach.coach", self._build_coach)
        self.lazy_lesson = self._lazy("lesson", self._build_lesson)
        self.lazy_rules = self._lazy("rules.rules", self._build_rules)
        self.lazy_podium = self._lazy("podium", self._build_podium)
        self.lazy_profile = self._lazy("profile", self._build_profile)
        self._needed_by: dict[str, Lazy[Any]] = {
            **dict.fromkeys(("Rivals", "Daily", "Challenges", "Settings"), self.lazy_career),
            "Nearby": self.lazy_nearby,
            "PassAndPlay": self.lazy_pass_and_play,
            "Online": self.lazy_online,
            "Rules": self.lazy_rules,
            "Help": self.lazy_rules,
            "FindRules": self.lazy_rules,
            "Coach": self.lazy_coach,
            "Review": self.lazy_coach,
            "Podium": self.lazy_podium,
            "History": self.lazy_coach,
            "Profile": self.lazy_profile,
        }

    notices = Property(NoticesViewModel, lambda self: self.notices_view, constant=True)
    settings = Property(SettingsViewModel, lambda self: self.settings_view, constant=True)
    language = Property(LanguageViewModel, lambda self: self.language_view, constant=True)
    setup = Property(SetupViewModel, lambda self: self.setup_view, constant=True)
    table = Property(TableViewModel, lambda self: self._table, notify=tableBuilt)
    solo = Property(SoloViewModel, lambda self: self._solo, notify=tableBuilt)
    couldContinue = Property(bool, lambda self: self._could_continue, constant=True)
    visit = Property(VisitViewModel, lambda self: self.lazy_visit.value, notify=loaded)
    nearby = Property(NearbyViewModel, lambda self: self.lazy_nearby.value, notify=loaded)
    passAndPlay = Property(
        PassAndPlayViewModel, lambda self: self.lazy_pass_and_play.value, notify=loaded
    )
    online = Property(OnlineViewModel, lambda self: self.lazy_online.value, notify=loaded)
    career = Property(CareerViewModel, lambda self: self.lazy_career.value, notify=loaded)
    coach = Property(CoachViewModel, lambda self: self.lazy_coach.value, notify=loaded)
    lesson = Property(LessonViewModel, lambda self: self.lazy_lesson.value, notify=loaded)
    rules = Property(RulesViewModel, lambda self: self.lazy_rules.value, notify=loaded)
    podium = Property(PodiumViewModel, lambda self: self.lazy_podium.value, notify=loaded)
    profile = Property(ProfileViewModel, lambda self: self.lazy_profile.value, notify=loaded)
    dataFolder = Property(DataFolderViewModel, lambda self: self.data_view, constant=True)
    device = Property(DeviceViewModel, lambda self: self.device_view, constant=True)
    version = Property(str, lambda _: big2.__version__, constant=True)

    @property
    def table_view(self) -> TableViewModel:
        return self._build_table()[0]

    @property
    def solo_view(self) -> SoloViewModel:
        return self._build_table()[1]

    @Slot()
    def play(self) -> None:
        """Home's two main buttons work even before `solo` has been built."""
        self.solo_view.play()

    @Slot()
    def resume(self) -> None:
        self.solo_view.resume("")

    @Slot(str, result=bool)
    def prepare(self, screen: str) -> bool:
        """Whether the screen can open now. If it cannot, ask again at `loaded`."""
        self._build_table()
        feature = self._needed_by.get(screen)
        if feature is None or feature.value is not None:
            return True
        self._tasks.start(feature.get())
        return False

    @Slot()
    def beginLesson(self) -> None:
        self._tasks.start(self._begin_lesson())

    def retranslate(self) -> None:
        """A view model that keeps worded state has a `retranslate`; the rest word on each read."""
        for view_model in self.findChildren(QObject):
            if hasattr(view_model, "retranslate"):
                view_model.retranslate()
            if hasattr(view_model, "changed"):
                view_model.changed.emit()
        self.solo_view.refresh()

    async def load_table(self) -> None:
        await self.storage.run(lambda: import_module("big2_qt.viewmodels.solo"))
        self._build_table()

    async def warm_up(self) -> None:
        """A first deal needs only the first of these, and its first move the second."""
        await self.storage.run(lambda: import_module("big2.table.local"))
        if self.table_view.session is not None:
            await asyncio.sleep(_FIRST_DEAL_SECONDS)
        await self.storage.load_database()
        await self.solo_view.recall()
        await self._return_to_nearby_table()
        await self._return_to_online_table()
        await self.lazy_career.get()
        await self.lazy_profile.get()

    def get_up(self) -> None:
        if self._table is not None:
            self._table.get_up()

    def close(self) -> None:
        self._tasks.cancel()
        self.get_up()
        if self._solo is not None:
            self._solo.stop()
        if self.lazy_visit.value is not None:
            self.lazy_visit.value.stop()
        for feature in dict.fromkeys(self._needed_by.values()):
            if feature.value is not None:
                feature.value.stop()
        if self.lazy_studies.value is not None:
            self.lazy_studies.value.stop()
        self.data_view.stop()
        self.bot_thread.shutdown(cancel_futures=True)
        self.storage.close()
        self.language_view.remove_translator()

    def _lazy(self, module: str, build: Callable[[], Awaitable[T]]) -> Lazy[T]:
        return Lazy(f"big2_qt.viewmodels.{module}", build, self.storage, self.loaded.emit)

    def _build_table(self) -> tuple[TableViewModel, SoloViewModel]:
        """Whoever wants them before `load_table` has finished waits for the imports."""
        if self._table is None or self._solo is None:
            from big2_qt.viewmodels.solo import SoloViewModel
            from big2_qt.viewmodels.table import TableViewModel

            self._table = TableViewModel(self.settings_view, self.bot_thread, self)
            parts = self._table, self.settings_view, self.storage, self.lazy_career.get
            self._solo = SoloViewModel(*parts, self._open_solo_room, self._could_continue, self)
            self.tableBuilt.emit()
        return self._table, self._solo

    def _open_solo_room(self, match: "Match", save: "MatchSaver | None") -> "LocalRoom":
        from big2.table.local import bots_on, solo_room

        bots = self.table_view.between_animations(bots_on(self.bot_thread, self._rng))
        return solo_room(match, bots, self._rng, save)

    async def _build_coach(self) -> CoachViewModel:
        from big2_qt.viewmodels.coach.coach import CoachViewModel

        parts = self.table_view, self.solo_view, self.settings_view, self.storage, self.bot_thread
        studies = await self.lazy_studies.get()
        return CoachViewModel(*parts, studies, self._rng or random.Random(), self)

    async def _build_studies(self) -> "Studies":
        from big2_qt.services.studies import Studies

        table, scores = self.table_view, self.table_view.scores_view

        def idle() -> bool:
            return table.session is None or scores.state.result_ready

        studies = Studies(self.storage, self.bot_thread, idle, self)
        for signal in (scores.changed, table.recorded, table.closed):
            signal.connect(studies.wake)
        studies.wake()
        return studies

    async def _build_career(self) -> CareerViewModel:
        from big2.store.career import CareerFile
        from big2_qt.viewmodels.career.career import CareerViewModel

        stored = await Stored.open(self.storage, self.storage.file(CareerFile))
        parts = self.table_view, self.solo_view, self.settings_view, self.storage, self.bot_thread
        career = CareerViewModel(stored, *parts, self)
        await career.daily_view.recall()
        return career

    async def _build_lesson(self) -> LessonViewModel:
        from big2_qt.viewmodels.lesson import LessonViewModel

        parts = self.table_view, self.solo_view, self.settings_view, self.bot_thread
        return LessonViewModel(*parts, self)

    async def _begin_lesson(self) -> None:
        (await self.lazy_lesson.get()).begin()

    async def _build_podium(self) -> PodiumViewModel:
        from big2_qt.viewmodels.podium import PodiumViewModel

        return PodiumViewModel(self.table_view, self.storage, self.bot_thread, self)

    async def _build_profile(self) -> ProfileViewModel:
        from big2_qt.viewmodels.profile import ProfileViewModel

        return ProfileViewModel(await self.lazy_studies.get(), self.storage, self.table_view, self)

    async def _build_visit(self) -> VisitViewModel:
        from big2_qt.viewmodels.visit import VisitViewModel

        parts = self.table_view, self.settings_view, self.notices_view, self.storage
        visits = VisitViewModel(*parts, self)
        await visits.tally_view.recall()
        return visits

    async def _build_nearby(self) -> NearbyViewModel:
        from big2_qt.viewmodels.lan.nearby import NearbyViewModel

        visits, tables = await self.lazy_visit.get(), await self._nearby_tables.get()
        parts = visits, self.settings_view, tables, self.storage, self.bot_thread
        return NearbyViewModel(*parts, self._pace, self._rng, self, real_network=self._real_network)

    async def _build_pass_and_play(self) -> PassAndPlayViewModel:
        from big2_qt.viewmodels.night.pass_and_play import PassAndPlayViewModel

        parts = self.table_view, self.settings_view, self.storage, self.bot_thread
        pass_and_play = PassAndPlayViewModel(*parts, self._rng, self)
        await pass_and_play.recall()
        return pass_and_play

    async def _build_online(self) -> OnlineViewModel:
        from big2_qt.services.tokens import TokenStore
        from big2_qt.viewmodels.online.online import OnlineViewModel

        visits, data = await self.lazy_visit.get(), await self._online_data.get()
        real, home = self._real_network, self.storage.data.location.home
        tokens = TokenStore(data, home, use_keyring=real and self.storage.ours)
        parts = visits, self.settings_view, self.notices_view, data, tokens
        return OnlineViewModel(*parts, self, real_network=real)

    async def _open_online_data(self) -> "Stored[OnlineData]":
        from big2.store.online import OnlineFile

        file = OnlineFile(self.storage.data.location.home, writable=self.storage.ours)
        return await Stored.open(self.storage, file)

    async def _return_to_online_table(self) -> None:
        if (await self._online_data.get()).value.interrupted:
            (await self.lazy_online.get()).resume()

    async def _open_nearby_tables(self) -> "Stored[NearbyTables]":
        from big2.store.nearby import NearbyFile

        return await Stored.open(self.storage, self.storage.file(NearbyFile))

    async def _return_to_nearby_table(self) -> None:
        if table_id := (await self._nearby_tables.get()).value.interrupted_table:
            (await self.lazy_nearby.get()).resume(table_id)

    async def _build_rules(self) -> RulesViewModel:
        from big2_qt.viewmodels.rules.rules import RulesViewModel

        return RulesViewModel(self.setup_view.library, self.storage, self)

    def _report(self, problem: StorageProblem) -> None:
        """Worded a moment later, since the first problems come before the language is known."""
        asyncio.get_running_loop().call_soon(
            lambda: self.notices_view.tell_once(storage_problem_text(problem, self.storage.folder))
        )
