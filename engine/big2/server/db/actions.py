"""The log of what operators have done. It is also how their commands reach the nodes."""

import time
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from big2.server.db.schema import ACTION, SERVER

_DUE = select(ACTION).where(
    (ACTION.c.number > bindparam("after")) | ACTION.c.waiting_table.is_not(None)
)


class Kind(StrEnum):
    """A node only logs a kind that it has nothing to do for, or does not know."""

    RENAME = "rename"
    FREE_NAME = "free-name"
    BAN = "ban"
    UNBAN = "unban"
    RESOLVE = "resolve"
    CLOSE = "close"
    NOTICE = "notice"
    INVITATION_ONLY = "invitation-only"
    INVITE = "invite"
    UNINVITE = "uninvite"


@dataclass(frozen=True, slots=True)
class Action:
    kind: Kind
    subject: str = ""
    """An account's id, or a table's."""
    detail: str = ""
    waiting_table: str | None = None
    """A table whose owner has yet to carry the action out there."""


def take_turn(db: Connection) -> None:
    """One operator at a time, so that actions become visible in the order of their numbers."""
    db.execute(select(SERVER.c.id).with_for_update())


def record(db: Connection, operator: str, action: Action) -> int:
    """After `take_turn`. Returns the action's number."""
    number = last_number(db) + 1
    what = {"kind": action.kind.value, "subject": action.subject, "detail": action.detail}
    who = {"number": number, "made_at": time.time(), "operator": operator}
    db.execute(ACTION.insert().values(**who, **what, waiting_table=action.waiting_table))
    return number


def last_number(db: Connection) -> int:
    return db.execute(select(func.max(ACTION.c.number))).scalar() or 0


def due(db: Connection, after: int) -> list[Row[Any]]:
    """The new ones, and those that still wait for a table."""
    return sorted(db.execute(_DUE, {"after": after}), key=lambda row: row.number)


def mark_done(db: Connection, number: int) -> None:
    db.execute(ACTION.update().where(ACTION.c.number == number).values(waiting_table=None))


def latest(db: Connection, most: int) -> list[Row[Any]]:
    return list(db.execute(select(ACTION).order_by(ACTION.c.number.desc()).limit(most)))
