"""The people and the terms at a table, before and between matches, and requests to change them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from big2.protocol.evening import Evening, EveningRequest, Participant
from big2.protocol.fields import (
    UNLESS_EMPTY,
    BySeat,
    Count,
    Flag,
    Identifier,
    Maybe,
    Rules,
    Score,
    Seat,
    Title,
    between,
)
from big2.protocol.view import Player
from big2.protocol.wire import WireError, message, sent_as

BotLevel = Annotated[str, sent_as(Literal["easy", "medium", "hard"], lambda level, _: level, str)]


class Rotation(StrEnum):
    """Who makes way for the front of the queue after each deal."""

    IN_TURN = "in-turn"
    LOSER_OUT = "loser-out"


@dataclass(frozen=True, slots=True)
class Terms:
    """What the host decides. An empty name leaves the naming to the screen, in its language."""

    name: Title
    rules: Rules
    rules_name: Title = ""
    turn_seconds: Annotated[int, between(1, 3600)] | None = None
    rotation: Rotation | None = field(default=None, metadata=UNLESS_EMPTY)
    no_spectators: Flag = field(default=False, metadata=UNLESS_EMPTY)
    host_watches: Flag = field(default=False, metadata=UNLESS_EMPTY)
    """The host takes no seat, as a tablet in the middle of the table does."""


@dataclass(frozen=True, slots=True)
class LobbySeat:
    player: Player
    here: Flag
    score: Score
    """Over all the matches that this player has finished at this table."""


@dataclass(frozen=True, slots=True)
class OnlineDetails:
    """What only a table on a server has."""

    quick: Flag
    """Made by matchmaking: it starts by itself, nobody runs it and nobody else can join."""
    listed: Flag
    pictures: BySeat[Identifier | None]
    event: Identifier | None = field(default=None, metadata=UNLESS_EMPTY)
    """The club's event that the table is part of."""


@message("lobby", inline="online")
class Lobby:
    id: Identifier
    terms: Terms
    seats: BySeat[LobbySeat]
    seat: Maybe[Seat]
    host: Maybe[Seat]
    """Like `seat`, None for somebody who has none."""
    match_id: Maybe[Identifier] = field(metadata={"alias": "match"})
    """None while people are gathering."""
    played: Count
    online: OnlineDetails | None = None
    evening: Evening | None = field(default=None, metadata=UNLESS_EMPTY)
    """None only between a table and a client of which one is too old for it."""

    @property
    def hosting(self) -> bool:
        """Whether this player runs the table. Nobody runs a quick match."""
        host = self.evening.you == self.evening.host if self.evening else self.seat == self.host
        return host and not (self.online and self.online.quick)

    @property
    def host_player(self) -> Player:
        if self.evening is None:
            return self.seats[self.host or 0].player
        return self.evening.person(self.evening.host).player

    @property
    def me(self) -> Participant | None:
        return self.evening.person(self.evening.you) if self.evening else None

    def person_id(self, seat: int) -> str:
        """Empty for a bot's seat. An earlier release's table knows people only by seat and name."""
        player = self.seats[seat].player
        if self.evening is None:
            return "" if player.bot_level else f"{seat} {player.avatar} {player.name}"
        return next((person.id for person in self.evening.people if person.seat == seat), "")

    def check(self) -> None:
        if self.evening is not None:
            self.evening.check()
        elif None in (self.seat, self.host):
            raise WireError("evening: field required where somebody has no seat")


@message("change-terms")
class ChangeTerms:
    """The host changes the terms. During a match, only who watches can change."""

    terms: Terms


@message("start")
class Start:
    """The host starts a match."""


@message("swap")
class Swap:
    """The host has two seats change places."""

    seats: tuple[Seat, Seat]


@message("seat-bot")
class SeatBot:
    """The host changes a bot's level, or puts a bot in a person's place."""

    seat: Seat
    level: BotLevel


@message("again")
class Again:
    """After a match, asks for another."""


@message("leave")
class Leave:
    """Gives up the seat."""


LobbyRequest = Start | Swap | SeatBot | Again | Leave | ChangeTerms | EveningRequest
