"""All that one seat may know of a match. Secrets stay out because no field could hold them."""

from dataclasses import dataclass
from enum import StrEnum

from big2.rules import Cards, DealScore, Ruleset, SeatView

AVATARS = 8
MAX_NAME_LENGTH = 24
MAX_TITLE_LENGTH = 40


class Phase(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    DEAL_OVER = "deal-over"
    MATCH_OVER = "match-over"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    COVERED = "covered"
    """Away for so long that a bot plays the seat until its owner is back."""


@dataclass(frozen=True, slots=True)
class Player:
    """Who sits in a seat. An empty name leaves the naming to the screen, in its language."""

    name: str
    avatar: int
    bot_level: str | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    """A moment of a match: the deal, counted from 1, and how many moves it has had."""

    deal: int
    moves: int


@dataclass(frozen=True, slots=True)
class SheetLine:
    winner: int
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DealResult:
    score: DealScore
    leftovers: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class TableView:
    match_id: str
    rules: Ruleset
    rules_name: str
    seat: int
    players: tuple[Player, ...]
    presence: tuple[Presence, ...]
    phase: Phase
    deal: int
    """The deal on the table, or 0 before the first."""
    cards: SeatView | None
    result: DealResult | None
    sheet: tuple[SheetLine, ...]
    ready: frozenset[int]
    practice: bool
    """Hints, undo, restarting a deal and pausing are allowed."""
    can_undo: bool
    seconds_left: float | None
    """On the clock of the seat to move, when it has one."""

    @property
    def turn(self) -> Turn:
        return Turn(self.deal, len(self.cards.board.history) if self.cards else 0)

    @property
    def to_move(self) -> int | None:
        return self.cards.board.turn if self.cards and self.phase is Phase.PLAYING else None

    @property
    def awaited(self) -> list[int]:
        """The other people that this seat is waiting for, to move or to be ready."""
        people = (seat for seat, player in enumerate(self.players) if player.bot_level is None)
        others = (s for s in people if s != self.seat and self.presence[s] is not Presence.COVERED)
        if self.seat in self.ready:
            return [seat for seat in others if seat not in self.ready]
        return [seat for seat in others if seat == self.to_move]

    @property
    def totals(self) -> tuple[int, ...]:
        return totals(self.sheet, len(self.players))


def totals(sheet: tuple[SheetLine, ...], players: int) -> tuple[int, ...]:
    return tuple(sum(line.scores[seat] for line in sheet) for seat in range(players))
