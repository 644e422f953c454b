"""One complete, valid set of rules."""

from dataclasses import dataclass, fields
from functools import cached_property

from big2.rules import options
from big2.rules.cards import SUITS, Card
from big2.rules.errors import Problem, RulesError
from big2.rules.values import READERS


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """One field for each key of a rule file.

    Every instance is valid and canonical, one made by `dataclasses.replace` too, so rule sets
    compare and hash by meaning. Construction raises `RulesError` otherwise.
    """

    players: int
    hand_size: int
    suit_order: str
    direction: options.Direction
    opening: options.Opening
    later_deals: options.LaterDeals
    passing: options.Passing
    triples: bool
    two_pair: bool
    four_of_a_kind: options.FourOfAKind
    flushes: options.Flushes
    straights: tuple[str, ...]
    straight_tiebreak: tuple[tuple[str, str], ...]
    five_card_follow: options.FiveCardFollow
    bombs: options.Bombs
    last_card: options.LastCard
    finish_on_two: options.FinishOnTwo
    dragon: options.Dragon
    redeal: options.Redeal
    multipliers: tuple[tuple[int, int], ...]
    doubles: frozenset[options.Double]
    settlement: options.Settlement
    match_deals: int
    match_points: int

    def __post_init__(self) -> None:
        for key in KEYS:
            object.__setattr__(self, key, READERS[key](key, getattr(self, key)))
        in_use = tuple(entry for entry in self.straight_tiebreak if entry[0] in self.straights)
        object.__setattr__(self, "straight_tiebreak", in_use)
        if self.players * self.hand_size > 52:
            raise RulesError(
                Problem.CONTRADICTION,
                f"hand_size = {self.hand_size} needs players = 2 or 3, not {self.players}",
                key="hand_size",
                other_key="players",
                value=str(self.hand_size),
                suggestion="13",
            )

    def strength(self, card: Card) -> int:
        """A card's place among all 52, from 0 for the weakest."""
        return self._strengths[card]

    @cached_property
    def _strengths(self) -> tuple[int, ...]:
        places = [self.suit_order.index(suit) for suit in SUITS]
        return tuple(rank * 4 + place for rank in range(13) for place in places)

    # A rule set is a cache key at every move, so its hash is worked out once.
    @cached_property
    def _hash(self) -> int:
        return hash(tuple(getattr(self, key) for key in KEYS))

    def __hash__(self) -> int:
        return self._hash

    def __getstate__(self) -> dict[str, object]:
        # Text hashes differently in each process, so the cached hash must not travel.
        return {key: getattr(self, key) for key in KEYS}


KEYS = tuple(field.name for field in fields(Ruleset))
