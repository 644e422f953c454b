"""The people whom the player knows, as the Friends screen lists them."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace

from big2.protocol.answers import Friend
from big2.protocol.social import Contact, Friendship
from big2.wording import social as words
from big2_qt.viewmodels.online.rows import ListEntry, Photo, person_entry
from big2_qt.viewmodels.rows import Row
from big2_qt.wording.history import day_text
from big2_qt.wording.online import presence_text

FRIENDS = Friendship.FRIENDS, Friendship.FACEBOOK


class Acquaintance(Row):
    id: str
    person: ListEntry
    friendship: str = Friendship.NONE.value
    muted: bool = False
    blocked: bool = False
    may_befriend: bool = False
    rematch: str = ""
    invitable: bool = False
    invited: bool = False


@dataclass(frozen=True, slots=True)
class Lists:
    friends: tuple[Acquaintance, ...] = ()
    """After those who ask to be one, and before those who have been asked."""
    recent: tuple[Acquaintance, ...] = ()
    silenced: tuple[Acquaintance, ...] = ()


def acquaintance(
    contact: Contact, photo: Photo, presence: Friend | None = None, *, invited: bool = False
) -> Acquaintance:
    person, friend = person_entry(contact.profile, photo), contact.friendship in FRIENDS
    presence = presence or Friend(contact.profile, online=False, playing=False)
    parts = presence_text(presence) if friend else "", words.relation_text(contact)
    detail = " · ".join(filter(None, parts))
    stranger = contact.friendship is Friendship.NONE and not contact.blocked
    return Acquaintance(
        id=person.id,
        person=replace(person, detail=detail, lit=friend and presence.online),
        friendship=contact.friendship.value,
        muted=contact.muted,
        blocked=contact.blocked,
        may_befriend=stranger and contact.met_at is not None,
        rematch="" if contact.blocked else contact.rematch or "",
        invitable=friend and presence.online and not presence.playing,
        invited=invited,
    )


def lists(
    known: Mapping[str, Contact] | None,
    friends: Iterable[Friend],
    photo: Photo,
    invited: Container[str],
) -> Lists:
    """An older server has no contacts, only `friends`, who are all from Facebook."""
    presence = {friend.profile.id: friend for friend in friends}
    people = {key: Contact(f.profile, Friendship.FACEBOOK) for key, f in presence.items()}
    people = people if known is None else dict(known)
    shown = {
        key: acquaintance(contact, photo, presence.get(key), invited=key in invited)
        for key, contact in sorted(people.items(), key=lambda item: item[1].profile.name.casefold())
    }
    linked = (row for row in shown.values() if row.friendship != Friendship.NONE)
    met = {key: c.met_at for key, c in people.items() if c.met_at and not c.blocked}
    return Lists(
        friends=tuple(sorted(linked, key=_precedence)),
        recent=tuple(_met(shown[key], met[key]) for key in sorted(met, key=lambda k: -met[k])),
        silenced=tuple(row for row in shown.values() if row.muted or row.blocked),
    )


def _precedence(row: Acquaintance) -> tuple[bool, ...]:
    asking, asked = row.friendship == Friendship.ASKING, row.friendship == Friendship.ASKED
    return not asking, asked, not row.invitable, not row.person.lit


def _met(row: Acquaintance, met_at: float) -> Acquaintance:
    if row.friendship in (Friendship.ASKED, Friendship.ASKING):
        return row
    return replace(row, person=replace(row.person, detail=words.met_text(day_text(met_at))))
