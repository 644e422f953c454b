"""Clears away what nobody will come back for, a little at a time so that moves never wait."""

import time

from sqlalchemy import Connection, exists, select, tuple_

from big2.server.config import Timing
from big2.server.db.codes import SIGNS_IN
from big2.server.db.schema import ACCOUNT, CODE, DEAL, INVITATION, MATCH, REPORT, SESSION

_AT_ONCE = 25


def sweep(db: Connection, timing: Timing) -> bool:
    """Whether there may be more."""
    now = time.time()
    old = select(SESSION.c.key).where(SESSION.c.used_at < now - timing.session).limit(_AT_ONCE)
    expired = SESSION.delete().where(SESSION.c.key.in_(old)).returning(SESSION.c.account_id)
    owners = db.scalars(expired).all()
    unused = CODE.delete().where(CODE.c.expires_at < now).returning(CODE.c.account_id)
    for owner in (*owners, *db.scalars(unused).all()):
        drop_if_unreachable(db, owner)
    db.execute(REPORT.delete().where(REPORT.c.resolved_at < now - timing.keep_reports))
    db.execute(INVITATION.delete().where(INVITATION.c.expires_at < now))
    key = (DEAL.c.match_id, DEAL.c.number)
    # A table is loaded from all the deals of its match, however long ago that began.
    cutoff = now - timing.keep_moves
    ended = select(*key).join(MATCH).where(MATCH.c.finished_at < cutoff)
    stale = ended.where(DEAL.c.drawn_at < cutoff).limit(_AT_ONCE)
    deals = db.execute(DEAL.delete().where(tuple_(*key).in_(stale))).rowcount
    return _AT_ONCE in (len(owners), deals)


def drop_if_unreachable(db: Connection, account_id: str) -> None:
    """Nobody can ever sign in to a guest's account that has no session, and no code for one."""
    guest = ACCOUNT.delete().where(ACCOUNT.c.id == account_id, ACCOUNT.c.facebook_id.is_(None))
    session = exists().where(SESSION.c.account_id == account_id)
    db.execute(guest.where(~session, ~exists().where(CODE.c.account_id == account_id, SIGNS_IN)))
