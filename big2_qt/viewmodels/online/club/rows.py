"""A club and its events as the screens show them."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QDate, QDateTime

from big2.online.invites import Server
from big2.protocol import clubs as wire
from big2.protocol.answers import rules_of
from big2.protocol.clubs import Booking, Club, EventStage, Member
from big2.protocol.view import Player
from big2.rules import Ruleset
from big2.wording.clubs import season_name
from big2.wording.lan import match_summary
from big2.wording.names import player_name
from big2_qt.viewmodels.online.rows import ListEntry
from big2_qt.viewmodels.rows import Row
from big2_qt.wording import clubs as words
from big2_qt.wording import translate


class ClubDay(Row):
    id: int
    """How many days from today."""
    weekday: str
    number: int
    month: str


class ClubBooking(Row):
    id: str
    name: str
    day: ClubDay
    when: str
    note: str
    duplicate: bool
    live: bool
    """It can be joined or followed now."""
    over: bool
    coming: bool
    own: bool
    invitation: str
    """A message to send, with a link."""


class ShownClub(Row):
    name: str
    rules: str
    turn_seconds: int
    organiser: bool
    invite: str
    invitation: str
    season: str
    season_span: str
    season_over: bool
    presence: str
    here: Sequence[ListEntry]
    bookings: Sequence[ClubBooking]
    past: Sequence[ClubBooking]
    live: ClubBooking | None
    """What the main button leads to."""


def name_of(member: Member) -> str:
    return player_name(Player(member.name, member.avatar))


def club_day(day: QDate) -> ClubDay:
    ahead = QDate.currentDate().daysTo(day)
    return ClubDay(ahead, words.weekday_text(day), day.day(), words.month_text(day))


def booking_row(booking: Booking, club: Club, server: Server) -> ClubBooking:
    name, when = words.booking_name(booking), words.when_text(booking.starts_at)
    over = booking.event is not None and booking.event.stage is EventStage.OVER
    near = booking.starts_at <= time.time() + wire.OPENS_EARLY_SECONDS
    link = server.club_invite(club.invite) if booking.event else server.invite(booking.id)
    return ClubBooking(
        id=booking.id,
        name=name,
        day=club_day(QDateTime.fromSecsSinceEpoch(int(booking.starts_at)).date()),
        when=when,
        note=words.booking_note(booking),
        duplicate=booking.event is not None,
        live=booking.open or (booking.event is not None and near and not over),
        over=over,
        coming=booking.coming,
        own=booking.own,
        invitation=f"{club.name} · {name}\n{words.invitation_time(booking.starts_at)}\n{link}",
    )


def rules_text(code: str, name: str, worded: Callable[[Ruleset, str], str] = match_summary) -> str:
    rules = rules_of(code)
    return worded(rules, name) if rules else words.problem_text(wire.ClubReason.NEWER_RULES)


def shown_club(club: Club, server: Server) -> ShownClub:
    now, invite = time.time(), server.club_invite(club.invite)
    bookings = [booking_row(booking, club, server) for booking in club.bookings]
    live = sorted((row for row in bookings if row.live), key=lambda row: not row.duplicate)
    presence = translate("Club", "Members online: {online} of {members}")
    invitation = translate("Club", "Join {club} in Big 2:").format(club=club.name)
    return ShownClub(
        name=club.name,
        rules=rules_text(club.rules, club.rules_name),
        turn_seconds=club.turn_seconds,
        organiser=club.organiser,
        invite=invite,
        invitation=f"{invitation}\n{invite}",
        season=season_name(club.season),
        season_span=words.season_span(club.season, now),
        season_over=club.season.ends_at is not None and club.season.ends_at <= now,
        presence=presence.format(online=club.online, members=club.members),
        here=[ListEntry(each.id, name_of(each), "", each.avatar) for each in club.here],
        bookings=bookings,
        past=[booking_row(booking, club, server) for booking in club.past],
        live=next(iter(live), None),
    )
