"""What players have reported of each other, until an operator has dealt with it."""

import secrets
import time
from typing import Any

from sqlalchemy import Connection, Row, select

from big2.protocol.social import MAX_NOTE_LENGTH
from big2.protocol.text import plain_text
from big2.server.db.schema import ACCOUNT, REPORT


def file(db: Connection, reporter_id: str, account_id: str, reason: str, note: str = "") -> bool:
    """Replaces the reporter's open report of that person. False if there is no such person."""
    both = select(ACCOUNT.c.id, ACCOUNT.c.name).where(ACCOUNT.c.id.in_([reporter_id, account_id]))
    names = {row.id: row.name for row in db.execute(both.with_for_update(read=True))}
    if len(names) < 2:
        return False
    pair = {"reporter_id": reporter_id, "account_id": account_id}
    db.execute(REPORT.delete().filter_by(**pair, resolved_at=None))
    said = {"name": names[account_id], "reason": reason, "note": plain_text(note, MAX_NOTE_LENGTH)}
    db.execute(REPORT.insert().values(id=secrets.token_hex(12), made_at=time.time(), **pair | said))
    return True


def latest(db: Connection, most: int, *, resolved_too: bool) -> list[Row[Any]]:
    named = REPORT.outerjoin(ACCOUNT, ACCOUNT.c.id == REPORT.c.reporter_id)
    query = select(REPORT, ACCOUNT.c.name.label("reporter")).select_from(named)
    if not resolved_too:
        query = query.where(REPORT.c.resolved_at.is_(None))
    return list(db.execute(query.order_by(REPORT.c.made_at.desc()).limit(most)))


def resolve(db: Connection, account_id: str) -> int:
    """Returns how many reports of this person were open."""
    theirs = REPORT.update().filter_by(account_id=account_id, resolved_at=None)
    return db.execute(theirs.values(resolved_at=time.time())).rowcount
