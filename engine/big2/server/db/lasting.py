"""What a restore must not undo: bans, and the deletion of accounts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select

from big2.server.db import accounts, actions
from big2.server.db.actions import Action, Kind
from big2.server.db.database import insert_new
from big2.server.db.schema import ACCOUNT, DELETION


@dataclass(frozen=True, slots=True)
class Repeated:
    bans: int
    deletions: int

    def __str__(self) -> str:
        return f"bans: {self.bans}, deleted accounts: {self.deletions}"


@dataclass(frozen=True, slots=True)
class Lasting:
    bans: Sequence[Row[Any]]
    deletions: dict[str, float]

    @classmethod
    def of(cls, db: Connection) -> "Lasting":
        bans = db.execute(select(ACCOUNT).where(ACCOUNT.c.banned_at.is_not(None))).all()
        return cls(bans, {row.code: row.done_at for row in db.execute(select(DELETION))})

    def repeat_in(self, db: Connection) -> Repeated:
        everyone = db.scalars(select(ACCOUNT.c.id)).all()
        deleted = [each for each in everyone if accounts.deletion_mark(each) in self.deletions]
        db.execute(ACCOUNT.delete().where(ACCOUNT.c.id.in_(deleted)))
        insert_new(db, DELETION, [{"code": c, "done_at": at} for c, at in self.deletions.items()])
        return Repeated(sum(_ban_again(db, ban) for ban in self.bans), len(deleted))


def _ban_again(db: Connection, ban: Row[Any]) -> bool:
    free = ACCOUNT.update().where(ACCOUNT.c.id == ban.id, ACCOUNT.c.banned_at.is_(None))
    banning = free.values(banned_at=ban.banned_at, ban_reason=ban.ban_reason)
    if who := db.execute(banning.returning(ACCOUNT.c.room_id)).first():
        actions.record(db, "restore", Action(Kind.BAN, ban.id, ban.ban_reason or "", who.room_id))
    return who is not None
