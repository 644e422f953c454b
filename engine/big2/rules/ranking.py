"""What a set of cards is, and what it beats."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from big2.rules.cards import CARDS, DECK, DIAMONDS, RANK_MASKS, RANKS, Card, Cards, refuse_bare_card
from big2.rules.options import RUNS, Bombs, FiveCardFollow, Flushes, FourOfAKind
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
RUN_RANKS = {run: sum(1 << 4 * RANKS.index(rank) for rank in run) for run in RUNS}

# A kind's weakest strength, where it outranks other kinds of its size. The widest order within a
# kind is that of flushes by all their ranks: 13 bits of ranks and 2 of suit.
_FLOORS = {
    Kind.FLUSH: 1 << 15,
    Kind.FULL_HOUSE: 2 << 15,
    Kind.FOUR_OF_A_KIND: 3 << 15,
    Kind.STRAIGHT_FLUSH: 4 << 15,
}
_TOP_SINGLE = 51
_MOST_KEPT = 1024


def ranks_of(cards: int) -> int:
    """The ranks among `cards`, as a mask of those ranks' diamonds."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & DIAMONDS


class Ranking(dict[int, Combination]):
    """One rule set's combinations by mask, each worked out when it is asked for.

    Cards that are no combination raise `KeyError`. A deck holds some 26,000 combinations and a deal
    meets few of them, so a ranking forgets them all whenever it has `_MOST_KEPT`.
    """

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._strengths = [rules.strength(card) for card in CARDS]
        self.has_bombs = rules.bombs is not Bombs.NONE
        weakest_first = sorted(CARDS, key=rules.strength)
        #: For each strength of a single, the mask of the cards that beat it.
        self.singles_above = [int(Cards.of(weakest_first[place + 1 :])) for place in range(52)]
        # For each choice among the four cards of a rank, its suits from the weakest.
        self._suits = [sorted(Cards(held), key=rules.strength) for held in range(16)]
        # The cards of the main rank, and the cards in all -> the kind.
        self._sets = {
            (1, 1): Kind.SINGLE,
            (2, 2): Kind.PAIR,
            (2, 4): Kind.TWO_PAIR if rules.two_pair else None,
            (3, 3): Kind.TRIPLE if rules.triples else None,
            (3, 5): Kind.FULL_HOUSE,
            (4, 4 if rules.four_of_a_kind is FourOfAKind.BARE else 5): Kind.FOUR_OF_A_KIND,
        }
        tiebreaks = dict(rules.straight_tiebreak)
        # A listed run's ranks -> its place in the order, and the mask of the rank that decides it.
        self._runs = {
            RUN_RANKS[run]: (place, RANK_MASKS[RANKS.index(tiebreaks.get(run, run[-1]))])
            for place, run in enumerate(rules.straights)
        }

    def __missing__(self, mask: int) -> Combination:
        rated = self.rate(int(mask)) if 0 < mask <= DECK else None
        if rated is None:
            raise KeyError(mask)
        if len(self) >= _MOST_KEPT:
            self.clear()
        kind, strength, deciding = rated
        found = self[mask] = Combination(kind, Cards(mask), strength, CARDS[deciding])
        return found

    def weakest(self, cards: int) -> Card:
        first = ((-cards & cards).bit_length() - 1) & ~3
        return CARDS[first + self._suits[cards >> first & 15][0]]

    def strongest(self, cards: int) -> Card:
        first = (cards.bit_length() - 1) & ~3
        return CARDS[first + self._suits[cards >> first][-1]]

    def rate(self, cards: int) -> tuple[Kind, int, int] | None:
        """The kind, the strength and the deciding card, with no `Combination` made or kept."""
        ranks = ranks_of(cards)
        size, rank_count = cards.bit_count(), ranks.bit_count()
        if size == rank_count == 5:
            return self._straight_or_flush(cards, ranks)
        if rank_count > 2:
            return None
        # Of two ranks the commoner decides, and of two pairs the higher.
        main = cards & RANK_MASKS[(cards.bit_length() - 1) >> 2]
        if 2 * main.bit_count() < size:
            main ^= cards
        kind = self._sets.get((main.bit_count(), size))
        if kind is None:
            return None
        top = self.strongest(main)
        place = self._strengths[top] if main.bit_count() <= 2 else top >> 2
        return kind, _FLOORS.get(kind, 0) + place, top

    def _straight_or_flush(self, cards: int, ranks: int) -> tuple[Kind, int, int] | None:
        top = cards.bit_length() - 1
        suited = cards == ranks << (top & 3)
        if ranks in self._runs:
            place, deciding_rank = self._runs[ranks]
            top = (cards & deciding_rank).bit_length() - 1
            kind = Kind.STRAIGHT_FLUSH if suited else Kind.STRAIGHT
            place = place * 4 + self._strengths[top] % 4
        elif suited and self._rules.flushes is not Flushes.BANNED:
            kind, place = Kind.FLUSH, self._flush_place(ranks, top)
        else:
            return None
        return kind, _FLOORS.get(kind, 0) + place, top

    def _flush_place(self, ranks: int, top: int) -> int:
        rank, suit = divmod(self._strengths[top], 4)
        if self._rules.flushes is Flushes.SUIT_FIRST:
            return suit * len(RANKS) + rank
        if self._rules.flushes is Flushes.TOP_CARD_FIRST:
            return rank * 4 + suit
        # Each rank is one hexadecimal digit, 0 or 1. Read in base 2, they take a bit each.
        return int(f"{ranks:x}", 2) * 4 + suit


@lru_cache(maxsize=16)
def ranking(rules: Ruleset) -> Ranking:
    return Ranking(rules)


def classify(rules: Ruleset, cards: Cards) -> Combination | None:
    """The combination that `cards` make under `rules`, if any."""
    refuse_bare_card(cards)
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
