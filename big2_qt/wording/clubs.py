"""Clubs, their standings and their duplicate events, in words."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from big2.protocol import clubs as wire
from big2.protocol.clubs import Booking, ClubReason, EventReport, EventStage, NotYet, Season
from big2.wording.clubs import event_name, progress_text
from big2_qt.wording import translate
from big2_qt.wording.history import day_text


def problem_text(problem: ClubReason | NotYet) -> str:
    if isinstance(problem, NotYet):
        text = translate("Club", "“{name}” is booked for {time}. It opens {minutes} minutes early.")
        early = wire.OPENS_EARLY_SECONDS // 60
        return text.format(name=problem.name, time=when_text(problem.starts_at), minutes=early)
    return {
        ClubReason.NO_SUCH_CLUB: translate(
            "Club", "You are not in that club, or its invite has changed. Ask for a new one."
        ),
        ClubReason.NO_SUCH_BOOKING: translate("Club", "That has been called off."),
        ClubReason.NO_SUCH_MEMBER: translate("Club", "That player has left the club."),
        ClubReason.NOT_ORGANISER: translate("Club", "Only an organiser can do that."),
        ClubReason.LAST_ORGANISER: translate("Club", "First make another member an organiser."),
        ClubReason.TOO_MANY_CLUBS: translate("Club", "You can be in {clubs} clubs at most."),
        ClubReason.TOO_MANY_BOOKINGS: translate(
            "Club", "Too much is booked already. Call something off first."
        ),
        ClubReason.TOO_OFTEN: translate("Club", "That is too many changes. Try again later."),
        ClubReason.CLUB_FULL: translate("Club", "That club is full, with {members} members."),
        ClubReason.EVENT_FULL: translate("Club", "That event is full, with {entrants} players."),
        ClubReason.BAD_TIME: translate("Club", "That time has passed, or is too far ahead."),
        ClubReason.UNDER_WAY: translate("Club", "People are at that table now."),
        ClubReason.OVER: translate("Club", "It is too late for that event."),
        ClubReason.SEALED: sealed_text(),
        ClubReason.NOT_KEPT: translate("Club", "The server no longer keeps that deal."),
        ClubReason.NEWER_RULES: translate("Club", "Those rules need a newer version of Big 2."),
    }[problem].format(clubs=wire.MAX_CLUBS, members=wire.MAX_MEMBERS, entrants=wire.MAX_ENTRANTS)


def sealed_text() -> str:
    return translate(
        "Club",
        "Unplayed cards, and any extra cost of them, are hidden until all tables finish.",
    )


def time_text(moment: QDateTime) -> str:
    return QLocale().toString(moment.time(), QLocale.FormatType.ShortFormat)


def weekday_text(day: QDate) -> str:
    ahead = QDate.currentDate().daysTo(day)
    near = {0: translate("Club", "Today"), 1: translate("Club", "Tomorrow")}
    return near.get(ahead) or QLocale().dayName(day.dayOfWeek(), QLocale.FormatType.ShortFormat)


def month_text(day: QDate) -> str:
    return QLocale().standaloneMonthName(day.month(), QLocale.FormatType.ShortFormat)


def when_text(seconds: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(seconds))
    near = 0 <= QDate.currentDate().daysTo(moment.date()) <= 1
    return f"{weekday_text(moment.date())}, {time_text(moment)}" if near else _dated(moment)


def invitation_time(seconds: float) -> str:
    """It may be read on another day, and in another time zone."""
    moment = QDateTime.fromSecsSinceEpoch(int(seconds))
    zone = moment.toOffsetFromUtc(moment.offsetFromUtc()).timeZoneAbbreviation()
    return f"{_dated(moment)} ({zone})"


def _dated(moment: QDateTime) -> str:
    weekday = QLocale().dayName(moment.date().dayOfWeek(), QLocale.FormatType.ShortFormat)
    return f"{weekday} {day_text(moment.toSecsSinceEpoch())}, {time_text(moment)}"


def booking_name(booking: Booking) -> str:
    if booking.event is None:
        return booking.name or translate("Club", "Club table")
    return event_name(booking.name)


def booking_note(booking: Booking) -> str:
    event = booking.event
    if event is None or event.stage is EventStage.BOOKED:
        coming = translate("Club", "Coming: {count}").format(count=booking.people)
        return translate("Club", "Open now") if booking.open else coming
    return progress_text(event)


def format_text(plan: wire.EventFormat) -> str:
    text = translate("Club", "Rounds: {rounds} · Deals in each: {deals}")
    return text.format(rounds=plan.rounds, deals=plan.deals)


def season_span(season: Season, now: float) -> str:
    if season.ends_at is None:
        return translate("Club", "Since {day}").format(day=day_text(season.began_at))
    text = translate("Club", "Until {day}")
    if season.ends_at <= now:
        text = translate("Club", "Ended on {day}")
    return text.format(day=day_text(season.ends_at))


def standing_detail(standing: wire.Standing) -> str:
    text = translate("Club", "Matches: {matches} · Wins: {wins}")
    parts = []
    if standing.matches or not standing.events:
        parts.append(text.format(matches=standing.matches, wins=standing.wins))
    if standing.events:
        parts.append(translate("Club", "Events: {count}").format(count=standing.events))
    if standing.organiser:
        parts.append(translate("Club", "Organiser"))
    return " · ".join(parts)


def entrant_detail(entrant: wire.Entrant, stage: EventStage) -> str:
    played = translate("Club", "Deals played: {count}").format(count=entrant.played)
    if stage is EventStage.OVER:
        return played
    state = translate("Club", "Here") if entrant.online else translate("Club", "Not here")
    if not entrant.coming:
        state = translate("Club", "Left the event")
    return f"{state} · {played}" if entrant.played else state


def event_status(report: EventReport, seconds_left: int) -> str:
    booking = report.booking
    stage = booking.event.stage if booking.event else EventStage.OVER
    if stage is EventStage.OVER:
        return ""
    if stage is EventStage.PLAYING:
        return translate("Club", "Tables still playing: {count}").format(count=report.playing)
    if stage is EventStage.INTERVAL and seconds_left:
        return translate("Club", "The next round begins in {seconds} s.").format(
            seconds=seconds_left
        )
    if stage is EventStage.INTERVAL:
        return translate("Club", "Waiting for players to come back.")
    text = translate("Club", "Be in Play online at the start, and you are taken to your seat.")
    if not seconds_left:
        text = translate("Club", "It begins once {fewest} players are here. So far: {count}")
    here = sum(row.coming and row.online for row in report.rows)
    return text.format(fewest=wire.FEWEST_ENTRANTS, count=here)


def percent_text(percent: float) -> str:
    return f"{QLocale().toString(percent, 'f', 1)}%"


def deal_title(round_number: int, deal: int) -> str:
    return translate("Club", "Round {round}, deal {deal}").format(round=round_number, deal=deal)


def holder_detail(result: wire.SeatResult, score: str) -> str:
    text = translate("Club", "Table {table} · Score {score}")
    detail = text.format(table=result.table, score=score)
    if result.covered and result.member:
        return detail + " · " + translate("Club", "A bot played it")
    return detail


def promise_text(kept: bool | None) -> str:
    if kept is None:
        return ""
    if kept:
        return translate("Club", "These are the cards that the server fixed before the round.")
    return translate("Club", "These are not the cards that the server fixed before the round.")
