"""The days of the deal of the day, laid out as a month and as the last week."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta

from PySide6.QtCore import QLocale

from big2.career.streak import Day
from big2.wording import translate
from big2_qt.viewmodels.rows import Row
from big2_qt.wording.daily import against_hard, long_date


class CalendarDay(Row):
    date: str
    """Empty for a place before the month's first day."""
    number: int = 0
    played: bool = False
    matched: bool = False
    """The player scored at least what Hard did."""
    today: bool = False
    future: bool = False
    description: str = ""


class CalendarMonth(Row):
    title: str
    weekdays: list[str]
    days: list[CalendarDay]
    has_earlier: bool
    has_later: bool


_BLANK = CalendarDay("")


def results_by_day(days: Sequence[Day]) -> dict[date, Day]:
    return {day.day: day for day in days if day.own is not None}


def last_week(results: dict[date, Day], today: date) -> list[CalendarDay]:
    return [_cell(results, today - timedelta(back), today) for back in reversed(range(7))]


def month_of(results: dict[date, Day], first: date, today: date) -> CalendarMonth:
    """`first` is the month's first day. Weeks begin on the day that the player's locale says."""
    locale = QLocale()
    monday_offset = locale.firstDayOfWeek().value - 1
    numbers = calendar.Calendar(monday_offset).itermonthdays(first.year, first.month)
    narrow = QLocale.FormatType.NarrowFormat
    title = translate("Daily", "{month} {year}")
    return CalendarMonth(
        title=title.format(month=locale.standaloneMonthName(first.month), year=first.year),
        weekdays=[locale.standaloneDayName((monday_offset + n) % 7 + 1, narrow) for n in range(7)],
        days=[_cell(results, first.replace(day=n), today) if n else _BLANK for n in numbers],
        has_earlier=any(day < first for day in results),
        has_later=first < today.replace(day=1),
    )


def _cell(results: dict[date, Day], day: date, today: date) -> CalendarDay:
    result = results.get(day)
    own, hard = (result.own, result.hard) if result else (None, 0)
    verdict = "" if own is None else against_hard(own, hard)
    return CalendarDay(
        date=day.isoformat(),
        number=day.day,
        played=own is not None,
        matched=own is not None and own >= hard,
        today=day == today,
        future=day > today,
        description=" · ".join(filter(None, (long_date(day), verdict))),
    )
