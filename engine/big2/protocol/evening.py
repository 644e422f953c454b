"""Everybody at a table, seated or not, their tally, and the requests that run an evening."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from big2.protocol.fields import (
    MAX_SEATS,
    UNLESS_EMPTY,
    Flag,
    Identifier,
    Maybe,
    Score,
    Seat,
    at_most,
    between,
)
from big2.protocol.view import Player
from big2.protocol.wire import WireError, message

MAX_PEOPLE = 16
"""At one table, with those who only watch."""
MAX_TAKING_TURNS = 8
MAX_TALLIED = 40
"""With those who have gone. So many fit in one lobby, whatever their names."""


class Role(StrEnum):
    SEATED = "seated"
    QUEUED = "queued"
    """Watches, and waits for a seat."""
    WATCHING = "watching"
    GONE = "gone"
    """Has left, and is still in the tally."""


@dataclass(frozen=True, slots=True)
class Participant:
    id: Identifier
    """Theirs for as long as the table lasts, and of no use at another."""
    player: Player
    role: Role
    seat: Maybe[Seat]
    here: Flag
    away: Flag
    """Will be right back. A bot covers their seat, and the queue passes them over."""
    hints: Flag
    score: Score
    """Over every finished deal that they have sat in at this table."""
    match_score: Score
    rank: Maybe[Annotated[int, between(1, MAX_TALLIED)]]
    """Equal scores share one. None for somebody who has only watched."""


@dataclass(frozen=True, slots=True)
class SeatChange:
    seat: Seat
    person: Identifier


@dataclass(frozen=True, slots=True)
class Transfer:
    """None stands for the bots, taken together."""

    payer: Maybe[Identifier]
    payee: Maybe[Identifier]
    points: Score


@dataclass(frozen=True, slots=True)
class Evening:
    you: Identifier
    host: Identifier
    people: Annotated[tuple[Participant, ...], at_most(MAX_TALLIED)]
    """In the order of the standings."""
    queue: Annotated[tuple[Identifier, ...], at_most(MAX_PEOPLE)]
    """The front first."""
    changes: Annotated[tuple[SeatChange, ...], at_most(MAX_SEATS)]
    """Who sits down at the next deal, as far as that is known yet."""
    transfers: Annotated[tuple[Transfer, ...], at_most(MAX_TALLIED)]
    """The fewest that settle the scores. None do if points were only lost or earned."""
    bots: Score
    """What the bots have won from the people, where the scores can be settled."""
    locked: Flag
    paused: Flag
    rated: Flag = field(default=False, metadata=UNLESS_EMPTY)
    """Of the match that is on, or else the next. The host cannot take sides in such a match."""

    def person(self, person_id: str) -> Participant:
        return next(person for person in self.people if person.id == person_id)

    @property
    def may_resume(self) -> bool:
        """A pause must not outlast a host who has gone, or save one who is losing."""
        stake = self.rated and self.person(self.you).seat is not None
        return self.you == self.host or stake or not self.person(self.host).here

    def check(self) -> None:
        named = {self.you, self.host, *self.queue, *(change.person for change in self.changes)}
        named |= {party for t in self.transfers for party in (t.payer, t.payee) if party}
        if not named <= {person.id for person in self.people}:
            raise WireError("evening: names somebody who is not among its people")


@message("step-away")
class StepAway:
    """Lets a bot cover without leaving the table, or takes the seat again."""

    on: Flag


@message("watch-only")
class WatchOnly:
    """Gives up the seat or the place in the queue to watch, or joins the queue."""

    on: Flag


@message("pause")
class Pause:
    """The host stops the match for everyone, or lets it go on."""

    on: Flag


@message("lock")
class Lock:
    """The host keeps newcomers out, or lets them in again."""

    on: Flag


@message("remove")
class Remove:
    """The host sends somebody away for as long as the table lasts."""

    person: Identifier


@message("allow-hints")
class AllowHints:
    """The host allows one person hints, or stops them. Everybody is shown who has them."""

    person: Identifier
    on: Flag


@message("excuse")
class Excuse:
    """The host lets a bot play for somebody who is holding the match up."""

    seat: Seat


@message("close-table")
class CloseTable:
    """The host ends the evening. The last lobby holds its tally."""


EveningRequest = StepAway | WatchOnly | Pause | Lock | Remove | AllowHints | Excuse | CloseTable
