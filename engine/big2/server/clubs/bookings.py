"""What a club has booked: tables, which become rooms when they are joined, and events."""

import time
from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select

from big2.protocol import clubs as wire
from big2.protocol.answers import Profile, ServerReason
from big2.protocol.capabilities import missing
from big2.protocol.clubs import Booking, ClubReason, EventFormat, EventProgress, EventStage, NotYet
from big2.protocol.codec import encode
from big2.protocol.lobby import Terms
from big2.server.clubs import membership as clubs
from big2.server.clubs.membership import NOT_BANNED, Membership, Refusal
from big2.server.config import DAY, HOUR
from big2.server.db import rooms
from big2.server.db.database import insert_new
from big2.server.db.room_format import new_code, new_room
from big2.server.db.schema import (
    ACCOUNT,
    ATTENDANCE,
    BOOKING,
    CLUB_MATCH,
    EVENT,
    EVENT_TABLE,
    ROOM,
    SEAT,
)
from big2.table.duplicate import round_rules

_WAITS_SECONDS = 2 * HOUR
"""After its time, for a table's first player or an event's first round."""
_DROPPED_AT_ONCE = 100
MEMBERS_BOOKINGS = 3
"""For a member who is not an organiser, so that one cannot fill the club's diary."""
_CLOCK_ERROR_SECONDS = 300

_ROOM_EXISTS = exists().where(ROOM.c.id == BOOKING.c.id)
_EVENT_COLUMNS = (column for column in EVENT.c if column is not EVENT.c.id)
_BOOKINGS: Select[Any] = select(BOOKING, *_EVENT_COLUMNS, _ROOM_EXISTS.label("has_room")).outerjoin(
    EVENT
)


def find(db: Connection, booking_id: str) -> Any:
    """Its row, with its event's columns. Those of a table are null."""
    row = db.execute(_BOOKINGS.where(BOOKING.c.id == booking_id)).first()
    if row is None:
        raise Refusal(ClubReason.NO_SUCH_BOOKING)
    return row


def ahead(db: Connection, club_id: str) -> list[Any]:
    """The soonest first, with those that are under way."""
    pending = _BOOKINGS.where(BOOKING.c.club_id == club_id, _is_live())
    return list(db.execute(pending.order_by(BOOKING.c.starts_at, BOOKING.c.id)))


def past_events(db: Connection, club_id: str, most: int) -> list[Any]:
    over = _BOOKINGS.where(BOOKING.c.club_id == club_id, EVENT.c.finished_at.is_not(None))
    return list(db.execute(over.order_by(EVENT.c.finished_at.desc()).limit(most)))


def shown(db: Connection, rows: list[Any], who: Membership) -> tuple[Booking, ...]:
    wanted = ATTENDANCE.c.booking_id.in_([row.id for row in rows]), ATTENDANCE.c.coming
    counts = select(ATTENDANCE.c.booking_id, func.count()).join(ACCOUNT).where(NOT_BANNED, *wanted)
    people = dict(db.execute(counts.group_by(ATTENDANCE.c.booking_id)).all())
    own = select(ATTENDANCE.c.booking_id).where(*wanted, ATTENDANCE.c.account_id == who.account_id)
    coming = set(db.scalars(own))
    return tuple(
        Booking(
            id=row.id,
            name=row.name,
            starts_at=row.starts_at,
            people=people.get(row.id, 0),
            coming=row.id in coming,
            own=_may_call_off(who, row),
            open=row.rounds is None and _has_opened(row),
            event=progress(row),
        )
        for row in rows
    )


def progress(row: Any) -> EventProgress | None:
    if row.rounds is None:
        return None
    if row.finished_at is not None:
        stage = EventStage.OVER
    elif row.due_at is None:
        stage = EventStage.PLAYING
    else:
        stage = EventStage.INTERVAL if row.round else EventStage.BOOKED
    return EventProgress(EventFormat(row.rounds, row.deals, row.interval), stage, row.round)


def book(db: Connection, who: Membership, asked: wire.Book) -> None:
    now, booked = time.time(), ahead(db, who.club_id)
    starts_at = now if asked.starts_at is None else asked.starts_at
    if asked.format is not None:
        who.must_organise()
    if not now - _CLOCK_ERROR_SECONDS <= starts_at <= now + wire.MAX_DAYS_AHEAD * DAY:
        raise Refusal(ClubReason.BAD_TIME)
    own = sum(row.booked_by == who.account_id for row in booked)
    if len(booked) >= wire.MAX_BOOKINGS or (own >= MEMBERS_BOOKINGS and not who.organiser):
        raise Refusal(ClubReason.TOO_MANY_BOOKINGS)
    code = new_code()
    row = {"id": code, "club_id": who.club_id, "booked_by": who.account_id}
    db.execute(BOOKING.insert().values(**row, name=asked.name, starts_at=starts_at))
    db.execute(ATTENDANCE.insert().values(booking_id=code, account_id=who.account_id, coming=True))
    if asked.format is not None:
        terms, deals = clubs.club_terms(db, who.club_id), asked.format.deals
        terms = replace(terms, name=asked.name, rules=round_rules(terms.rules, deals))
        plan = {"terms": encode(terms), **asdict(asked.format)}
        db.execute(EVENT.insert().values(id=code, **plan, round=0, due_at=starts_at))


def call_off(db: Connection, who: Membership, row: Any) -> None:
    if not _may_call_off(who, row):
        raise Refusal(ClubReason.NOT_ORGANISER)
    if row.finished_at is not None:
        raise Refusal(ClubReason.OVER)
    if row.has_room:
        raise Refusal(ClubReason.UNDER_WAY)
    if row.round:
        sooner = None if row.due_at is None else time.time()
        db.execute(
            EVENT.update().where(EVENT.c.id == row.id).values(rounds=row.round, due_at=sooner)
        )
    else:
        db.execute(BOOKING.delete().where(BOOKING.c.id == row.id))


def attend(
    db: Connection, who: Membership, row: Any, coming: bool, capabilities: frozenset[str]
) -> None:
    """Whoever enters an event that has begun is seated in its next round."""
    if row.finished_at is not None:
        raise Refusal(ClubReason.OVER)
    if coming and row.rounds is not None:
        if missing(clubs.terms_of(row), capabilities):
            raise Refusal(ClubReason.NEWER_RULES)
        entered = entrants(db, row.id).keys()
        if who.account_id not in entered and row.round == row.rounds:
            raise Refusal(ClubReason.OVER)
        if who.account_id not in entered and len(entered) >= wire.MAX_ENTRANTS:
            raise Refusal(ClubReason.EVENT_FULL)
    key = {"booking_id": row.id, "account_id": who.account_id}
    db.execute(ATTENDANCE.delete().filter_by(**key))
    db.execute(ATTENDANCE.insert().values(**key, coming=coming))


def entrants(db: Connection, event_id: str) -> dict[str, bool]:
    """Whether each is still coming. One who has left keeps their place if they have had a seat."""
    seats = select(SEAT.c.account_id).join(EVENT_TABLE, EVENT_TABLE.c.match_id == SEAT.c.match_id)
    sat = ATTENDANCE.c.account_id.in_(seats.where(EVENT_TABLE.c.event_id == event_id))
    answers = select(ATTENDANCE.c.account_id, ATTENDANCE.c.coming).join(ACCOUNT).where(NOT_BANNED)
    theirs = answers.where(ATTENDANCE.c.booking_id == event_id, ATTENDANCE.c.coming | sat)
    return dict(db.execute(theirs).all())


def not_yet(db: Connection, code: str) -> NotYet | None:
    row = _roomless_table(db, code)
    waits = row is not None and not _has_opened(row)
    return NotYet(_table_terms(db, row).name, row.starts_at) if waits else None


def open_table(db: Connection, code: str, first: Profile) -> NotYet | ServerReason | None:
    """Makes the room of a booked table for the first to come. Any other code changes nothing."""
    if (row := _roomless_table(db, code)) is None:
        return None
    if not _has_opened(row):
        return not_yet(db, code)
    clubs.lock(db, row.club_id)
    if _roomless_table(db, code) is None:
        return None
    room = replace(new_room(_table_terms(db, row), [first], listed=False, quick=False), id=code)
    return None if rooms.create(db, room) else ServerReason.SEATED


def drop_table(db: Connection, code: str) -> bool:
    """Whether it was booked. Its invite then opens no new room."""
    this = BOOKING.c.id == code, ~exists().where(EVENT.c.id == code)
    if club_id := db.scalar(select(BOOKING.c.club_id).where(*this)):
        clubs.lock(db, club_id)
        db.execute(BOOKING.delete().where(*this))
    return club_id is not None


def count_match(db: Connection, room_id: str, match_id: str) -> None:
    """A match at a booked table belongs to the club, whoever and whatever sits at it."""
    if club_id := db.scalar(select(BOOKING.c.club_id).where(BOOKING.c.id == room_id)):
        insert_new(db, CLUB_MATCH, [{"match_id": match_id, "club_id": club_id}])


def drop_lapsed(db: Connection) -> None:
    begun = exists().where(EVENT.c.id == BOOKING.c.id, EVENT.c.round > 0).correlate(BOOKING)
    lapsed = select(BOOKING.c.club_id, BOOKING.c.id).where(
        BOOKING.c.starts_at < time.time() - _WAITS_SECONDS, ~_ROOM_EXISTS, ~begun
    )
    for club_id, booking_id in db.execute(lapsed.limit(_DROPPED_AT_ONCE)).all():
        # Under the lock it is looked for again: somebody may just have come.
        this = lapsed.where(BOOKING.c.id == booking_id)
        if clubs.lock(db, club_id, wait=False) and db.execute(this).first():
            db.execute(BOOKING.delete().where(BOOKING.c.id == booking_id))


def _roomless_table(db: Connection, code: str) -> Any:
    wanted = BOOKING.c.id == code, EVENT.c.id.is_(None), _is_live(), ~_ROOM_EXISTS
    return db.execute(_BOOKINGS.where(*wanted)).first()


def _table_terms(db: Connection, row: Any) -> Terms:
    terms = clubs.club_terms(db, row.club_id)
    return replace(terms, name=row.name or terms.name)


def _is_live() -> ColumnElement[bool]:
    awaited = (BOOKING.c.starts_at >= time.time() - _WAITS_SECONDS) | _ROOM_EXISTS
    return (EVENT.c.id.is_not(None) | awaited) & EVENT.c.finished_at.is_(None)


def _has_opened(row: Any) -> bool:
    return bool(row.has_room or row.starts_at <= time.time() + wire.OPENS_EARLY_SECONDS)


def _may_call_off(who: Membership, row: Any) -> bool:
    return who.organiser or (row.rounds is None and row.booked_by == who.account_id)
