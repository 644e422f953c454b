"""Clubs on a server: their members, seasons, booked tables and duplicate events."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from big2.protocol.deals import FinishedDeal, Proof
from big2.protocol.fields import (
    MAX_SEATS,
    AnyCards,
    Avatar,
    BySeat,
    Count,
    Flag,
    Hex256,
    Identifier,
    LongText,
    Maybe,
    Name,
    Score,
    Seat,
    Timestamp,
    Title,
    at_most,
    between,
)
from big2.protocol.lobby import Terms
from big2.protocol.requests import LONGEST_TURN, SHORTEST_TURN
from big2.protocol.view import Player
from big2.protocol.wire import WireError, message

INVITE_LENGTH = 12
MAX_CLUBS = 8
"""For one account."""
MAX_MEMBERS = 200
MAX_SEASONS = 1000
FEWEST_ENTRANTS, MAX_ENTRANTS = 8, 64
MAX_ROUNDS, MAX_ROUND_DEALS = 8, 8
LONGEST_INTERVAL = 1800
MAX_DAYS_AHEAD = 90
OPENS_EARLY_SECONDS = 15 * 60
# So many rows fit in one message, whatever the names.
MAX_BOOKINGS, MAX_PAST_EVENTS, MAX_SHOWN_HERE, MAX_STANDINGS = 12, 8, 12, 50
MAX_COMPARED = MAX_ENTRANTS + MAX_SEATS

Round = Annotated[int, between(1, MAX_ROUNDS)]
RoundDeal = Annotated[int, between(1, MAX_ROUND_DEALS)]
TableNumber = Annotated[int, between(1, MAX_ENTRANTS)]
Percent = Annotated[float, between(0, 100)]


class ClubReason(StrEnum):
    """Why a request about a club was refused. It has changed nothing."""

    NO_SUCH_CLUB = "no-such-club"
    """Also said of a club that the player is not in, and of an invite that has been replaced."""
    NO_SUCH_BOOKING = "no-such-booking"
    NO_SUCH_MEMBER = "no-such-member"
    NOT_ORGANISER = "not-organiser"
    LAST_ORGANISER = "last-organiser"
    TOO_MANY_CLUBS = "too-many-clubs"
    TOO_MANY_BOOKINGS = "too-many-bookings"
    TOO_OFTEN = "too-often"
    CLUB_FULL = "club-full"
    EVENT_FULL = "event-full"
    BAD_TIME = "bad-time"
    UNDER_WAY = "under-way"
    OVER = "over"
    SEALED = "sealed"
    NOT_KEPT = "not-kept"
    NEWER_RULES = "newer-rules"


class ClubRole(StrEnum):
    MEMBER = "member"
    ORGANISER = "organiser"
    REMOVED = "removed"


class EventStage(StrEnum):
    BOOKED = "booked"
    PLAYING = "playing"
    INTERVAL = "interval"
    OVER = "over"


def _check_terms(terms: Terms) -> None:
    if not terms.name:
        raise WireError("terms.name: must not be empty")
    if not SHORTEST_TURN <= (terms.turn_seconds or 0) <= LONGEST_TURN:
        raise WireError(f"terms.turn_seconds: must be from {SHORTEST_TURN} to {LONGEST_TURN}")


@message("found-club")
class FoundClub:
    """Makes a club, with this player as its organiser, and begins its first season."""

    terms: Terms
    """The club's name, house rules and turn clock."""
    season: Title
    ends_at: Maybe[Timestamp]

    def check(self) -> None:
        _check_terms(self.terms)


@message("change-club")
class ChangeClub:
    club: Identifier
    terms: Terms

    def check(self) -> None:
        _check_terms(self.terms)


@message("join-club")
class JoinClub:
    invite: Identifier


@message("leave-club")
class LeaveClub:
    club: Identifier


@message("set-role")
class SetRole:
    club: Identifier
    member: Identifier
    role: ClubRole


@message("renew-links")
class RenewLinks:
    """The club's invite and the address of its standings are replaced, and the old ones die."""

    club: Identifier


@message("begin-season")
class BeginSeason:
    """The season before it ends."""

    club: Identifier
    season: Title
    ends_at: Maybe[Timestamp]


@dataclass(frozen=True, slots=True)
class EventFormat:
    rounds: Round
    deals: RoundDeal
    """In each round."""
    interval: Annotated[int, between(0, LONGEST_INTERVAL)] = 30
    """The seconds between two rounds."""


@message("book")
class Book:
    """Books a table or, with a format, a duplicate event. Without a time, it is for now."""

    club: Identifier
    name: Title
    starts_at: Maybe[Timestamp]
    format: Maybe[EventFormat]


@message("call-off")
class CallOff:
    """An event that has begun ends with the round that is being played."""

    booking: Identifier


@message("attend")
class Attend:
    booking: Identifier
    coming: Flag


@message("club")
class GetClub:
    """Without an id, the club that the player last asked for by its id, or last joined."""

    club: Maybe[Identifier]


@message("standings")
class GetStandings:
    club: Identifier
    number: Maybe[Annotated[int, between(1, MAX_SEASONS)]]
    """Of the season. None is the latest."""
    skip: Annotated[int, between(0, MAX_MEMBERS)] = 0


@message("event")
class GetEvent:
    event: Identifier


@message("comparison")
class GetComparison:
    event: Identifier
    round: Round
    deal: RoundDeal


@message("replay")
class GetReplay:
    event: Identifier
    round: Round
    deal: RoundDeal
    table: TableNumber


ClubChange = (
    FoundClub | ChangeClub | JoinClub | LeaveClub | SetRole | RenewLinks | BeginSeason | Book
) | (CallOff | Attend)
"""Each is answered by `club`, unless it is refused."""
ClubLookup = GetClub | GetStandings | GetEvent | GetComparison | GetReplay
"""Each is answered by a message of the same `type`, unless it is refused."""
ClubRequest = ClubChange | ClubLookup


@dataclass(frozen=True, slots=True)
class Member:
    id: Identifier
    name: Name
    avatar: Avatar


@dataclass(frozen=True, slots=True)
class ClubName:
    id: Identifier
    name: Title


@dataclass(frozen=True, slots=True)
class Season:
    number: Count
    name: Title
    began_at: Timestamp
    ends_at: Maybe[Timestamp]


@dataclass(frozen=True, slots=True)
class EventProgress:
    format: EventFormat
    stage: EventStage
    round: Annotated[int, between(0, MAX_ROUNDS)]
    """The latest that has begun."""


@dataclass(frozen=True, slots=True)
class Booking:
    id: Identifier
    """A table's is also its code, for `join`."""
    name: Title
    starts_at: Timestamp
    people: Count
    """Who have said that they are coming."""
    coming: Flag
    own: Flag
    """The player may call it off."""
    open: Flag
    """A table can be joined now."""
    event: Maybe[EventProgress]


@dataclass(frozen=True, slots=True)
class Club:
    id: Identifier
    name: Title
    rules: LongText
    """A share code."""
    rules_name: Title
    turn_seconds: Count
    invite: Identifier
    page: Identifier
    """The key in the address of the standings, which lets nobody join."""
    organiser: Flag
    season: Season
    members: Count
    online: Count
    here: Annotated[tuple[Member, ...], at_most(MAX_SHOWN_HERE)]
    bookings: Annotated[tuple[Booking, ...], at_most(MAX_BOOKINGS)]
    past: Annotated[tuple[Booking, ...], at_most(MAX_PAST_EVENTS)]


@message("club")
class ClubOverview:
    club: Maybe[Club]
    clubs: Annotated[tuple[ClubName, ...], at_most(MAX_CLUBS)]
    changed: Flag
    """It answers a change, which has been made."""


@dataclass(frozen=True, slots=True)
class Standing:
    member: Member
    place: Maybe[Count]
    """None for a member who has not played in the season."""
    points: Count
    matches: Count
    wins: Count
    events: Count
    total: Score
    organiser: Flag
    online: Flag


@message("standings")
class Standings:
    club: Identifier
    season: Season
    members: Count
    skip: Count
    rows: Annotated[tuple[Standing, ...], at_most(MAX_STANDINGS)]


@dataclass(frozen=True, slots=True)
class Entrant:
    member: Member
    place: Maybe[Count]
    percent: Maybe[Percent]
    """None, like the place, until they have a result."""
    played: Count
    coming: Flag
    online: Flag


@dataclass(frozen=True, slots=True)
class EventRound:
    commitments: Annotated[tuple[Hex256, ...], at_most(MAX_ROUND_DEALS)]
    """To the secret of each deal. Only the latest round has them."""
    percents: Annotated[tuple[Percent | None, ...], at_most(MAX_ROUND_DEALS)]
    """The player's own, in each deal that every table has played. None if they did not play it."""


@message("event")
class EventReport:
    booking: Booking
    rules: LongText
    rules_name: Title
    seconds_left: Maybe[Annotated[float, between(0, 2**36)]]
    """Until the next round is due."""
    playing: Count
    """The tables that have not finished the round."""
    rounds: Annotated[tuple[EventRound, ...], at_most(MAX_ROUNDS)]
    rows: Annotated[tuple[Entrant, ...], at_most(MAX_ENTRANTS)]


@dataclass(frozen=True, slots=True)
class SeatResult:
    table: TableNumber
    seat: Seat
    member: Maybe[Member]
    """None for a bot."""
    score: Score
    percent: Percent
    covered: Flag
    """A bot made most of this person's moves."""


@message("comparison", inline="proof")
class Comparison:
    """One deal of an event, at every table that finished it."""

    event: Identifier
    round: Round
    deal: RoundDeal
    hands: BySeat[AnyCards]
    rows: Annotated[tuple[SeatResult, ...], at_most(MAX_COMPARED)]
    proof: Proof


@message("replay")
class Replay:
    """One deal of an event, as one table played it."""

    event: Identifier
    round: Round
    table: TableNumber
    players: BySeat[Player]
    record: FinishedDeal


@message("called")
class Called:
    """A round has begun, and the player has a seat in it. `rejoin` takes them there."""

    event: Identifier
    table: Identifier


@message("not-yet")
class NotYet:
    """Answers `join`, for a table that is booked for later."""

    name: Title
    starts_at: Timestamp


@message("club-refused")
class ClubRefused:
    reason: ClubReason


ClubAnswer = (
    ClubOverview | Standings | EventReport | Comparison | Replay | Called | NotYet | ClubRefused
)
