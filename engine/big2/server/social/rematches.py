"""Whether the people of a match may play each other again."""

import json

from sqlalchemy import Connection, select

from big2.protocol.lobby import Terms
from big2.protocol.social import SocialReason
from big2.rules import rules_from
from big2.server.db import rooms, ties
from big2.server.db.schema import ACCOUNT, MATCH, SEAT
from big2.server.social.changes import Refusal
from big2.server.social.contacts import recent_matches


def plan(
    db: Connection, account_id: str, match_id: str, turn_seconds: int
) -> tuple[Terms, list[str]]:
    """Its terms, and those of its people who are at no table. Raises `Refusal`."""
    match = db.execute(recent_matches(account_id).where(MATCH.c.id == match_id)).first()
    if match is None or not match.again:
        raise Refusal(SocialReason.NO_SUCH_MATCH)
    played = select(ACCOUNT.c.id).join(SEAT).where(SEAT.c.match_id == match_id)
    others = ACCOUNT.c.id != account_id, ACCOUNT.c.id.not_in(ties.kept_apart(account_id))
    free = db.scalars(played.where(*others, ACCOUNT.c.room_id.is_(None)))
    terms = Terms("", rules_from(json.loads(match.rules)), match.rules_name, turn_seconds)
    return terms, list(free)


def is_barred(db: Connection, room_id: str) -> bool:
    """A quick table must not restart once one of its people has blocked another."""
    room = rooms.stored(db, room_id)
    if room is None or not room.quick or not ties.blocks_among(db, room.keys):
        return False
    in_play = select(MATCH.c.id).where(MATCH.c.id == room.match_id, MATCH.c.finished_at.is_(None))
    return db.scalar(in_play) is None
