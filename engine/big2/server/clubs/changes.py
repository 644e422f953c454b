"""Each change that a player can ask of a club, as one transaction."""

from sqlalchemy import Connection

from big2.protocol import clubs as wire
from big2.server.clubs import bookings
from big2.server.clubs import membership as clubs


def apply(
    db: Connection, account_id: str, change: wire.ClubChange, capabilities: frozenset[str]
) -> str:
    """Returns the club's id. Raises `Refusal`."""
    match change:
        case wire.FoundClub():
            return clubs.found(db, account_id, change)
        case wire.JoinClub(invite):
            return clubs.join(db, account_id, invite)
        case wire.CallOff(booking) | wire.Attend(booking):
            club_id = bookings.find(db, booking).club_id
        case _:
            club_id = change.club
    who = clubs.locked_membership(db, club_id, account_id)
    match change:
        case wire.ChangeClub(_, terms):
            clubs.change_terms(db, who, terms)
        case wire.LeaveClub():
            clubs.leave(db, who)
        case wire.SetRole(_, member, role):
            clubs.set_role(db, who, member, role)
        case wire.RenewLinks():
            clubs.renew_links(db, who)
        case wire.BeginSeason(_, name, ends_at):
            clubs.begin_season(db, who, name, ends_at)
        case wire.Book():
            bookings.book(db, who, change)
        case wire.CallOff(booking):
            bookings.call_off(db, who, bookings.find(db, booking))
        case wire.Attend(booking, coming):
            bookings.attend(db, who, bookings.find(db, booking), coming, capabilities)
    return who.club_id
