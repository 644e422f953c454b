"""Clubs, their members and their seasons.

Every change first locks its club's row, so two nodes never change one club at the same time.
"""

import secrets
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select

from big2.protocol import clubs as wire
from big2.protocol.clubs import INVITE_LENGTH, ClubReason, ClubRole, Member, Season
from big2.protocol.codec import decode, encode
from big2.protocol.lobby import Terms
from big2.server.config import DAY
from big2.server.db.database import insert_new
from big2.server.db.room_format import new_code
from big2.server.db.schema import ACCOUNT, ATTENDANCE, BOOKING, CLUB, EVENT, MEMBER, SEASON

NOT_BANNED = ACCOUNT.c.banned_at.is_(None)
_LONGEST_SEASON = 2 * 366 * DAY


class Refusal(Exception):
    """It ends the transaction, so nothing has changed."""

    def __init__(self, reason: ClubReason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Membership:
    club_id: str
    account_id: str
    organiser: bool

    def must_organise(self) -> None:
        if not self.organiser:
            raise Refusal(ClubReason.NOT_ORGANISER)


def membership(db: Connection, club_id: str, account_id: str) -> Membership:
    """A ban counts at once, though its node may take a moment to hang up."""
    if not db.scalar(_member_ids(club_id).where(MEMBER.c.account_id == account_id)):
        raise Refusal(ClubReason.NO_SUCH_CLUB)
    return Membership(club_id, account_id, account_id in organisers(db, club_id))


def lock(db: Connection, club_id: str, *, wait: bool = True) -> bool:
    row = select(CLUB.c.id).where(CLUB.c.id == club_id)
    return db.scalar(row.with_for_update(key_share=True, skip_locked=not wait)) is not None


def locked_membership(db: Connection, club_id: str, account_id: str) -> Membership:
    lock(db, club_id)
    return membership(db, club_id, account_id)


def organisers(db: Connection, club_id: str) -> set[str]:
    """If the last organiser is deleted or banned, the member of longest standing takes over."""
    everyone = _member_ids(club_id)
    eldest = everyone.order_by(MEMBER.c.joined_at, MEMBER.c.account_id).limit(1)
    return set(db.scalars(everyone.where(MEMBER.c.organiser))) or set(db.scalars(eldest))


def members(db: Connection, club_id: str) -> list[Member]:
    people = select(ACCOUNT.c.id, ACCOUNT.c.name, ACCOUNT.c.avatar).join(MEMBER)
    found = (
        Member(*row) for row in db.execute(people.where(MEMBER.c.club_id == club_id, NOT_BANNED))
    )
    return sorted(found, key=lambda member: (member.name.casefold(), member.id))


def club_where(db: Connection, wanted: ColumnElement[bool]) -> Any:
    """Its row, or None. A club whose members are all banned or deleted is shown to nobody."""
    row = db.execute(select(CLUB).where(wanted)).first()
    return row if row and db.scalar(_member_ids(row.id).limit(1)) else None


def terms_of(row: Any) -> Terms:
    return decode(Terms, row.terms)


def club_terms(db: Connection, club_id: str) -> Terms:
    return terms_of(db.execute(select(CLUB.c.terms).where(CLUB.c.id == club_id)).one())


def season(db: Connection, club_id: str, number: int | None = None) -> Season:
    """The latest, or the latest up to that number."""
    wanted = SEASON.c.club_id == club_id, SEASON.c.number <= (number or wire.MAX_SEASONS)
    row = db.execute(select(SEASON).where(*wanted).order_by(SEASON.c.number.desc()).limit(1)).one()
    return Season(row.number, row.name, row.began_at, row.ends_at)


def found(db: Connection, account_id: str, asked: wire.FoundClub) -> str:
    club_id = secrets.token_hex(12)
    db.execute(CLUB.insert().values(id=club_id, terms=encode(asked.terms), **_new_links()))
    _admit(db, club_id, account_id, organiser=True)
    _add_season(db, club_id, 1, asked.season, asked.ends_at)
    return club_id


def join(db: Connection, account_id: str, invite: str) -> str:
    invited = select(CLUB.c.id).where(CLUB.c.invite == invite)
    club_id: str | None = db.scalar(invited.with_for_update(key_share=True))
    if club_id is None:
        raise Refusal(ClubReason.NO_SUCH_CLUB)
    present = set(db.scalars(_member_ids(club_id)))
    if not present:
        raise Refusal(ClubReason.NO_SUCH_CLUB)
    if account_id not in present:
        if len(present) >= wire.MAX_MEMBERS:
            raise Refusal(ClubReason.CLUB_FULL)
        _admit(db, club_id, account_id, organiser=False)
    return club_id


def leave(db: Connection, who: Membership) -> None:
    """The club goes with its last member."""
    if len(members(db, who.club_id)) == 1:
        db.execute(CLUB.delete().where(CLUB.c.id == who.club_id))
    else:
        _assign(db, who.club_id, who.account_id, ClubRole.REMOVED)


def change_terms(db: Connection, who: Membership, terms: Terms) -> None:
    who.must_organise()
    db.execute(CLUB.update().where(CLUB.c.id == who.club_id).values(terms=encode(terms)))


def renew_links(db: Connection, who: Membership) -> None:
    who.must_organise()
    db.execute(CLUB.update().where(CLUB.c.id == who.club_id).values(_new_links()))


def set_role(db: Connection, who: Membership, account_id: str, role: ClubRole) -> None:
    who.must_organise()
    if account_id not in {member.id for member in members(db, who.club_id)}:
        raise Refusal(ClubReason.NO_SUCH_MEMBER)
    _assign(db, who.club_id, account_id, role)
    if role is ClubRole.REMOVED:  # They have the invite, and could walk straight back in.
        invite = new_code(INVITE_LENGTH)
        db.execute(CLUB.update().where(CLUB.c.id == who.club_id).values(invite=invite))


def begin_season(db: Connection, who: Membership, name: str, ends_at: float | None) -> None:
    who.must_organise()
    last, now = season(db, who.club_id), time.time()
    if last.number >= wire.MAX_SEASONS:
        raise Refusal(ClubReason.TOO_OFTEN)
    this = SEASON.update().where(SEASON.c.club_id == who.club_id, SEASON.c.number == last.number)
    db.execute(this.values(ends_at=min(now, last.ends_at or now)))
    _add_season(db, who.club_id, last.number + 1, name, ends_at)


def drop_empty_clubs(db: Connection) -> None:
    db.execute(CLUB.delete().where(~exists().where(MEMBER.c.club_id == CLUB.c.id)))


def _member_ids(club_id: str) -> Select[Any]:
    return select(MEMBER.c.account_id).join(ACCOUNT).where(MEMBER.c.club_id == club_id, NOT_BANNED)


def _new_links() -> dict[str, str]:
    return {"invite": new_code(INVITE_LENGTH), "page": secrets.token_hex(10)}


def _admit(db: Connection, club_id: str, account_id: str, *, organiser: bool) -> None:
    joined = select(func.count()).where(MEMBER.c.account_id == account_id)
    if db.execute(joined).scalar_one() >= wire.MAX_CLUBS:
        raise Refusal(ClubReason.TOO_MANY_CLUBS)
    row = {"club_id": club_id, "account_id": account_id, "organiser": organiser}
    insert_new(db, MEMBER, [row | {"joined_at": time.time(), "chosen_at": time.time()}])


def _assign(db: Connection, club_id: str, account_id: str, role: ClubRole) -> None:
    before = organisers(db, club_id)
    after = before | {account_id} if role is ClubRole.ORGANISER else before - {account_id}
    if not after:
        raise Refusal(ClubReason.LAST_ORGANISER)
    here = MEMBER.c.club_id == club_id
    db.execute(MEMBER.update().where(here).values(organiser=MEMBER.c.account_id.in_(after)))
    if role is ClubRole.REMOVED:
        db.execute(MEMBER.delete().where(here, MEMBER.c.account_id == account_id))
        ahead = select(BOOKING.c.id).outerjoin(EVENT).where(EVENT.c.finished_at.is_(None))
        theirs = ATTENDANCE.c.booking_id.in_(ahead.where(BOOKING.c.club_id == club_id))
        answered = ATTENDANCE.update().where(theirs, ATTENDANCE.c.account_id == account_id)
        db.execute(answered.values(coming=False))


def _add_season(
    db: Connection, club_id: str, number: int, name: str, ends_at: float | None
) -> None:
    now = time.time()
    if ends_at is not None and not now < ends_at <= now + _LONGEST_SEASON:
        raise Refusal(ClubReason.BAD_TIME)
    row = {"club_id": club_id, "number": number, "name": name}
    db.execute(SEASON.insert().values(**row, began_at=now, ends_at=ends_at))
