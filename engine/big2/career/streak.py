"""The days on which the player took the deal of the day, and the streak that they make.

A day adds to the streak if a midnight has really passed since the one before, in the time zone of
that one. The streak ends at the second midnight, which a traveller has as many more hours to
reach as their clocks have moved.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from big2.career.clock import Moment
from big2.protocol.fields import Count, Identifier, Score

MAX_DAYS = 7_000
# The latest days are counted afresh whenever the clock is read, from the moments of twice as many.
_OPEN_DAYS = 20


@dataclass(frozen=True, slots=True)
class Attempt:
    """What is kept of a day only while it is recent."""

    match_id: Identifier
    begun: Moment
    given_up: bool = False
    late: bool = False
    """It was finished so long after it was begun that it is no part of a streak."""
    stayed: bool = False
    """The streak was seen to run out in this time zone, so travel cannot bring it back."""


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    hard: Score
    own: Score | None = None
    """None until the deal is finished."""
    streak: Count = 0
    """The length of the streak that ends with this day."""
    attempt: Attempt | None = None


def observed(days: Sequence[Day], now: Moment) -> tuple[Day, ...]:
    """`days`, which are in the order that they were begun, in the light of the clock at `now`."""
    days = days[-MAX_DAYS:]
    seen = [replace(day, attempt=None) for day in days[: -2 * _OPEN_DAYS]]
    for number, day in enumerate(days[len(seen) :], len(seen)):
        attempt = day.attempt and _observed(day.attempt, now)
        seen.append(replace(day, attempt=attempt))
        if number >= len(days) - _OPEN_DAYS:
            seen[-1] = _counted(seen[-1], seen[-_OPEN_DAYS - 1 : -1])
    return tuple(seen)


def begun(days: Sequence[Day], match_id: str, day: date, hard: int, now: Moment) -> tuple[Day, ...]:
    return observed([*days, Day(day, hard, attempt=Attempt(match_id, now))], now)


def finished(days: Sequence[Day], match_id: str, result: Day, now: Moment) -> tuple[Day, ...]:
    """A deal whose beginning is not on record goes into the calendar, but into no streak."""
    day = attempted(days, match_id)
    if day is None or day.attempt is None:
        known = any(each.day == result.day and each.own is not None for each in days)
        return tuple(days) if known else (result, *days)
    if day.own is not None:
        return tuple(days)
    late = bool(day.attempt.begun.gaps_to(now)) and not _reaches(day.attempt, now)
    scored = replace(day, own=result.own, attempt=replace(day.attempt, late=late))
    return observed([scored if each is day else each for each in days], now)


def attempted(days: Sequence[Day], match_id: str) -> Day | None:
    return next((day for day in days if day.attempt and day.attempt.match_id == match_id), None)


def given_up(days: Sequence[Day], match_id: str) -> tuple[Day, ...]:
    """Its cards have been seen, so the deal is not offered again."""
    return tuple(
        replace(day, attempt=replace(day.attempt, given_up=True))
        if day.own is None and day.attempt and day.attempt.match_id == match_id
        else day
        for day in days
    )


def todays(days: Sequence[Day], now: Moment) -> Day | None:
    """A deal that was taken under today's date while the clock was wrong leaves today open."""
    taken = (day for day in reversed(days) if day.day == now.day)
    return next((day for day in taken if not day.attempt or day.attempt.begun.day == day.day), None)


def current_streak(days: Sequence[Day], now: Moment) -> int:
    recent = [(day.streak, day.attempt) for day in days[-_OPEN_DAYS:] if day.streak and day.attempt]
    alive = [streak for streak, attempt in recent if _reaches(attempt, now)]
    if not alive and recent and not recent[-1][1].begun.gaps_to(now):
        return recent[-1][0]  # The clock is behind, and the streak waits for it.
    return max(alive, default=0)


def best_streak(days: Sequence[Day]) -> int:
    return max((day.streak for day in days), default=0)


def _observed(attempt: Attempt, now: Moment) -> Attempt:
    ran_out = attempt.begun.offset == now.offset and not _reaches(attempt, now)
    stayed = attempt.stayed or (ran_out and bool(attempt.begun.gaps_to(now)))
    return replace(attempt, begun=attempt.begun.reset_by(now), stayed=stayed)


def _counted(day: Day, earlier: Sequence[Day]) -> Day:
    """From the best of the earlier days, so that one with a wrong date is simply passed over."""
    if day.attempt is None:
        return day
    if day.own is None or day.attempt.late:
        return replace(day, streak=0)
    moment = day.attempt.begun
    lengths = (
        before.streak + (before.day != day.day and _is_new_day(before.attempt, moment))
        for before in earlier
        if before.streak and before.attempt and _reaches(before.attempt, moment)
    )
    return replace(day, streak=max(lengths, default=1))


def _reaches(attempt: Attempt, later: Moment) -> bool:
    moment = attempt.begun
    travel = 0 if attempt.stayed else abs(later.offset - moment.offset)
    return any(moment.midnights_within(gap - travel) < 2 for gap in moment.gaps_to(later))


def _is_new_day(attempt: Attempt, later: Moment) -> bool:
    return any(attempt.begun.midnights_within(gap) for gap in attempt.begun.gaps_to(later))
