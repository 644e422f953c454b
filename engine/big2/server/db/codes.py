"""An account's codes: one for friends, and the two that sign a new device in."""

import time
from enum import StrEnum

from sqlalchemy import Connection, select

from big2.net.pasted import as_code
from big2.protocol.handshake import key_of
from big2.protocol.social import FRIEND_CODE_LENGTH, MOVE_CODE_LENGTH, RECOVERY_CODE_LENGTH
from big2.server.db import ties
from big2.server.db.database import insert_new
from big2.server.db.room_format import new_code
from big2.server.db.schema import CODE


class Kind(StrEnum):
    FRIEND = "friend"
    MOVE = "move"
    RECOVERY = "recovery"


SIGNS_IN = CODE.c.kind != Kind.FRIEND
_LENGTHS = {Kind.MOVE: MOVE_CODE_LENGTH, Kind.RECOVERY: RECOVERY_CODE_LENGTH}


def friend_code(db: Connection, account_id: str) -> str | None:
    """Made when it is first asked for. None if the account has been deleted."""
    this = {"account_id": account_id, "kind": Kind.FRIEND}
    while (code := db.scalar(select(CODE.c.value).filter_by(**this))) is None:
        if not ties.lock(db, [account_id]):
            return None
        insert_new(db, CODE, [{**this, "value": new_code(FRIEND_CODE_LENGTH)}])
    return str(code)


def friend_with(db: Connection, typed: str) -> str | None:
    owner = select(CODE.c.account_id).filter_by(kind=Kind.FRIEND, value=as_code(typed) or "")
    return db.execute(owner).scalar()


def issue(db: Connection, account_id: str, kind: Kind, seconds: float | None) -> str:
    """Replaces the last of its kind. It is random and long, so a plain hash will do."""
    withdraw(db, account_id, kind)
    code, expires_at = new_code(_LENGTHS[kind]), seconds and time.time() + seconds
    row = {"account_id": account_id, "kind": kind, "value": key_of(code), "expires_at": expires_at}
    db.execute(CODE.insert(), row)
    return code


def redeem(db: Connection, typed: str) -> tuple[str, Kind] | None:
    """The account that a code opens. Of any number who try a move code at once, one gets it."""
    this = CODE.c.value == key_of(as_code(typed) or "")
    live = CODE.delete().where(this, CODE.c.kind == Kind.MOVE, CODE.c.expires_at > time.time())
    if owner := db.scalar(live.returning(CODE.c.account_id)):
        return owner, Kind.MOVE
    # It is not used up, or an answer that was lost on the way would lose the account too.
    owner = db.scalar(select(CODE.c.account_id).where(this, CODE.c.kind == Kind.RECOVERY))
    return (owner, Kind.RECOVERY) if owner else None


def has(db: Connection, account_id: str, kind: Kind) -> bool:
    return db.scalar(select(CODE.c.kind).filter_by(account_id=account_id, kind=kind)) is not None


def withdraw(db: Connection, account_id: str, *kinds: Kind) -> None:
    db.execute(CODE.delete().where(CODE.c.account_id == account_id, CODE.c.kind.in_(kinds)))
