"""The club that the Online screen opens on, and all that a member or an organiser can change."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Property, QDate, QDateTime, QObject, QTime, Signal, Slot

from big2.protocol import clubs as wire
from big2.protocol.answers import rules_of
from big2.protocol.fields import MAX_TITLE_LENGTH
from big2.protocol.lobby import Terms
from big2.protocol.text import plain_text
from big2.table.record import MatchRecord
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.club.comparison import ComparisonViewModel
from big2_qt.viewmodels.online.club.event import EventViewModel
from big2_qt.viewmodels.online.club.link import ClubLink
from big2_qt.viewmodels.online.club.rows import ClubDay, ShownClub, club_day, shown_club
from big2_qt.viewmodels.online.club.standings import StandingsViewModel
from big2_qt.viewmodels.online.rows import ListEntry
from big2_qt.viewmodels.rows import list_property, row_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording import clubs as words
from big2_qt.wording import translate

_DAYS_SHOWN = 7
_MINUTE_STEP = 15


@dataclass(frozen=True, slots=True)
class ClubState:
    offered: bool = False
    club: ShownClub | None = None
    clubs: tuple[ListEntry, ...] = ()
    problem: str = ""
    days: tuple[ClubDay, ...] = ()
    returning_to: str = ""


@QmlElement
class ClubViewModel(QObject):
    changed = Signal()
    done = Signal()
    """The server has made the change that was asked for."""

    def __init__(
        self,
        link: ClubLink,
        settings: SettingsViewModel,
        join: Callable[[str], None],
        lend: Callable[[MatchRecord], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.state = ClubState()
        self.standings_view = StandingsViewModel(link, self)
        self.event_view = EventViewModel(link, self)
        self.comparison_view = ComparisonViewModel(link, lend, self)
        self._link = link
        self._settings = settings
        self._join = join
        self._changes = 0
        self._club_id = ""
        self._sits_down = False
        self._week = 0
        self._returning_to = ""

    standings = Property(StandingsViewModel, lambda self: self.standings_view, constant=True)
    duplicate = Property(EventViewModel, lambda self: self.event_view, constant=True)
    comparison = Property(ComparisonViewModel, lambda self: self.comparison_view, constant=True)
    offered = Property(bool, shown("offered"), notify=changed)
    current = row_property(ShownClub, shown("club"), changed)
    clubs = list_property(ListEntry, shown("clubs"), changed)
    problem = Property(str, shown("problem"), notify=changed)
    days = list_property(ClubDay, shown("days"), changed)
    returningTo = Property(str, shown("returning_to"), notify=changed)
    lastWeek = Property(int, lambda _: wire.MAX_DAYS_AHEAD // _DAYS_SHOWN - 1, constant=True)
    minuteStep = Property(int, lambda _: _MINUTE_STEP, constant=True)
    mostRounds = Property(int, lambda _: wire.MAX_ROUNDS, constant=True)
    mostDeals = Property(int, lambda _: wire.MAX_ROUND_DEALS, constant=True)

    @Slot()
    def lookUp(self) -> None:
        self._link.look_up(wire.GetClub(None))

    @Slot(str)
    def choose(self, club_id: str) -> None:
        self._link.look_up(wire.GetClub(club_id))

    @Slot()
    def forgetProblem(self) -> None:
        self._link.clubs.problem = None
        self.refresh()

    @Slot(str, int, str, int, result=str)
    def found(self, name: str, turn_seconds: int, season: str, weeks: int) -> str:
        """Why it was not asked for, or nothing."""
        terms = Terms(_title(name), *self._settings.state.hosted_rules, turn_seconds)
        if terms.name:
            self._change(wire.FoundClub(terms, _title(season), _after(weeks)))
        return "" if terms.name else translate("Club", "Give the club a name.")

    @Slot(str, int, bool, result=str)
    def changeTerms(self, name: str, turn_seconds: int, new_rules: bool) -> str:
        if (club := self._link.clubs.club) is None:
            return words.problem_text(wire.ClubReason.NO_SUCH_CLUB)
        kept = rules_of(club.rules), club.rules_name
        rules, rules_name = self._settings.state.hosted_rules if new_rules else kept
        if rules is None:
            return words.problem_text(wire.ClubReason.NEWER_RULES)
        terms = Terms(_title(name), rules, rules_name, turn_seconds)
        if terms.name:
            self._change(wire.ChangeClub(club.id, terms))
        return "" if terms.name else translate("Club", "Give the club a name.")

    @Slot(str, int)
    def beginSeason(self, name: str, weeks: int) -> None:
        self._change(wire.BeginSeason(self._club_id, _title(name), _after(weeks)))

    @Slot()
    def renewLinks(self) -> None:
        self._change(wire.RenewLinks(self._club_id))

    @Slot()
    def leave(self) -> None:
        self._change(wire.LeaveClub(self._club_id))

    @Slot(int)
    def showWeek(self, week: int) -> None:
        self._week = week
        self.refresh()

    @Slot(int, int, result=str)
    def timeText(self, days_ahead: int, minute: int) -> str:
        moment = _moment(days_ahead, minute)
        return translate("Club", "Now") if _is_now(moment) else words.time_text(moment)

    @Slot(str, int, int)
    def bookTable(self, name: str, days_ahead: int, minute: int) -> None:
        self._book(name, days_ahead, minute, None)

    @Slot(str, int, int, int, int, int)
    def bookEvent(
        self, name: str, days_ahead: int, minute: int, rounds: int, deals: int, interval: int
    ) -> None:
        self._book(name, days_ahead, minute, wire.EventFormat(rounds, deals, interval))

    @Slot()
    def playNow(self) -> None:
        self._change(wire.Book(self._club_id, "", None, None))
        self._sits_down = True

    @Slot(str, bool)
    def attend(self, booking_id: str, coming: bool) -> None:
        self._change(wire.Attend(booking_id, coming))

    @Slot(str)
    def callOff(self, booking_id: str) -> None:
        self._change(wire.CallOff(booking_id))

    @Slot(str)
    def returnTo(self, event_id: str) -> None:
        """Has the Online screen open that event, which it then takes back with the empty text."""
        self._returning_to = event_id
        self.refresh()

    def refresh(self) -> None:
        clubs, server = self._link.clubs, self._link.server
        club, today = clubs.club, QDate.currentDate().addDays(_DAYS_SHOWN * self._week)
        made, moved = clubs.changes > self._changes, club is not None and club.id != self._club_id
        self._changes, self._club_id = clubs.changes, club.id if club else ""
        listed = (ListEntry(c.id, c.name, "", lit=c.id == self._club_id) for c in clubs.names)
        state = ClubState(
            offered=clubs.offered,
            club=shown_club(club, server) if club and server else None,
            clubs=tuple(listed),
            problem=words.problem_text(clubs.problem) if clubs.problem else "",
            days=tuple(club_day(today.addDays(ahead)) for ahead in range(_DAYS_SHOWN)),
            returning_to=self._returning_to,
        )
        publish(self, state)
        for part in (self.standings_view, self.event_view, self.comparison_view):
            part.refresh()
        if moved:
            self.standings_view.showSeason(0)
        if made:
            self._follow_up(club)

    def stop(self) -> None:
        self.standings_view.export_view.stop()
        self.event_view.export_view.stop()

    def _book(self, name: str, days_ahead: int, minute: int, plan: wire.EventFormat | None) -> None:
        """`minute` is of the day, on this device's clock."""
        moment = _moment(days_ahead, minute)
        starts_at = None if _is_now(moment) else moment.toSecsSinceEpoch()
        self._change(wire.Book(self._club_id, _title(name), starts_at, plan))

    def _change(self, change: wire.ClubChange) -> None:
        self._sits_down = False
        self._link.change(change)
        self.refresh()

    def _follow_up(self, club: wire.Club | None) -> None:
        sits_down, self._sits_down = self._sits_down, False
        self.done.emit()
        tables = [each for each in club.bookings if each.open and each.coming] if club else []
        if sits_down and tables:
            self._join(tables[-1].id)


def _title(text: str) -> str:
    return plain_text(text, MAX_TITLE_LENGTH)


def _moment(days_ahead: int, minute: int) -> QDateTime:
    return QDateTime(QDate.currentDate().addDays(days_ahead), QTime(*divmod(minute, 60)))


def _is_now(moment: QDateTime) -> bool:
    """Times are offered in steps, and the step that is under way stands for now."""
    return 0 <= moment.secsTo(QDateTime.currentDateTime()) < 60 * _MINUTE_STEP


def _after(weeks: int) -> float | None:
    """At the end of the last day. 0 is a season with no end."""
    return _moment(7 * weeks, 24 * 60 - 1).toSecsSinceEpoch() if weeks else None
