"""Who owns which table. A node has one lease, and a table's `owner` names it.

The fence: each commit first locks its node's row, and a takeover deletes that row. So either the
commit is wholly before the takeover and the next owner loads it, or it finds no row and fails.
"""

import time
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, bindparam, cast, func, literal, select

from big2.server.db.database import insert_new
from big2.server.db.schema import NODE, ROOM

_FENCE = (
    select(NODE.c.id)
    .where(NODE.c.id == bindparam("node"))
    .with_for_update(read=True, key_share=True)
)


class LeaseLost(Exception):
    """The lease ran out, and this node's tables may have other owners by now."""


def fence(db: Connection, node: str) -> None:
    if db.execute(_FENCE, {"node": node}).first() is None:
        raise LeaseLost


def acquire(db: Connection, node: str, seconds: float) -> None:
    insert_new(db, NODE, [{"id": node, "expires_at": 0.0}])
    renew(db, node, seconds)


def renew(db: Connection, node: str, seconds: float) -> dict[str, bool]:
    """Every node, and whether its lease has run out."""
    # A lease that runs far longer was taken before the clock was set back, perhaps by a dead node.
    due = (NODE.c.id == node) | (NODE.c.expires_at > _now(db) + 2 * seconds)
    extended = NODE.update().where(due).values(expires_at=_now(db) + seconds)
    if node not in db.scalars(extended.returning(NODE.c.id)).all():
        raise LeaseLost
    return {row[0]: row[1] for row in db.execute(select(NODE.c.id, NODE.c.expires_at < _now(db)))}


def revoke_expired(db: Connection) -> None:
    expired = select(NODE.c.id).where(NODE.c.expires_at < _now(db))
    db.execute(NODE.delete().where(NODE.c.id.in_(expired.with_for_update(skip_locked=True))))


def revoke_all(db: Connection) -> None:
    db.execute(NODE.delete())


def release(db: Connection, node: str) -> None:
    db.execute(NODE.delete().where(NODE.c.id == node))


def claim(db: Connection, room_id: str, node: str) -> str | None:
    """The table's owner, which is `node` if it had none. None if there is no such table."""
    fence(db, node)
    while True:
        free = ROOM.update().where(ROOM.c.id == room_id, ROOM.c.owner.is_(None))
        db.execute(free.values(owner=node))
        row = db.execute(select(ROOM.c.owner).where(ROOM.c.id == room_id)).first()
        # Its owner can let go between the two statements, and a free table is not a missing one.
        if row is None or row.owner is not None:
            return row.owner if row else None


def living(db: Connection) -> list[str]:
    """The nodes whose leases have not run out. None can be revoked until the transaction ends."""
    leased = select(NODE.c.id).where(NODE.c.expires_at >= _now(db))
    return list(db.scalars(leased.with_for_update(read=True, key_share=True)))


def claimable_tables(db: Connection, node: str) -> list[str]:
    """The tables that are this node's, or nobody's."""
    return list(
        db.scalars(select(ROOM.c.id).where(ROOM.c.owner.is_(None) | (ROOM.c.owner == node)))
    )


def running(db: Connection) -> int:
    """How many nodes hold a lease."""
    return db.execute(select(func.count()).where(NODE.c.expires_at > _now(db))).scalar_one()


def clock(db: Connection) -> float:
    return float(db.execute(select(_now(db))).scalar_one())


def _now(db: Connection) -> ColumnElement[Any]:
    """By the database's clock, so that the nodes' clocks need not agree."""
    if db.dialect.name == "sqlite":
        return literal(time.time())
    return cast(func.extract("epoch", func.clock_timestamp()), Double)
