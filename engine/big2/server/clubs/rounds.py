"""Takes an event from round to round. Each step is one transaction, which any node may run.

booked ──due, and 8 are on──▶ playing ──every table has finished──▶ interval ──▶ over
                                 ▲                                     │
                                 └─────────────── due ─────────────────┘
"""

import random
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, cycle
from typing import Any

from sqlalchemy import Connection, Executable, bindparam, exists, func, select

from big2.protocol.answers import Profile
from big2.protocol.clubs import FEWEST_ENTRANTS, MAX_ENTRANTS, Called
from big2.protocol.lobby import Terms
from big2.protocol.shuffle import fresh_value
from big2.server.clubs import bookings, results
from big2.server.clubs import membership as clubs
from big2.server.clubs.matchpoints import season_points
from big2.server.clubs.seating import seat_round
from big2.server.config import Timing
from big2.server.db import leases, rooms, ties
from big2.server.db.accounts import profile_of
from big2.server.db.room_format import new_room
from big2.server.db.schema import ACCOUNT, ATTENDANCE, BOOKING, EVENT, EVENT_TABLE, MATCH, SEAT
from big2.server.db.ties import Pair
from big2.table.room import Room

_FEWEST_TO_GO_ON = 2
_EVENTS_AT_ONCE = 50


def due(db: Connection) -> dict[str, list[str]]:
    """The events that may have a step to take, each with the people who are coming."""
    ripe = db.scalars(_due_events(), {"now": time.time()}).all()
    return {event_id: _coming(db, event_id) for event_id in ripe}


@cache
def _due_events() -> Executable:
    """Built once, since it is asked every second."""
    still_playing = exists().where(
        EVENT_TABLE.c.event_id == EVENT.c.id,
        EVENT_TABLE.c.match_id == MATCH.c.id,
        MATCH.c.finished_at.is_(None),
    )
    ripe = (EVENT.c.due_at <= bindparam("now")) | (EVENT.c.due_at.is_(None) & ~still_playing)
    entered = select(func.count()).where(ATTENDANCE.c.booking_id == EVENT.c.id, ATTENDANCE.c.coming)
    viable = (EVENT.c.round > 0) | (entered.scalar_subquery() >= FEWEST_ENTRANTS)
    events = select(EVENT.c.id).where(EVENT.c.finished_at.is_(None), ripe, viable)
    # Those that wait for people have been due for longest, and must not hold the others up.
    return events.order_by(EVENT.c.due_at.desc().nulls_first()).limit(_EVENTS_AT_ONCE)


def calls(db: Connection) -> dict[str, Called]:
    """For each account that has a seat in a round."""
    seats = select(ACCOUNT.c.id, EVENT.c.id, ACCOUNT.c.room_id).select_from(
        EVENT.join(EVENT_TABLE).join(ACCOUNT, ACCOUNT.c.room_id == EVENT_TABLE.c.room_id)
    )
    rows = db.execute(seats.where(EVENT.c.finished_at.is_(None)))
    return {account_id: Called(event_id, room_id) for account_id, event_id, room_id in rows}


def advance(db: Connection, event_id: str, online: set[str], timing: Timing) -> None:
    """Looks again under the club's lock, since another node may just have taken the step."""
    club_id = db.scalar(select(BOOKING.c.club_id).where(BOOKING.c.id == event_id))
    if club_id is None or not clubs.lock(db, club_id, wait=False):
        return
    event, now = bookings.find(db, event_id), time.time()
    playing = any(table.finished_at is None for table in results.tables(db, event_id))
    if playing or event.finished_at is not None or (event.due_at or now) > now:
        return
    if event.round == event.rounds:
        _finish(db, event)
    elif event.due_at is None:
        _change(db, event, due_at=now + event.interval)
    elif len(people := _ready(db, event, online)) >= _needed(event):
        _begin_round(db, event, people)
    elif event.round and now > event.due_at + timing.abandoned:
        _finish(db, event)


def _needed(event: Any) -> int:
    return _FEWEST_TO_GO_ON if event.round else FEWEST_ENTRANTS


def _coming(db: Connection, event_id: str) -> list[str]:
    answers = select(ATTENDANCE.c.account_id).where(ATTENDANCE.c.booking_id == event_id)
    return list(db.scalars(answers.where(ATTENDANCE.c.coming)))


def _ready(db: Connection, event: Any, online: set[str]) -> dict[str, Profile]:
    """Whoever saw the last round out has a seat even if they are not on: a node may have died."""
    last_round = _seats(db, event.id)
    stayed = {s.account_id for s in last_round if s.round == event.round and s.place and s.stayed}
    wanted = (online | stayed) & set(_coming(db, event.id))
    free = select(ACCOUNT).where(
        ACCOUNT.c.id.in_(wanted), ACCOUNT.c.room_id.is_(None), clubs.NOT_BANNED
    )
    # There can be more, if somebody took the place of a person whose ban was then lifted.
    free = free.order_by(ACCOUNT.c.id).limit(MAX_ENTRANTS)
    rows = db.execute(free.with_for_update(key_share=True))
    return {row.id: profile_of(row) for row in rows}


def _seats(db: Connection, event_id: str) -> Sequence[Any]:
    """Those of people, in every round so far."""
    seats = select(SEAT, EVENT_TABLE.c.round, (~SEAT.c.deserted).label("stayed"))
    theirs = seats.join(EVENT_TABLE, EVENT_TABLE.c.match_id == SEAT.c.match_id)
    wanted = EVENT_TABLE.c.event_id == event_id, SEAT.c.account_id.is_not(None)
    return db.execute(theirs.where(*wanted)).all()


def _meetings(db: Connection, event_id: str) -> Counter[Pair]:
    company = defaultdict(list)
    for seat in _seats(db, event_id):
        company[seat.match_id].append(seat.account_id)
    return Counter(frozenset(pair) for table in company.values() for pair in combinations(table, 2))


def _begin_round(db: Connection, event: Any, people: dict[str, Profile]) -> None:
    """The deals are drawn only now, so that nothing stored beforehand gives them away."""
    terms, now = clubs.terms_of(event), time.time()
    secrets = [fresh_value() for _ in range(event.deals)]
    met, apart = _meetings(db, event.id), ties.blocks_among(db, list(people))
    plan = seat_round(list(people), terms.rules.players, met, random.Random(), apart)
    # Left unowned, every table would go to the node that is first to call its players.
    owners = cycle(leases.living(db) or [None])
    for number, keys in enumerate(plan, start=1):
        room = _room(event.id, terms, [people.get(key or "") for key in keys])
        record = room.new_record(uuid.uuid4().hex, now)
        rooms.create(db, replace(room, match_id=record.id), next(owners))
        rooms.begin_match(db, record, keys)
        for deal, secret in enumerate(secrets, start=1):
            rooms.add_secret(db, record.id, deal, secret)
        table = {"event_id": event.id, "round": event.round + 1, "number": number}
        db.execute(EVENT_TABLE.insert().values(**table, match_id=record.id, room_id=room.id))
    _change(db, event, round=event.round + 1, due_at=None, began_at=event.began_at or now)


def _room(event_id: str, terms: Terms, seats: Sequence[Profile | None]) -> Room:
    """Without the club's choices of who sits out: a spectator would see the leftovers."""
    plain = Terms(terms.name, terms.rules, terms.rules_name, terms.turn_seconds)
    room = new_room(plain, list(filter(None, seats)), listed=False, quick=True)
    for seat, person in enumerate(seats):
        if person is not None:
            room = room.swapped(seat, room.seat_of(person.id) or 0)
    return replace(room, event=event_id)


def _finish(db: Connection, event: Any) -> None:
    ranked = [
        (row.member.id, row.place)
        for row in results.ranking(db, event, results.Scoreboards())
        if row.place
    ]
    for account_id, place in ranked:
        this = ATTENDANCE.update().filter_by(booking_id=event.id, account_id=account_id)
        db.execute(this.values(points=season_points(place, len(ranked), event.round)))
    _change(db, event, rounds=event.round, due_at=None, finished_at=time.time())


def _change(db: Connection, event: Any, **values: object) -> None:
    db.execute(EVENT.update().where(EVENT.c.id == event.id).values(values))
