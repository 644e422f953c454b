"""What one account has said of another: that it is a friend, is muted, or is blocked."""

import time
from collections import defaultdict
from collections.abc import Collection
from enum import StrEnum

from sqlalchemy import ColumnElement, CompoundSelect, Connection, Select, exists, func, select

from big2.protocol.answers import ServerReason
from big2.server.db.database import insert_new
from big2.server.db.schema import ACCOUNT, FRIENDSHIP, TIE

Pair = frozenset[str]
ByKind = defaultdict[str, set[str]]


class Tie(StrEnum):
    FRIEND = "friend"
    """A request, until the other account has one back."""
    MUTE = "mute"
    BLOCK = "block"


def held(account_id: str, kind: Tie) -> Select[str]:
    """The ids of those whom the account has such a tie to."""
    return select(TIE.c.other_id).where(TIE.c.account_id == account_id, TIE.c.kind == kind)


def holders(account_id: str, kind: Tie) -> Select[str]:
    return select(TIE.c.account_id).where(TIE.c.other_id == account_id, TIE.c.kind == kind)


def kept_apart(account_id: str) -> CompoundSelect[str]:
    """A block works both ways."""
    return held(account_id, Tie.BLOCK).union(holders(account_id, Tie.BLOCK))


def facebook_friends(account_id: str) -> Select[str]:
    return select(FRIENDSHIP.c.friend_id).where(FRIENDSHIP.c.account_id == account_id)


def is_friend_of(account_id: str) -> ColumnElement[bool]:
    """A condition on `account` rows: a friend made here or on Facebook, unless either blocks."""
    asked = held(account_id, Tie.FRIEND)
    mutual = asked.where(TIE.c.other_id.in_(holders(account_id, Tie.FRIEND).correlate(None)))
    friends = ACCOUNT.c.id.in_(mutual.union(facebook_friends(account_id)))
    return friends & ACCOUNT.c.id.not_in(kept_apart(account_id)) & ACCOUNT.c.banned_at.is_(None)


def has(db: Connection, account_id: str, kind: Tie, other_id: str) -> bool:
    return db.scalar(held(account_id, kind).where(TIE.c.other_id == other_id)) is not None


def between(db: Connection, account_id: str, others: Collection[str]) -> tuple[ByKind, ByKind]:
    """To which of the others the account has each kind of tie, and which have it to the account."""
    own: ByKind = defaultdict(set)
    theirs: ByKind = defaultdict(set)
    towards = (TIE.c.other_id == account_id) & TIE.c.account_id.in_(others)
    for tie in db.execute(select(TIE).where((TIE.c.account_id == account_id) | towards)):
        if tie.account_id == account_id:
            own[tie.kind].add(tie.other_id)
        else:
            theirs[tie.kind].add(tie.account_id)
    return own, theirs


def count(db: Connection, account_id: str, kind: Tie) -> int:
    return db.scalar(select(func.count()).select_from(held(account_id, kind).subquery())) or 0


def add(db: Connection, account_id: str, kind: Tie, other_id: str) -> None:
    row = {"account_id": account_id, "other_id": other_id, "kind": kind, "made_at": time.time()}
    insert_new(db, TIE, [row])


def remove(db: Connection, account_id: str, kind: Tie, other_id: str) -> None:
    db.execute(TIE.delete().filter_by(account_id=account_id, other_id=other_id, kind=kind))


def lock(db: Connection, account_ids: Collection[str]) -> set[str]:
    """In one order, so that two nodes cannot wait for each other. Returns those that exist."""
    rows = select(ACCOUNT.c.id).where(ACCOUNT.c.id.in_(account_ids)).order_by(ACCOUNT.c.id)
    return set(db.scalars(rows.with_for_update(key_share=True)))


def blocks_among(db: Connection, people: Collection[str] | Select[str]) -> set[Pair]:
    both = TIE.c.account_id.in_(people), TIE.c.other_id.in_(people)
    pairs = select(TIE.c.account_id, TIE.c.other_id).where(TIE.c.kind == Tie.BLOCK, *both)
    return set(map(frozenset, db.execute(pairs)))


def tables_to_avoid(account_id: str) -> Select[str]:
    seated = select(ACCOUNT.c.room_id).where(ACCOUNT.c.room_id.is_not(None))
    return seated.where(ACCOUNT.c.id.in_(kept_apart(account_id)))


def bars_from(db: Connection, account_id: str, room_id: str) -> ServerReason | None:
    """Whoever is blocked is told only that the table is full.

    Both sides stay locked until the seat is reserved, in case they join at once on two nodes.
    """
    if not (others := set(db.scalars(kept_apart(account_id)))):
        return None
    lock(db, others | {account_id})
    there = set(db.scalars(select(ACCOUNT.c.id).where(ACCOUNT.c.room_id == room_id)))
    if account_id in there or not there & others:
        return None
    own = held(account_id, Tie.BLOCK).where(TIE.c.other_id.in_(there))
    return ServerReason.BLOCKED if db.scalar(select(exists(own))) else ServerReason.FULL


def hand_over(db: Connection, guest: str, heir: str) -> None:
    """Both ways, so that linking Facebook sheds no block."""
    for mine, theirs in (("account_id", "other_id"), ("other_id", "account_id")):
        rows = db.execute(select(TIE).where(TIE.c[mine] == guest, TIE.c[theirs] != heir))
        insert_new(db, TIE, [{**row, mine: heir} for row in rows.mappings()])
