"""Each change that a player can make to what somebody is to them, as one transaction."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from big2.protocol import social as wire
from big2.protocol.social import MAX_TIES, Contact, Friendship, SocialReason, Whom
from big2.server.db import codes, reports, rooms, ties
from big2.server.db.schema import ACCOUNT
from big2.server.db.ties import Tie
from big2.server.social.contacts import contact


class Refusal(Exception):
    def __init__(self, reason: SocialReason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Outcome:
    own: Contact
    """The other person, as the player now knows them."""
    theirs: Contact | None
    """The player, as the other person does, if that has changed."""


def apply(db: Connection, account_id: str, change: wire.PersonChange) -> Outcome:
    """Raises `Refusal`."""
    if isinstance(change, wire.AddFriend):
        other = _owner_of_code(db, account_id, change.code)
    else:
        other = _account_of(db, account_id, change.person)
    if other == account_id:
        raise Refusal(SocialReason.YOURSELF)
    if len(ties.lock(db, [account_id, other])) < 2:
        raise Refusal(SocialReason.NO_SUCH_PERSON)
    before, seen_before = _known(db, account_id, other), contact(db, other, account_id)
    match change:
        case wire.AddFriend():
            _befriend(db, account_id, before)
            _tie(db, other, Tie.FRIEND, account_id)
        case wire.Befriend(person, True):
            if not (person.table or before.met_at or before.friendship is not Friendship.NONE):
                raise Refusal(SocialReason.NOT_MET)
            _befriend(db, account_id, before)
        case wire.Befriend():
            _part(db, account_id, other)
        case wire.Mute(_, on):
            (_tie if on else ties.remove)(db, account_id, Tie.MUTE, other)
        case wire.Block(_, True):
            _block(db, account_id, other)
        case wire.Block():
            ties.remove(db, account_id, Tie.BLOCK, other)
        case wire.Report(_, reason, note, block):
            reports.file(db, account_id, other, reason, note)
            if block:
                _block(db, account_id, other)
    seen = contact(db, other, account_id)
    own = contact(db, account_id, other) or Contact(before.profile)
    return Outcome(own, seen if seen != seen_before else None)


def rename(db: Connection, account_id: str, name: str) -> None:
    """Raises `Refusal` for a name that Facebook or an operator has given."""
    free = ACCOUNT.c.id == account_id, ACCOUNT.c.facebook_id.is_(None), ~ACCOUNT.c.name_fixed
    if not db.execute(ACCOUNT.update().where(*free).values(name=name)).rowcount:
        raise Refusal(SocialReason.NAME_FIXED)


def _owner_of_code(db: Connection, account_id: str, code: str) -> str:
    """To somebody whom its owner has blocked, a code is as one that was replaced."""
    owner = codes.friend_with(db, code)
    if owner is None or ties.has(db, owner, Tie.BLOCK, account_id):
        raise Refusal(SocialReason.NO_SUCH_CODE)
    return owner


def _account_of(db: Connection, account_id: str, person: Whom) -> str:
    """Only somebody at a table can name the people there, or those who have left its tally."""
    if person.table is None:
        return person.id
    own_table = db.scalar(select(ACCOUNT.c.room_id).where(ACCOUNT.c.id == account_id))
    if own_table == person.table and (room := rooms.stored(db, own_table)):
        for key in (*room.everyone, *dict(room.former_scores)):
            if room.id_of(key) == person.id:
                return key
    raise Refusal(SocialReason.NO_SUCH_PERSON)


def _known(db: Connection, account_id: str, other: str) -> Contact:
    if (known := contact(db, account_id, other)) is None:
        raise Refusal(SocialReason.NO_SUCH_PERSON)
    return known


def _befriend(db: Connection, account_id: str, other: Contact) -> None:
    if other.blocked:
        raise Refusal(SocialReason.UNBLOCK_FIRST)
    _tie(db, account_id, Tie.FRIEND, other.profile.id)


def _block(db: Connection, account_id: str, other: str) -> None:
    _tie(db, account_id, Tie.BLOCK, other)
    _part(db, account_id, other)


def _part(db: Connection, one: str, other: str) -> None:
    ties.remove(db, one, Tie.FRIEND, other)
    ties.remove(db, other, Tie.FRIEND, one)


def _tie(db: Connection, account_id: str, kind: Tie, other: str) -> None:
    if not ties.has(db, account_id, kind, other) and ties.count(db, account_id, kind) >= MAX_TIES:
        raise Refusal(SocialReason.LIST_FULL)
    ties.add(db, account_id, kind, other)
