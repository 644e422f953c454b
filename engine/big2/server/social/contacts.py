"""The people whom a player knows, and what they are to that player."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Select, exists, select

from big2.protocol.social import CONTACTS_PER_PAGE, MAX_TIES, Contact, Contacts, Friendship
from big2.server.config import DAY
from big2.server.db import codes, ties
from big2.server.db.accounts import profile_of
from big2.server.db.schema import ACCOUNT, EVENT_TABLE, MATCH, SEAT, TIE
from big2.server.db.ties import Tie

RECENT_SECONDS = 30 * DAY
_RECENT_MATCHES, _RECENT_PEOPLE, _REQUESTS = 50, 30, 50


@dataclass(frozen=True, slots=True)
class Meeting:
    began_at: float
    rematch: str | None


def pages(db: Connection, account_id: str) -> list[Contacts]:
    if (code := codes.friend_code(db, account_id)) is None:
        return []
    own = select(TIE.c.other_id).where(TIE.c.account_id == account_id)
    answered = TIE.c.account_id.in_(own.where(TIE.c.kind != Tie.MUTE).correlate(None))
    asking = ties.holders(account_id, Tie.FRIEND).where(~answered).order_by(TIE.c.made_at.desc())
    lists = own, asking.limit(_REQUESTS), ties.facebook_friends(account_id).limit(MAX_TIES)
    known = {other for each in lists for other in db.scalars(each)}
    met = meetings(db, account_id)
    rows = _contacts(db, account_id, known.union(list(met)[:_RECENT_PEOPLE]), met)
    recoverable, size = codes.has(db, account_id, codes.Kind.RECOVERY), CONTACTS_PER_PAGE
    return [
        Contacts(code, recoverable, skip, skip + size < len(rows), tuple(rows[skip:][:size]))
        for skip in range(0, len(rows) or 1, size)
    ]


def contact(db: Connection, account_id: str, other_id: str) -> Contact | None:
    return next(iter(_contacts(db, account_id, [other_id], meetings(db, account_id))), None)


def recent_matches(account_id: str) -> Select[Any]:
    """Each row says whether it can be played `again`: it is over, and was not an event's."""
    again = MATCH.c.finished_at.is_not(None) & ~exists().where(EVENT_TABLE.c.match_id == MATCH.c.id)
    own = select(MATCH, again.label("again")).join(SEAT).where(SEAT.c.account_id == account_id)
    return own.where(MATCH.c.started_at > time.time() - RECENT_SECONDS)


def meetings(db: Connection, account_id: str) -> dict[str, Meeting]:
    """The last with each person, the latest first."""
    latest = recent_matches(account_id).order_by(MATCH.c.started_at.desc())
    own = latest.limit(_RECENT_MATCHES).subquery()
    company = select(SEAT.c.account_id, own.c.id, own.c.started_at, own.c.again)
    others = company.where(SEAT.c.match_id == own.c.id, SEAT.c.account_id != account_id)
    met: dict[str, Meeting] = {}
    for row in db.execute(others.order_by(own.c.started_at.desc(), SEAT.c.seat)):
        met.setdefault(row.account_id, Meeting(row.started_at, row.id if row.again else None))
    return met


def _contacts(
    db: Connection, account_id: str, wanted: Collection[str], met: dict[str, Meeting]
) -> list[Contact]:
    """Somebody who is banned is left out, unless the player has a block or a mute to undo."""
    if not wanted:
        return []
    own, theirs = ties.between(db, account_id, wanted)
    asked, muted, blocked = own[Tie.FRIEND], own[Tie.MUTE], own[Tie.BLOCK]
    asking, apart = theirs[Tie.FRIEND], blocked | theirs[Tie.BLOCK]
    facebook = set(db.scalars(ties.facebook_friends(account_id))) - apart

    def friendship(other: str) -> Friendship:
        if other in facebook:
            return Friendship.FACEBOOK
        if other in asking and other not in apart:
            return Friendship.FRIENDS if other in asked else Friendship.ASKING
        return Friendship.ASKED if other in asked else Friendship.NONE

    rows = db.execute(select(ACCOUNT).where(ACCOUNT.c.id.in_(wanted)).order_by(ACCOUNT.c.id))
    return [
        Contact(
            profile_of(row),
            friendship(row.id),
            muted=row.id in muted,
            blocked=row.id in blocked,
            met_at=met[row.id].began_at if row.id in met else None,
            rematch=met[row.id].rematch if row.id in met else None,
        )
        for row in rows
        if row.banned_at is None or row.id in muted or row.id in blocked
    ]
