"""A club as its members first see it."""

import time
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from big2.protocol import clubs as wire
from big2.protocol.clubs import Club, ClubName, ClubOverview, Member
from big2.rules import rules_to_code
from big2.server.clubs import bookings
from big2.server.clubs import membership as clubs
from big2.server.db.schema import CLUB, MEMBER


@dataclass(frozen=True, slots=True)
class StoredOverview:
    """All but who is on, which the database does not know."""

    overview: ClubOverview
    members: list[Member]

    def with_presence(self, online: set[str], *, changed: bool) -> ClubOverview:
        here = tuple(member for member in self.members if member.id in online)
        club = self.overview.club
        club = club and replace(club, online=len(here), here=here[: wire.MAX_SHOWN_HERE])
        return replace(self.overview, club=club, changed=changed)


def overview(db: Connection, account_id: str, club_id: str | None) -> StoredOverview:
    """Of that club if the player is in it, and otherwise of the one that they last chose."""
    joined = select(CLUB, MEMBER.c.chosen_at).join(MEMBER).where(MEMBER.c.account_id == account_id)
    rows = db.execute(joined.order_by(MEMBER.c.joined_at).limit(wire.MAX_CLUBS)).all()
    if not rows:
        return StoredOverview(ClubOverview(None, (), False), [])
    latest = max(rows, key=lambda row: row.chosen_at)
    row = next((row for row in rows if row.id == club_id), latest)
    if row is not latest:
        this = MEMBER.update().filter_by(club_id=row.id, account_id=account_id)
        db.execute(this.values(chosen_at=max(time.time(), latest.chosen_at + 1e-3)))
    who, terms = clubs.membership(db, row.id, account_id), clubs.terms_of(row)
    members = clubs.members(db, row.id)
    club = Club(
        id=row.id,
        name=terms.name,
        rules=rules_to_code(terms.rules),
        rules_name=terms.rules_name,
        turn_seconds=terms.turn_seconds or 0,
        invite=row.invite,
        page=row.page,
        organiser=who.organiser,
        season=clubs.season(db, row.id),
        members=len(members),
        online=0,
        here=(),
        bookings=bookings.shown(db, bookings.ahead(db, row.id)[: wire.MAX_BOOKINGS], who),
        past=bookings.shown(db, bookings.past_events(db, row.id, wire.MAX_PAST_EVENTS), who),
    )
    names = tuple(ClubName(each.id, clubs.terms_of(each).name) for each in rows)
    return StoredOverview(ClubOverview(club, names, False), members)
