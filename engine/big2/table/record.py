"""The whole story of a match. Resuming and scoring both fold this one value."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from big2.protocol.messages import Mover as Mover
from big2.protocol.view import Player, SheetLine, totals
from big2.rules import Cards, Game, Ruleset, apply, match_over, score, start


class Venue(StrEnum):
    """How this device took part."""

    SOLO = "solo"
    HOST = "host"
    GUEST = "guest"
    TABLE = "table"
    """It ran the table, and had no one seat at it. The record is there only to resume from."""
    SHARED = "shared"
    """Pass and play."""


@dataclass(frozen=True, slots=True)
class MoveRecord:
    seat: int
    cards: Cards
    at: float
    by: Mover


@dataclass(frozen=True, slots=True)
class DealRecord:
    hands: tuple[Cards, ...]
    leader: int | None
    """The last winner's seat, when they open."""
    moves: tuple[MoveRecord, ...] = ()
    hints: int = 0
    undos: int = 0

    def with_move(self, move: MoveRecord) -> Self:
        return type(self)(self.hands, self.leader, (*self.moves, move), self.hints, self.undos)

    def replay(self, rules: Ruleset) -> Game:
        game = start(rules, self.hands, self.leader)
        for move in self.moves:
            game = apply(game, move.cards)
        return game


@dataclass(frozen=True, slots=True)
class MatchRecord:
    id: str
    started_at: float
    rules: Ruleset
    rules_name: str
    """What the player called these rules; empty for a preset."""
    players: tuple[Player, ...]
    venue: Venue = Venue.SOLO
    own_seat: int = 0
    deals: tuple[DealRecord, ...] = ()

    def with_last_deal(self, deal: DealRecord) -> Self:
        """Made for every move, where `replace` would cost three times as much."""
        terms = self.id, self.started_at, self.rules, self.rules_name
        return type(self)(*terms, self.players, self.venue, self.own_seat, (*self.deals[:-1], deal))

    def sheet(self) -> tuple[SheetLine, ...]:
        """A line for each finished deal. Raises `ValueError` if the record breaks its rules."""
        games = [deal.replay(self.rules) for deal in self.deals]
        if any(game.board.winner is None for game in games[:-1]):
            raise ValueError("a deal before the last is unfinished")
        return tuple(sheet_line(game) for game in games if game.board.winner is not None)


def copy_id(match_id: str, stretch: int | None) -> str:
    """Of a guest's copy of a match, or of the `stretch` in one seat that begins at that deal.

    It is marked, so that a host cannot overwrite another saved match by borrowing its id.
    """
    return f"{match_id}.guest" if stretch is None else f"{match_id}.{stretch}.guest"


def stretch_of(record_id: str) -> tuple[str, int] | None:
    """Undoes `copy_id`, for a stretch."""
    parts = record_id.split(".")
    return (parts[0], int(parts[1])) if parts[2:] == ["guest"] else None


def move_values(match_id: str, deal: int, number: int, move: MoveRecord) -> dict[str, object]:
    """A move's columns, which are the same in the app's database and in a server's."""
    where = {"match_id": match_id, "deal": deal, "number": number, "seat": move.seat}
    return where | {"cards": str(move.cards), "made_at": move.at, "made_by": move.by.value}


def moves_by_deal(rows: Iterable[Any]) -> defaultdict[int, list[MoveRecord]]:
    """Reads such rows back. They must come in the order of their numbers."""
    moves = defaultdict(list)
    for row in rows:
        made = MoveRecord(row.seat, Cards.parse(row.cards), row.made_at, Mover(row.made_by))
        moves[row.deal].append(made)
    return moves


def sheet_line(game: Game) -> SheetLine:
    result = score(game)
    return SheetLine(result.winner, result.scores)


def is_complete(rules: Ruleset, sheet: tuple[SheetLine, ...]) -> bool:
    return bool(sheet) and match_over(rules, totals(sheet, rules.players), len(sheet))
