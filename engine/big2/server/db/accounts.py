"""Accounts and their sessions."""

import secrets
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, or_, select

from big2.protocol.answers import Account, Banned, Profile
from big2.protocol.fields import AVATARS
from big2.protocol.handshake import Person, key_of
from big2.protocol.view import Player
from big2.server.config import DAY
from big2.server.db import codes, invitations, ties
from big2.server.db.database import insert_new
from big2.server.db.ratings import Skill
from big2.server.db.schema import (
    ACCOUNT,
    ATTENDANCE,
    BOOKING,
    DELETION,
    FRIENDSHIP,
    MEMBER,
    PICTURE,
    REPORT,
    SEAT,
    SESSION,
)


@dataclass(frozen=True, slots=True)
class Identity:
    """What Facebook said of a person. Its access token is gone by now."""

    facebook_id: str
    name: str
    picture: bytes | None
    friends: tuple[str, ...] | None
    """None when the permission was declined."""


def profile_of(row: Any) -> Profile:
    return Profile(row.id, row.name, row.avatar, row.picture_id, row.rating, row.matches, row.wins)


def account(db: Connection, account_id: str) -> Account | None:
    row = _row(db, account_id)
    return None if row is None else _account_of(row)


def add_guest(db: Connection, player: Player, invitation: str | None = None) -> str:
    """Returns the token of a first session. Raises `InvitationNeeded`."""
    return _add_session(db, _add_account(db, player, invitation))


def authenticate(
    db: Connection, token: str, player: Player, lifetime: float
) -> Account | Banned | None:
    """Takes a changed avatar, and a guest's changed name. Use keeps a session alive."""
    now, this = time.time(), SESSION.c.key == key_of(token)
    session = db.execute(select(SESSION).where(this, SESSION.c.used_at > now - lifetime)).first()
    row = _row(db, session.account_id) if session else None
    if session is None or row is None:
        return None
    if session.used_at < now - DAY:
        db.execute(SESSION.update().where(this).values(used_at=now))
    if row.banned_at is not None:
        return Banned(row.ban_reason or "")
    if (player.name, player.avatar) == (session.said_name, session.said_avatar):
        return _account_of(row)
    if player.name not in ("", session.said_name) and not row.facebook_id:
        _change(db, row.id, name=_unless_fixed(player.name))
    if player.avatar != session.said_avatar:
        _change(db, row.id, avatar=player.avatar)
    db.execute(SESSION.update().where(this).values(_said(player)))
    return account(db, row.id)


def guest_in_session(db: Connection, token: str, lifetime: float) -> str | None:
    live = SESSION.c.used_at > time.time() - lifetime
    return _guest_of(db, token, live, ACCOUNT.c.banned_at.is_(None))


def issue_code(db: Connection, guest: str, kind: codes.Kind, seconds: float | None) -> str | None:
    return codes.issue(db, guest, kind, seconds) if ties.lock(db, [guest]) else None


def sign_in_by_code(
    db: Connection, code: str, device: Person | None
) -> tuple[str, str | None] | None:
    """Returns a new session's token, and the guest whose other sessions a recovery has ended."""
    if (found := codes.redeem(db, code)) is None or not ties.lock(db, found[:1]):
        return None
    guest, recovered = found[0], found[1] is codes.Kind.RECOVERY
    if recovered:
        db.execute(SESSION.delete().where(SESSION.c.account_id == guest))
        codes.withdraw(db, guest, codes.Kind.MOVE)
    return _add_session(db, guest, device), guest if recovered else None


def session_key(db: Connection, beginning: str) -> str | None:
    within = SESSION.c.key.between(beginning.ljust(64, "0"), beginning.ljust(64, "f"))
    return db.execute(select(SESSION.c.key).where(within)).scalar()


def end_session(db: Connection, key: str) -> None:
    db.execute(SESSION.delete().where(SESSION.c.key == key))


def sign_in(
    db: Connection, who: Identity, guest_token: str | None, invitation: str | None = None
) -> tuple[str, str | None]:
    """Returns a new session's token, and the guest whose sessions have ended.

    A guest becomes the Facebook account, or hands their history to it if it exists already.
    Raises `InvitationNeeded`.
    """
    known = by_facebook_id(db, who.facebook_id)
    guest = _guest_of(db, guest_token) if guest_token else None
    newcomer = Player("", secrets.randbelow(AVATARS))
    account_id = known or guest or _add_account(db, newcomer, invitation)
    if guest is not None:
        db.execute(SESSION.delete().where(SESSION.c.account_id == guest))
        codes.withdraw(db, guest, codes.Kind.MOVE, codes.Kind.RECOVERY)
    if guest is not None and known is not None:
        _hand_over(db, guest, known)
        delete(db, guest)
    _forget_facebook_data(db, account_id)
    picture_id = secrets.token_hex(16) if who.picture else None
    if who.picture:
        db.execute(PICTURE.insert().values(id=picture_id, account_id=account_id, data=who.picture))
    _change(
        db,
        account_id,
        facebook_id=who.facebook_id,
        name=_unless_fixed(who.name),
        picture_id=picture_id,
        shares_friends=who.friends is not None,
    )
    _befriend(db, account_id, who.friends or ())
    return _add_session(db, account_id), guest


def by_facebook_id(db: Connection, facebook_id: str) -> str | None:
    return db.execute(select(ACCOUNT.c.id).where(ACCOUNT.c.facebook_id == facebook_id)).scalar()


def deauthorize(db: Connection, account_id: str) -> None:
    """Keeps the rating and the history, for a person who signs in again."""
    _forget_facebook_data(db, account_id)
    _change(db, account_id, name=_unless_fixed(""), picture_id=None, shares_friends=False)
    db.execute(SESSION.delete().where(SESSION.c.account_id == account_id))


def delete(db: Connection, account_id: str) -> None:
    db.execute(ACCOUNT.delete().where(ACCOUNT.c.id == account_id))
    insert_new(db, DELETION, [{"code": deletion_mark(account_id), "done_at": time.time()}])


def deletion_mark(account_id: str) -> str:
    """Tells a restore not to bring the account back. No status page answers to such a code."""
    return f"account-{key_of(account_id)}"


def record_deletion(db: Connection) -> str:
    code = secrets.token_hex(12)
    db.execute(DELETION.insert().values(code=code, done_at=time.time()))
    return code


def deleted_at(db: Connection, code: str) -> float | None:
    return db.execute(select(DELETION.c.done_at).where(DELETION.c.code == code)).scalar()


def picture(db: Connection, picture_id: str) -> bytes | None:
    return db.execute(select(PICTURE.c.data).where(PICTURE.c.id == picture_id)).scalar()


def _row(db: Connection, account_id: str) -> Any:
    return db.execute(select(ACCOUNT).where(ACCOUNT.c.id == account_id)).first()


def _account_of(row: Any) -> Account:
    return Account(profile_of(row), row.facebook_id is not None, row.shares_friends, row.room_id)


def _unless_fixed(name: str) -> object:
    return case((ACCOUNT.c.name_fixed, ACCOUNT.c.name), else_=name)


def _add_account(db: Connection, player: Player, invitation: str | None) -> str:
    invitations.admit(db, invitation)
    account_id, skill = secrets.token_hex(12), Skill()
    row = {"id": account_id, "name": player.name, "avatar": player.avatar, "shares_friends": False}
    rating = {"mu": skill.mu, "sigma": skill.sigma, "rating": skill.rating, "matches": 0, "wins": 0}
    db.execute(ACCOUNT.insert(), row | rating)
    return account_id


def _add_session(db: Connection, account_id: str, device: Person | None = None) -> str:
    token = secrets.token_hex(32)
    row = {"key": key_of(token), "account_id": account_id, "used_at": time.time()}
    db.execute(SESSION.insert(), row | (_said(device) if device else {}))
    return token


def _said(player: Player | Person) -> dict[str, Any]:
    return {"said_name": player.name, "said_avatar": player.avatar}


def _hand_over(db: Connection, guest: str, heir: str) -> None:
    """All but the rating. Where both accounts have a row, the heir's stands."""
    ties.hand_over(db, guest, heir)
    db.execute(REPORT.update().where(REPORT.c.account_id == guest).values(account_id=heir))
    db.execute(SEAT.update().where(SEAT.c.account_id == guest).values(account_id=heir))
    db.execute(BOOKING.update().where(BOOKING.c.booked_by == guest).values(booked_by=heir))
    for table in (MEMBER, ATTENDANCE):
        rows = db.execute(select(table).where(table.c.account_id == guest)).mappings()
        insert_new(db, table, [{**row, "account_id": heir} for row in rows])


def _guest_of(db: Connection, token: str, *conditions: ColumnElement[bool]) -> str | None:
    query = select(ACCOUNT.c.id).join(SESSION).where(SESSION.c.key == key_of(token))
    return db.execute(query.where(ACCOUNT.c.facebook_id.is_(None), *conditions)).scalar()


def _change(db: Connection, account_id: str, **values: object) -> None:
    db.execute(ACCOUNT.update().where(ACCOUNT.c.id == account_id).values(**values))


def _forget_facebook_data(db: Connection, account_id: str) -> None:
    either = or_(FRIENDSHIP.c.account_id == account_id, FRIENDSHIP.c.friend_id == account_id)
    db.execute(FRIENDSHIP.delete().where(either))
    db.execute(PICTURE.delete().where(PICTURE.c.account_id == account_id))


def _befriend(db: Connection, account_id: str, facebook_ids: tuple[str, ...]) -> None:
    willing = select(ACCOUNT.c.id).where(ACCOUNT.c.shares_friends, ACCOUNT.c.id != account_id)
    friends = db.scalars(willing.where(ACCOUNT.c.facebook_id.in_(facebook_ids))).all()
    pairs = [pair for friend in friends for pair in ((account_id, friend), (friend, account_id))]
    insert_new(db, FRIENDSHIP, [{"account_id": one, "friend_id": other} for one, other in pairs])
