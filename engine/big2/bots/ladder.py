"""Where a play stands among all plays: its kind, and its rung within that kind.

The bots reason about masks whose bits are card strengths, so that suit order drops out.
"""

from functools import lru_cache
from typing import NamedTuple

from big2.rules import (
    RANKS,
    Bombs,
    Combination,
    FiveCardFollow,
    Flushes,
    FourOfAKind,
    Kind,
    Ruleset,
)
from big2.rules.cards import SUIT_MASKS, SUITS, TWO
from big2.rules.ranking import RUN_RANKS, is_bomb, is_bomb_proof, ranks_of

KINDS = tuple(Kind)
SINGLE, PAIR, TRIPLE, TWO_PAIR, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH = range(
    len(KINDS)
)
RUNGS = 52


class Play(NamedTuple):
    """`cards` is by strength. `height` runs from 0 to 1 over the plays of one size."""

    cards: int
    kind: int
    size: int
    rung: int
    height: float
    bomb: bool
    by_a_two: bool
    outranked_by: tuple[int, ...]


class Ladder:
    """One rule set's order of plays."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        tiebreaks = dict(rules.straight_tiebreak)
        #: The ranks of each listed run, weakest run first, with the deciding rank in front.
        self.runs = tuple(
            tuple(map(RANKS.index, dict.fromkeys(tiebreaks.get(run, run[-1]) + run)))
            for run in rules.straights
        )
        #: For each kind, the other kinds that answer any play of it.
        self.outranked_by = tuple(self._outranking(kind) for kind in range(len(KINDS)))
        self._places = {RUN_RANKS[run]: place for place, run in enumerate(rules.straights)}
        self._suit_places = tuple(map(rules.suit_order.index, SUITS))
        self._known: dict[int, Play] = {}

    def by_strength(self, cards: int) -> int:
        """The same cards, each moved to the bit of its strength."""
        mask = int(cards)
        return sum(
            (mask >> suit & SUIT_MASKS[0]) << place for suit, place in enumerate(self._suit_places)
        )

    def play(self, combination: Combination) -> Play:
        play = self._known.get(combination.cards)
        if play is None:
            play = self._known[combination.cards] = self._place(combination)
        return play

    def size(self, kind: int) -> int:
        if kind == FOUR and self.rules.four_of_a_kind is FourOfAKind.BARE:
            return 4
        return min(kind + 1, 5)

    def _outranking(self, kind: int) -> tuple[int, ...]:
        size = self.size(kind)
        mixes = size == 4 or self.rules.five_card_follow is FiveCardFollow.STRONGER_KIND
        bombs = self.rules.bombs is not Bombs.NONE
        return tuple(
            higher
            for higher in range(kind + 1, len(KINDS))
            if (bombs and higher >= FOUR) or (mixes and self.size(higher) == size)
        )

    def _place(self, combination: Combination) -> Play:
        kind = KINDS.index(combination.kind)
        rung = self._rung(kind, combination)
        height = (rung + 1) / RUNGS
        if kind >= STRAIGHT:
            height = (kind - STRAIGHT + height) / 5
        elif kind == TWO_PAIR:
            height /= 2
        return Play(
            self.by_strength(combination.cards),
            kind,
            len(combination.cards),
            rung,
            height,
            is_bomb(self.rules, combination),
            combination.deciding.rank == TWO,
            () if is_bomb_proof(self.rules, combination) else self.outranked_by[kind],
        )

    def _rung(self, kind: int, combination: Combination) -> int:
        rank, suit = divmod(self.rules.strength(combination.deciding), 4)
        if kind in (TRIPLE, FULL_HOUSE, FOUR):
            return 4 * rank + 3
        if kind in (STRAIGHT, STRAIGHT_FLUSH):
            return 4 * self._places[ranks_of(int(combination.cards))] + suit
        if kind == FLUSH and self.rules.flushes is Flushes.SUIT_FIRST:
            return len(RANKS) * suit + rank
        if kind == FLUSH and self.rules.flushes is Flushes.ALL_RANKS:
            return 4 * rank  # Under every unseen flush with this top rank: any of them may win.
        return 4 * rank + suit


@lru_cache(maxsize=16)
def ladder_for(rules: Ruleset) -> Ladder:
    return Ladder(rules)
