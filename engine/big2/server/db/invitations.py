"""Who may make an account on a server that is invitation-only."""

import time
from typing import Any

from sqlalchemy import Connection, Row, select

from big2.net.pasted import as_code
from big2.online.invites import ADMISSION_LENGTH
from big2.server.db.room_format import new_code
from big2.server.db.schema import INVITATION, SERVER


class InvitationNeeded(Exception):
    pass


def admit(db: Connection, code: str | None) -> None:
    """Uses an invitation once, in the transaction that makes the account, or raises."""
    if not db.execute(select(SERVER.c.invitation_only)).scalar_one():
        return
    this = INVITATION.update().where(INVITATION.c.code == (as_code(code or "") or ""), *_usable())
    if not db.execute(this.values(uses_left=INVITATION.c.uses_left - 1)).rowcount:
        raise InvitationNeeded


def add(db: Connection, label: str, uses: int, seconds: float) -> str:
    code = new_code(ADMISSION_LENGTH)
    terms = {"label": label, "uses_left": uses, "expires_at": time.time() + seconds}
    db.execute(INVITATION.insert().values(code=code, **terms))
    return code


def usable(db: Connection) -> list[Row[Any]]:
    return list(db.execute(select(INVITATION).where(*_usable()).order_by(INVITATION.c.expires_at)))


def withdraw(db: Connection, code: str) -> str | None:
    """Returns its label, or None if there is no such invitation."""
    this = INVITATION.delete().where(INVITATION.c.code == code)
    return db.execute(this.returning(INVITATION.c.label)).scalar()


def _usable() -> tuple[Any, ...]:
    return INVITATION.c.uses_left > 0, INVITATION.c.expires_at > time.time()
