"""What the store hands back. Kept apart so that the app can name it without loading sqlmodel."""

from dataclasses import dataclass

from big2.protocol.view import Player
from big2.rules import Card, Ruleset
from big2.table.match import Match


@dataclass(frozen=True, slots=True)
class Arrangement:
    """The order that the player gave their hand in one deal."""

    deal: int = 0
    cards: tuple[Card, ...] = ()
    in_force: bool = False


@dataclass(frozen=True, slots=True)
class SavedMatch:
    match: Match
    arrangement: Arrangement


@dataclass(frozen=True, slots=True)
class MatchSummary:
    id: str
    played_at: float
    rules: Ruleset
    rules_name: str
    players: tuple[Player, ...]
    deal: int
