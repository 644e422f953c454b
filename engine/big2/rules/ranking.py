"""What a set of cards is, and what it beats."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from big2.rules.cards import DECK, RANKS, Card, Cards
from big2.rules.options import Bombs, FiveCardFollow, Flushes, FourOfAKind
from big2.rules.ruleset import Ruleset


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    TWO_PAIR = "two-pair"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full-house"
    FOUR_OF_A_KIND = "four-of-a-kind"
    STRAIGHT_FLUSH = "straight-flush"


@dataclass(frozen=True, slots=True)
class Combination:
    """Cards that may be played together.

    `strength` orders combinations of the same size under one rule set. Whether one may answer
    another is for `beats` to say.
    """

    kind: Kind
    cards: Cards
    strength: int
    deciding: Card


BOMB_KINDS = frozenset({Kind.FOUR_OF_A_KIND, Kind.STRAIGHT_FLUSH})

# A kind's weakest strength, where it outranks other kinds of its size. The widest order within a
# kind is that of flushes by all their ranks: 13 bits of ranks and 2 of suit.
_FLOORS = {
    Kind.FLUSH: 1 << 15,
    Kind.FULL_HOUSE: 2 << 15,
    Kind.FOUR_OF_A_KIND: 3 << 15,
    Kind.STRAIGHT_FLUSH: 4 << 15,
}
_TOP_SINGLE = 51


def rank_set(cards: Cards) -> int:
    """The ranks among `cards`, one bit each."""
    return sum({1 << card.rank for card in cards})


def run_set(run: str) -> int:
    """The ranks of a run such as `A2345`, one bit each."""
    return sum(1 << RANKS.index(rank) for rank in run)


def shape(cards: Cards) -> tuple[int, ...]:
    """How many cards there are of each rank, most first: a full house is `(3, 2)`."""
    return tuple(sorted(Counter(card.rank for card in cards).values(), reverse=True))


class Ranking(dict[int, Combination]):
    """One rule set's combinations by mask, each worked out when it is first asked for.

    Cards that are no combination raise `KeyError` and are not kept, so a ranking never outgrows
    the 26,000 or so combinations that a deck holds.
    """

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        tiebreaks = dict(rules.straight_tiebreak)
        # A listed run's ranks -> its place in the order, and the rank that decides it.
        self.runs = {
            run_set(run): (place, RANKS.index(tiebreaks.get(run, run[-1])))
            for place, run in enumerate(rules.straights)
        }

    def __missing__(self, mask: int) -> Combination:
        found = self._work_out(Cards(mask)) if 0 < mask <= DECK and mask.bit_count() <= 5 else None
        if found is None:
            raise KeyError(mask)
        self[mask] = found
        return found

    def _work_out(self, cards: Cards) -> Combination | None:
        rules = self.rules
        bare = rules.four_of_a_kind is FourOfAKind.BARE
        match shape(cards):
            case (1,):
                return self._by_top_card(Kind.SINGLE, cards)
            case (2,):
                return self._by_top_card(Kind.PAIR, cards)
            case (2, 2) if rules.two_pair:
                return self._by_top_card(Kind.TWO_PAIR, cards)
            case (3,) if rules.triples:
                return self._by_commonest_rank(Kind.TRIPLE, cards)
            case (3, 2):
                return self._by_commonest_rank(Kind.FULL_HOUSE, cards)
            case (4,) if bare:
                return self._by_commonest_rank(Kind.FOUR_OF_A_KIND, cards)
            case (4, 1) if not bare:
                return self._by_commonest_rank(Kind.FOUR_OF_A_KIND, cards)
            case (1, 1, 1, 1, 1):
                return self._straight_or_flush(cards)
        return None

    def _by_top_card(self, kind: Kind, cards: Cards) -> Combination:
        top = max(cards, key=self.rules.strength)
        return _combination(kind, cards, self.rules.strength(top), top)

    def _by_commonest_rank(self, kind: Kind, cards: Cards) -> Combination:
        ascending = list(cards)
        rank = ascending[len(ascending) // 2].rank  # A majority always covers the middle.
        top = max((card for card in ascending if card.rank == rank), key=self.rules.strength)
        return _combination(kind, cards, rank, top)

    def _straight_or_flush(self, cards: Cards) -> Combination | None:
        ascending = list(cards)
        suited = len({card.suit for card in ascending}) == 1
        ranks = rank_set(cards)
        if ranks in self.runs:
            place, rank = self.runs[ranks]
            deciding = next(card for card in ascending if card.rank == rank)
            kind = Kind.STRAIGHT_FLUSH if suited else Kind.STRAIGHT
            return _combination(kind, cards, place * 4 + self._suit_place(deciding), deciding)
        if not suited or self.rules.flushes is Flushes.BANNED:
            return None
        top = ascending[-1]
        suit = self._suit_place(top)
        order = {
            Flushes.SUIT_FIRST: suit * len(RANKS) + top.rank,
            Flushes.TOP_CARD_FIRST: top.rank * 4 + suit,
            Flushes.ALL_RANKS: ranks * 4 + suit,
        }
        return _combination(Kind.FLUSH, cards, order[self.rules.flushes], top)

    def _suit_place(self, card: Card) -> int:
        return self.rules.strength(card) % 4


def _combination(kind: Kind, cards: Cards, place: int, deciding: Card) -> Combination:
    return Combination(kind, cards, _FLOORS.get(kind, 0) + place, deciding)


@lru_cache(maxsize=16)
def ranking(rules: Ruleset) -> Ranking:
    return Ranking(rules)


def classify(rules: Ruleset, cards: Cards) -> Combination | None:
    """The combination that `cards` make under `rules`, if any."""
    try:
        return ranking(rules)[cards]
    except KeyError:
        return None


def is_bomb(rules: Ruleset, combination: Combination) -> bool:
    """Whether it may be played on other kinds and sizes. Never true where bombs are off."""
    return combination.kind in BOMB_KINDS and rules.bombs is not Bombs.NONE


def is_bomb_proof(rules: Ruleset, table: Combination) -> bool:
    """Whether `table` is the highest single, under rules that spare it from bombs."""
    return (
        rules.bombs is Bombs.BEAT_ALL_BUT_TOP_TWO
        and table.kind is Kind.SINGLE
        and table.strength == _TOP_SINGLE
    )


def beats(rules: Ruleset, play: Combination, table: Combination) -> bool:
    """Whether `play` may answer `table`. Equal never beats."""
    if play.kind is table.kind:
        return play.strength > table.strength
    if is_bomb(rules, table):
        return is_bomb(rules, play) and play.strength > table.strength
    if is_bomb(rules, play):
        return not is_bomb_proof(rules, table)
    size = play.cards.bit_count()
    if size != table.cards.bit_count():
        return False
    if size == 5 and rules.five_card_follow is FiveCardFollow.SAME_KIND:
        return False
    return play.strength > table.strength
