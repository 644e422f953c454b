"""The deal of the day: today's, the streak and the calendar."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import count

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.bots import Rival
from big2.career import streak
from big2.career.challenge import challenge_id
from big2.career.clock import Moment
from big2.career.daily import daily_record, day_of, hard_score, tricks_taken
from big2.career.occasions import Occasion
from big2.career.streak import Day
from big2.rules import Ruleset
from big2.table.match import Match
from big2.table.record import MatchRecord
from big2.table.solo import face_of
from big2.wording import translate
from big2.wording.names import level_name, rules_title
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.career import calendar
from big2_qt.viewmodels.career.calendar import CalendarDay, CalendarMonth
from big2_qt.viewmodels.career.logbook import Logbook
from big2_qt.viewmodels.career.versus import Comparison, contender
from big2_qt.viewmodels.rows import list_property, row_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import daily as words


@QmlElement
class DailyViewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        logbook: Logbook,
        solo: SoloViewModel,
        settings: SettingsViewModel,
        storage: Storage,
        worker: Worker,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._logbook = logbook
        self._solo = solo
        self._settings = settings
        self._storage = storage
        self._worker = worker
        self._tasks = Tasks()
        self._chosen: date | None = None
        self._month: date | None = None
        self._hard_scores: dict[str, int] = {}
        logbook.changed.connect(self.changed)

    stage = Property(str, lambda self: self._stage(), notify=changed)
    """Of today's deal: `open`, `begun`, `done` or `given-up`."""
    tileText = Property(str, lambda self: self._tile_text(), notify=changed)
    streak = Property(int, lambda self: self._streak, notify=changed)
    bestStreak = Property(int, lambda self: streak.best_streak(self._days), notify=changed)
    daysPlayed = Property(int, lambda self: len(self._results), notify=changed)
    week = list_property(
        CalendarDay, lambda self: calendar.last_week(self._results, self._today), changed
    )
    month = row_property(
        CalendarMonth, lambda s: calendar.month_of(s._results, s._first, s._today), changed
    )
    chosenDate = Property(str, lambda s: (s._chosen or s._today).isoformat(), notify=changed)
    comparison = row_property(Comparison, lambda self: self._comparison(), changed)

    @Slot()
    def showToday(self) -> None:
        self._chosen = self._month = None
        self.changed.emit()

    @Slot(str)
    def choose(self, day: str) -> None:
        """Shows the result of an earlier day. Any other day shows today's deal."""
        chosen = date.fromisoformat(day)
        self._chosen = chosen if chosen in self._results and chosen != self._today else None
        self._month = self._chosen and self._chosen.replace(day=1)
        self.changed.emit()

    @Slot(int)
    def turnMonth(self, step: int) -> None:
        self._month = (self._first + timedelta(31 if step > 0 else -1)).replace(day=1)
        self.changed.emit()

    @Slot()
    def play(self) -> None:
        self._logbook.look()
        settings, day = self._settings.state, self._todays
        if day is None:
            self._solo.take_up(self.record(settings.rules, settings.rules_name))
        elif day.attempt and self._stage() == "begun":
            self._tasks.start(self._carry_on(day.attempt.match_id))

    @Slot()
    def copyResult(self) -> None:
        if (day := self._todays) and day.own is not None:
            self._tasks.start(self._copy_result(day, day.own))

    def may_play(self, match_id: str) -> bool:
        """Whether this match can still be today's try."""
        begun = self._stage() == "begun" and streak.attempted(self._days, match_id) == self._todays
        return begun or self._todays is None

    def record(self, rules: Ruleset, rules_name: str) -> MatchRecord:
        """Today's deal, before its first move. It has other cards if its own came early.

        They do with a wrong clock, or in a challenge from a friend whose day begins sooner.
        """
        todays, duel = self._todays, self._logbook.progress.duel
        early = sum(day.day == self._today and day is not todays for day in self._days)
        terms = rules, rules_name, self._settings.player, self._today
        records = (daily_record(*terms, spare) for spare in count(early))
        return next(record for record in records if duel(challenge_id(record)).own is None)

    async def dressed(self, record: MatchRecord, plain: TableConnection) -> TableConnection:
        known = streak.attempted(self._days, record.id)
        hard = known.hard if known else await self._worker.run(hard_score, record)
        self._hard_scores[record.id] = hard
        now = self._logbook.look()
        if known is None and day_of(record.id) == now.day and self._todays is None:
            self._keep(streak.begun(self._days, record.id, now.day, hard, now))
        return replace(
            plain, verdict=lambda view: words.daily_verdict(view.sheet[0].scores[view.seat], hard)
        )

    def finished(self, match: Match) -> None:
        record, now = match.record, self._logbook.look()
        own = match.sheet[0].scores[record.own_seat]
        result = Day(day_of(record.id), self._hard_scores[record.id], own)
        self._keep(streak.finished(self._days, record.id, result, now))

    def discarded(self, match_id: str) -> None:
        self._keep(streak.given_up(self._days, match_id))

    async def recall(self) -> None:
        """Fills an empty calendar from the saved matches, which older versions kept alone."""
        if self._days:
            return
        days: tuple[Day, ...] = ()
        saved_ids = self._storage.with_matches(lambda store: store.finished_named(Occasion.DAILY))
        for match_id in await saved_ids or ():
            if match := await self._read(match_id):
                days = await self._with_saved(days, match)
        self._keep(days)

    def stop(self) -> None:
        self._tasks.cancel()

    @property
    def _days(self) -> tuple[Day, ...]:
        return self._logbook.progress.days

    @property
    def _results(self) -> dict[date, Day]:
        return calendar.results_by_day(self._days)

    @property
    def _today(self) -> date:
        return self._logbook.now.day

    @property
    def _todays(self) -> Day | None:
        return streak.todays(self._days, self._logbook.now)

    @property
    def _first(self) -> date:
        return self._month or self._today.replace(day=1)

    @property
    def _streak(self) -> int:
        return streak.current_streak(self._days, self._logbook.now)

    def _keep(self, days: tuple[Day, ...]) -> None:
        self._logbook.keep(replace(self._logbook.progress, days=days))

    def _stage(self) -> str:
        if (day := self._todays) is None:
            return "open"
        if day.own is not None:
            return "done"
        return "begun" if day.attempt and not day.attempt.given_up else "given-up"

    def _summary(self) -> str:
        day = self._todays
        if day and day.own is not None:
            return words.against_hard(day.own, day.hard)
        return {
            "open": translate("Daily", "Can you beat Hard?"),
            "begun": translate("Daily", "Not finished yet"),
            "given-up": translate("Daily", "Given up"),
        }[self._stage()]

    def _tile_text(self) -> str:
        """The marks beside it show whether today's deal is done."""
        return words.streak_text(self._streak) if self._streak else self._summary()

    def _comparison(self) -> Comparison:
        day = self._results.get(self._chosen) if self._chosen else self._todays
        own, hard = (day.own, day.hard) if day and day.own is not None else (None, None)
        settings, note = self._settings.state, translate("Daily", "A new deal comes tomorrow.")
        if self._chosen:
            note = ""
        elif self._stage() in ("open", "begun"):
            note = translate(
                "Daily",
                "Everyone with your rules gets these cards. One try, with no hints or undo.",
            )
        return Comparison(
            title=words.long_date(self._chosen or self._today),
            own=contender(translate("Names", "You"), settings.avatar, own),
            other=contender(level_name("hard"), face_of(Rival.DRAGON), hard),
            verdict=self._summary() if own is None else words.against_hard(own, hard or 0),
            note=note,
            match_id=day.attempt.match_id if day and day.attempt and own is not None else "",
        )

    async def _read(self, match_id: str) -> Match | None:
        saved = await self._storage.with_matches(lambda store: store.read(match_id))
        return saved.match if saved else None

    async def _with_saved(self, days: tuple[Day, ...], match: Match) -> tuple[Day, ...]:
        """Of a day's deals under several rule sets, the first is kept."""
        record = match.record
        day, begun = day_of(record.id), Moment.of(record.started_at)
        if any(each.day == day for each in days):
            return days
        hard = await self._worker.run(hard_score, record)
        result = Day(day, hard, match.sheet[0].scores[record.own_seat])
        days = streak.begun(days, record.id, day, hard, begun)
        return streak.finished(days, record.id, result, begun)

    async def _carry_on(self, match_id: str) -> None:
        if match := await self._read(match_id):
            self._solo.take_up(match.record)
        else:
            self.discarded(match_id)

    async def _copy_result(self, day: Day, own: int) -> None:
        match = await self._read(day.attempt.match_id) if day.attempt else None
        rules = rules_title(match.record.rules, match.record.rules_name) if match else ""
        tricks = tricks_taken(match.record) if match else []
        verdict = words.against_hard(own, day.hard)
        line = words.chat_line(day.day, rules, verdict, tricks, self._streak)
        QGuiApplication.clipboard().setText(line)
