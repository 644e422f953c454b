"""What players look up: open tables, friends, the leaderboard and their own matches."""

import json

from sqlalchemy import Connection, exists, select

from big2.protocol.answers import (
    MAX_HISTORY,
    MAX_LEADERS,
    MAX_TABLES,
    HistoryEntry,
    OpenTable,
    Profile,
)
from big2.rules import rules_from, rules_to_code
from big2.server.db import ties
from big2.server.db.accounts import profile_of
from big2.server.db.room_format import room_from_json
from big2.server.db.schema import ACCOUNT, EVENT_TABLE, MATCH, ROOM, SEAT
from big2.table.room import Room

_MOST_FRIENDS = 500


def open_tables(db: Connection, account_id: str) -> list[OpenTable]:
    allowed = ROOM.c.joinable, ROOM.c.id.not_in(ties.tables_to_avoid(account_id))
    states = db.scalars(select(ROOM.c.state).where(*allowed).limit(MAX_TABLES))
    tables = [_open_table(room_from_json(state)) for state in states]
    return sorted(tables, key=lambda table: (-table.people, table.id))


def leaders(db: Connection) -> list[Profile]:
    """Without the banned, or those who have removed the app on Facebook and so have no name."""
    named = select(ACCOUNT).where(ACCOUNT.c.name != "", ACCOUNT.c.banned_at.is_(None))
    rated = named.where(ACCOUNT.c.matches > 0).order_by(ACCOUNT.c.rating.desc())
    return list(map(profile_of, db.execute(rated.limit(MAX_LEADERS))))


def friends(db: Connection, account_id: str) -> list[tuple[Profile, bool]]:
    """Each with whether they have a seat somewhere."""
    rows = db.execute(select(ACCOUNT).where(ties.is_friend_of(account_id)).limit(_MOST_FRIENDS))
    return [(profile_of(row), row.room_id is not None) for row in rows]


def are_friends(db: Connection, one: str, other: str) -> bool:
    friend = select(ACCOUNT.c.id).where(ACCOUNT.c.id == other, ties.is_friend_of(one))
    return db.execute(friend).first() is not None


def history(db: Connection, account_id: str) -> list[HistoryEntry]:
    own = select(MATCH, SEAT).join(SEAT).where(SEAT.c.account_id == account_id, SEAT.c.place > 0)
    # An event shows its own results, and only once every table has played.
    own = own.where(~exists().where(EVENT_TABLE.c.match_id == MATCH.c.id))
    latest = own.order_by(MATCH.c.finished_at.desc()).limit(MAX_HISTORY)
    rows = db.execute(latest).all()
    company = select(SEAT.c.match_id, ACCOUNT.c.name).join(ACCOUNT).order_by(SEAT.c.seat)
    wanted = SEAT.c.match_id.in_([row.id for row in rows])
    others = db.execute(company.where(wanted, ACCOUNT.c.id != account_id)).all()
    return [
        HistoryEntry(
            id=row.id,
            finished_at=row.finished_at,
            rules=rules_to_code(rules_from(json.loads(row.rules))),
            rules_name=row.rules_name,
            others=tuple(name for match_id, name in others if match_id == row.id and name),
            place=row.place,
            total=row.total,
            left=row.deserted,
            rating_change=row.rating_change,
        )
        for row in rows
    ]


def _open_table(room: Room) -> OpenTable:
    terms, host = room.terms, room.host_player
    code = rules_to_code(terms.rules)
    return OpenTable(
        room.id, terms.name, host.name, host.avatar, code, terms.rules_name, room.people
    )
